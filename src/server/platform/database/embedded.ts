import { once } from 'node:events';
import path from 'node:path';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { installedPath } from '../installation.ts';
import { lockFolder } from './embedded-folder.ts';

type Exchange = (request: Uint8Array) => Promise<Uint8Array>;

/** Sends the worker one request at a time, because after an error `pg` opens a new socket before the old has closed. */
function exchangeWith(worker: Worker): Exchange {
  let last: Promise<unknown> = Promise.resolve();
  return (request) => {
    const reply = last.then(() => {
      worker.postMessage(request);
      return new Promise<Uint8Array>((resolve) => worker.once('message', resolve));
    });
    last = reply;
    return reply;
  };
}

/** Looks like a socket to `pg`, so that one driver, with one set of types and errors, serves both engines. */
class WorkerSocket extends Duplex {
  readonly #exchange: Exchange;

  constructor(exchange: Exchange) {
    super({ allowHalfOpen: false });
    this.#exchange = exchange;
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // `pg` calls these socket methods, which have nothing to do here.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  // `pg` corks a statement's messages, so they arrive here together and cost one trip to the thread.
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const request = new Uint8Array(Buffer.concat(writes.map((write) => write.chunk)));
    void this.#exchange(request).then((reply) => {
      if (reply.length > 0) this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length));
      done();
    });
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }
}

export interface EmbeddedEngine {
  /** The engine has one session: keep at most one socket open. */
  openSocket(): Duplex;
  close(): Promise<void>;
}

export async function startEmbeddedEngine(folder: string): Promise<EmbeddedEngine> {
  const release = lockFolder(folder);
  const worker = new Worker(installedPath('dist/threads/embedded-database.js'), {
    workerData: path.join(folder, 'pgdata'),
  });
  // Nothing listens for a later 'error': without its database the process must end, and be restarted.
  worker.once('exit', release);
  await once(worker, 'message');

  const exchange = exchangeWith(worker);
  return {
    openSocket: () => new WorkerSocket(exchange),
    async close() {
      worker.postMessage('close');
      await once(worker, 'exit');
    },
  };
}
