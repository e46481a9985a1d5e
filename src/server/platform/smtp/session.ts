import { Readable } from 'node:stream';
import SMTPConnection, { type SMTPEnvelope } from 'nodemailer/lib/smtp-connection';
import type { SmtpServer } from './settings.ts';

/** Each deadline covers a whole stage, so a server that trickles its replies cannot stretch it. */
export interface Deadlines {
  /** From looking up the host until the server asks for the text. */
  openingMs: number;
  /** From there until the server's verdict. It is long, because a mail that misses it is not sent again. */
  verdictMs: number;
  /** What is left for the verdict once the process is stopping. */
  stoppingMs: number;
}

export const defaultDeadlines: Deadlines = { openingMs: 30_000, verdictMs: 120_000, stoppingMs: 3_000 };

type Done = (error?: Error | null) => void;

function codedError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** Sends one mail. nodemailer's transport is not used, as it hides whether a failure came after the text was sent. */
export class SmtpSession {
  /** Once the text is handed over, the server may deliver the mail without our hearing of it. */
  hasHandedOver = false;

  readonly #server: SmtpServer;
  readonly #deadlines: Deadlines;
  readonly #connection: SMTPConnection;
  #failStep: (error: Error) => void = () => {};
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(server: SmtpServer, deadlines: Deadlines) {
    this.#server = server;
    this.#deadlines = deadlines;
    // Closing does not wait for the server's side, which a hung server never closes.
    this.#connection = new SMTPConnection({ ...server, socketCloseTimeout: 0 });
    this.#connection.on('error', (error) => this.#fail(error));
    this.#failAfter(deadlines.openingMs, 'ETIMEDOUT');
  }

  async open(): Promise<void> {
    const { auth, authMethod: method } = this.#server;
    await this.#step((done) => this.#connection.connect(done));
    if (!auth || !this.#connection.allowsAuth) return;
    await this.#step((done) => this.#connection.login({ ...auth, method }, done));
  }

  /** `beforeHandover` runs once the server has asked for the text. If it throws, the text is not sent. */
  send(envelope: SMTPEnvelope, text: Buffer, beforeHandover: () => Promise<void>): Promise<void> {
    const source = Readable.from(this.#handOver(text, beforeHandover));
    return this.#step((done) => this.#connection.send(envelope, source, done));
  }

  /** Hangs up at once, unless only the verdict is missing. */
  interrupt(): void {
    if (this.hasHandedOver) this.#failAfter(this.#deadlines.stoppingMs, 'INTERRUPTED');
    else this.#fail(codedError('INTERRUPTED'));
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#connection.close();
  }

  async *#handOver(text: Buffer, beforeHandover: () => Promise<void>): AsyncGenerator<Buffer> {
    await beforeHandover();
    if (this.#isClosed) return;
    this.hasHandedOver = true;
    this.#failAfter(this.#deadlines.verdictMs, 'ETIMEDOUT');
    yield text;
  }

  #step(start: (done: Done) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#failStep = reject;
      start((error) => (error ? reject(error) : resolve()));
    });
  }

  #failAfter(ms: number, code: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(codedError(code)), ms);
  }

  #fail(error: Error): void {
    this.#failStep(error);
    this.close();
  }
}
