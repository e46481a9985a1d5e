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

export async function send<C extends Call>(
  call: C,
  request: Request<C>,
  idempotency?: Idempotency,
): Promise<Reply<C>> {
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
  const reply: unknown = response.status === 204 ? undefined : await response.json().catch(unreachable);
  if (response.ok) return reply as Reply<C>;
  const problem = isProblem(reply) ? reply : null;
  // The lock screen hides an interruption's message, so it is worded for a user who has signed in again.
  throw new CallError(problem, isInterruption(problem?.code) ? shell.interrupted.notDone : undefined);
}
