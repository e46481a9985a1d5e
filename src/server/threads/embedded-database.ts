import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openDurablePglite } from './durable-pglite.ts';

const errorResponse = 'E'.charCodeAt(0);
const headerBytes = 5;

/** Finds a FATAL or PANIC error in a reply of the wire protocol, and gives its message. */
function fatalErrorIn(reply: Buffer): string | undefined {
  for (let start = 0; start + headerBytes <= reply.length; ) {
    const end = start + 1 + reply.readUInt32BE(start + 1);
    if (reply[start] === errorResponse) {
      // Each field is one letter and its text: V for the severity, M for the message.
      const fields = reply.toString('utf8', start + headerBytes, end).split('\0');
      if (fields.includes('VPANIC') || fields.includes('VFATAL')) {
        return fields.find((field) => field.startsWith('M'))?.slice(1) ?? '';
      }
    }
    start = end;
  }
  return undefined;
}

// Speaks PostgreSQL's wire protocol with the main thread: one message of bytes in, one out.

const port = parentPort as MessagePort;
const database = await openDurablePglite(workerData as string);

async function answer(request: Uint8Array): Promise<void> {
  const isStartup = request[0] === 0;
  if (isStartup) {
    // There is only one session. A new connection must not inherit what the last one left in it.
    await database.exec('rollback');
    await database.exec('discard all');
    port.postMessage(database.execProtocolRawSync(request));
    return;
  }
  // The other ways to run a message also parse its reply, and keep every row of it in memory.
  const chunks: Uint8Array[] = [];
  await database.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  const reply = Buffer.concat(chunks);

  // After a fatal error the engine answers nothing, so the process must end or callers would wait for ever.
  const cause = fatalErrorIn(reply);
  if (cause !== undefined) {
    throw new Error(
      `データベースが停止しました（${cause}）。ディスクの空きを確認して、起動し直してください。`,
    );
  }
  port.postMessage(new Uint8Array(reply));
}

port.on('message', async (request: Uint8Array | 'close') => {
  if (request !== 'close') return answer(request);
  await database.close();
  port.close();
});
port.postMessage('ready');
