// The package has no types. This is the part that the bench uses.
declare module 'smtp-server' {
  import type { EventEmitter } from 'node:events';
  import type { Server } from 'node:net';
  import type { Readable } from 'node:stream';

  interface Options {
    authOptional: boolean;
    disabledCommands: string[];
    disableReverseLookup: boolean;
    onData(
      stream: Readable,
      session: { envelope: { rcptTo: { address: string }[] } },
      reply: () => void,
    ): void;
  }

  export class SMTPServer extends EventEmitter {
    constructor(options: Options);
    listen(port: number, host: string): Server;
    close(): void;
  }
}
