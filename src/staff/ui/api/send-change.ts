import { hashKey } from '@tanstack/react-query';
import { type Call, type Reply, type Request, takesIdempotencyKey, urlOf } from '../../../contract/call.ts';
import { common } from '../messages/common.ts';
import { queryClient } from './query-client.ts';
import { CallError, send } from './send.ts';

type Sender = <C extends Call>(call: C, request: Request<C>) => Promise<Reply<C>>;

interface Attempt {
  key: string;
  /** The form that first sent it, until the screen has been refreshed by another change. */
  form: Sender | null;
}

/**
 * The failed attempt at each address. It may have been carried out with only its reply lost, so whatever is sent
 * there next takes over its key, even from a dialog that was closed and opened again.
 */
const failedAttempts = new Map<string, Attempt>();

// `randomUUID` is missing where the pages are served over http.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The reply can come between the two clicks of a double click. The second must press nothing. */
function ignoreFurtherClicks(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else window.removeEventListener('click', ignoreFurtherClicks, { capture: true });
}

/** A browser will not read a file that has changed since it was chosen, and `fetch` would blame the network. */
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
  const once = { key: attempt.key, onReplay: () => (isReplay = true) };
  const reply = await send(call, request, once).catch((error: CallError) => {
    if (error.problem?.code === 'idempotency_key_reused') throw wasDoneEarlier(common.doneEarlier);
    if (error.problem?.code === 'reply_not_kept') throw wasDoneEarlier(error.message);
    failedAttempts.set(address, attempt);
    throw error;
  });
  // Sent anew, the same values may be meant as a second purchase, which only the user can tell.
  if (isReplay && attempt.form !== form) throw wasDoneEarlier(common.doneEarlier);
  for (const failed of failedAttempts.values()) failed.form = null;
  return reply;
}

/** Sends one form's changes, each under an idempotency key. A success ends a key, so the next press acts anew. */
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
