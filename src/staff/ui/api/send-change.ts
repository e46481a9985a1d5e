import { hashKey } from '@tanstack/react-query';
import { type Call, type Reply, type Request, takesIdempotencyKey, urlOf } from '../../../contract/call.ts';
import { common } from '../messages/common.ts';
import { queryClient } from './query-client.ts';
import { CallError, send } from './send.ts';

type Sender = <C extends Call>(call: C, request: Request<C>) => Promise<Reply<C>>;

interface Attempt {
  key: string;
  /** The form that first sent the change. Null once another change has succeeded and refreshed the screen. */
  form: Sender | null;
}

/**
 * The last failed attempt at each address. The server may have carried it out and lost only the reply, so the next
 * request to that address reuses its idempotency key, even from a dialog that was closed and opened again.
 */
const failedAttempts = new Map<string, Attempt>();

// `randomUUID` is missing where the pages are served over http.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Ignores a double click's second click, because a quick reply may have put another button under the pointer. */
function ignoreFurtherClicks(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else window.removeEventListener('click', ignoreFurtherClicks, { capture: true });
}

/** Reads a file before sending it, because `fetch` reports one that changed since it was chosen as a network error. */
async function readChosen(file: File): Promise<File> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new CallError(null, common.fileChanged);
  });
  return new File([bytes], file.name, { type: file.type });
}

async function sendKeyed<C extends Call>(form: Sender, call: C, request: Request<C>): Promise<Reply<C>> {
  const address = `${call.method} ${urlOf(call, { params: (request as { params?: object }).params })}`;
  const attempt = failedAttempts.get(address) ?? { key: newKey(), form };
  failedAttempts.delete(address);

  function wasDoneEarlier(message: string): CallError {
    void queryClient.invalidateQueries();
    return new CallError(null, message);
  }

  let isReplay = false;
  const idempotency = { key: attempt.key, onReplay: () => (isReplay = true) };
  const reply = await send(call, request, idempotency).catch((error: CallError) => {
    if (error.problem?.code === 'idempotency_key_reused') throw wasDoneEarlier(common.doneEarlier);
    if (error.problem?.code === 'reply_not_kept') throw wasDoneEarlier(error.message);
    failedAttempts.set(address, attempt);
    throw error;
  });
  // The same values from another form may be meant as a second purchase, so the user is told of the first.
  if (isReplay && attempt.form !== form) throw wasDoneEarlier(common.doneEarlier);
  for (const failed of failedAttempts.values()) failed.form = null;
  return reply;
}

/** Sends one form's changes, each under an idempotency key. After a success, the next press gets a new key. */
export function changeSender(): Sender {
  let running: { json: string; file: File | undefined; reply: Promise<unknown> } | undefined;

  async function begin<C extends Call>(call: C, request: Request<C>, file?: File): Promise<Reply<C>> {
    window.addEventListener('click', ignoreFurtherClicks, { capture: true });
    const sent = file ? ({ ...(request as object), file: await readChosen(file) } as Request<C>) : request;
    return takesIdempotencyKey(call) ? sendKeyed(sender, call, sent) : send(call, sent);
  }

  function sender<C extends Call>(call: C, request: Request<C>): Promise<Reply<C>> {
    const { file, ...fields } = request as { file?: File };
    const json = hashKey([call.method, call.path, fields]);
    if (running?.json === json && running.file === file) return running.reply as Promise<Reply<C>>;

    const reply = begin(call, request, file).finally(() => {
      if (running?.reply === reply) running = undefined;
    });
    running = { json, file, reply };
    return reply;
  }
  return sender;
}
