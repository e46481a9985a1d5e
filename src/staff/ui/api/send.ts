import {
  browserHeader,
  type Call,
  formOf,
  newPage,
  ownerHeader,
  type Reply,
  type Request,
  urlOf,
} from '../../../contract/call.ts';
import type { ProblemBody } from '../../../contract/problems.ts';
import { common } from '../messages/common.ts';
import { shell } from '../messages/shell.ts';
import { pageOwner, setPageOwner } from './owner.ts';

/** The error of a failed call. Its message can be shown to the user. */
export class CallError extends Error {
  /** Null when our server gave no answer: the network or a proxy failed. */
  readonly problem: ProblemBody | null;

  constructor(problem: ProblemBody | null, message: string = problem?.detail ?? common.networkFailure) {
    super(message);
    this.problem = problem;
  }
}

/** Why the page's owner is no longer signed in. */
export type Interruption = 'not_signed_in' | 'signed_in_as_other';

export function isInterruption(code: string | undefined): code is Interruption {
  return code === 'not_signed_in' || code === 'signed_in_as_other';
}

function isProblem(reply: unknown): reply is ProblemBody {
  return typeof reply === 'object' && reply !== null && 'code' in reply && 'detail' in reply;
}

function unreachable(): never {
  throw new CallError(null);
}

/** Makes the server carry out a change only once, however often it is sent. */
interface Idempotency {
  key: string;
  /** Called when the reply is that of an earlier request with this key. */
  onReplay: () => void;
}

/** Makes a call and gives its response. A refusal is thrown. */
async function fetchCall<C extends Call>(
  call: C,
  request: Request<C>,
  idempotency?: Idempotency,
): Promise<Response> {
  const { body, file, ...address } = request as {
    params?: object;
    query?: unknown;
    body?: unknown;
    file?: File;
  };
  const headers = new Headers({ [browserHeader]: '1', [ownerHeader]: pageOwner() });
  if (body !== undefined) headers.set('content-type', 'application/json');
  if (idempotency) headers.set('idempotency-key', idempotency.key);

  const response = await fetch(urlOf(call, address), {
    method: call.method,
    headers,
    body: file ? formOf(file) : JSON.stringify(body),
  }).catch(unreachable);

  if (pageOwner() === newPage) setPageOwner(response.headers.get(ownerHeader));
  if (response.headers.has('idempotent-replayed')) idempotency?.onReplay();
  if (response.ok) return response;

  const reply: unknown = await response.json().catch(unreachable);
  const problem = isProblem(reply) ? reply : null;
  // The lock screen hides an interruption's message, so it is worded for a user who has signed in again.
  throw new CallError(problem, isInterruption(problem?.code) ? shell.interrupted.notDone : undefined);
}

export async function send<C extends Call>(
  call: C,
  request: Request<C>,
  idempotency?: Idempotency,
): Promise<Reply<C>> {
  const response = await fetchCall(call, request, idempotency);
  return response.status === 204 ? (undefined as Reply<C>) : response.json().catch(unreachable);
}

/** Reads the file of a call that takes a body, which a link cannot send. */
export async function fetchFile<C extends Call>(call: C, request: Request<C>): Promise<File> {
  const response = await fetchCall(call, request);
  const [, name = ''] =
    /filename\*=UTF-8''([^;]+)/i.exec(response.headers.get('content-disposition') ?? '') ?? [];
  const bytes = await response.blob().catch(unreachable);
  return new File([bytes], decodeURIComponent(name), { type: bytes.type });
}
