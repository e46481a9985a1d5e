import type * as contract from '../../contract/call.ts';
import type { Reply, Request } from '../../contract/call.ts';
import type { examPageCalls } from '../../contract/exam-pages.ts';
import type { ProblemBody } from '../../contract/problems.ts';
import type { sittingCalls } from '../../contract/sittings.ts';
import { CallError } from './failure.ts';
import { learnOwner, ownerOf } from './owner.ts';

// These values repeat the contract's, because importing them would add zod to the bundle. Types keep them equal.

type Calls = typeof sittingCalls & Omit<typeof examPageCalls, 'downloadOwnFeedback'>;
type CallName = keyof Calls;

const prefix = '/api/v1' satisfies typeof contract.apiPrefix;
const browserHeader = 'x-mochiaji-browser' satisfies typeof contract.browserHeader;
const testKeyHeader = 'x-test-key' satisfies typeof contract.testKeyHeader;
const ownerHeader = 'x-mochiaji-owner' satisfies typeof contract.ownerHeader;
const ownerParam = 'owner' satisfies typeof contract.ownerParam;
const newPage = 'new' satisfies typeof contract.newPage;

const calls = {
  getExamTest: { method: 'GET', path: '/exam/tests/:key' },
  examSignIn: { method: 'POST', path: '/exam/sign-in' },
  examSignOut: { method: 'POST', path: '/exam/sign-out' },
  getExamSession: { method: 'GET', path: '/exam/session' },
  saveExamProfile: { method: 'PUT', path: '/exam/profile' },
  saveExamLanguage: { method: 'PUT', path: '/exam/language' },
  saveQuestionnaire: { method: 'PUT', path: '/exam/questionnaire' },
  getExamGuide: { method: 'GET', path: '/exam/parts/:id' },
  startPart: { method: 'POST', path: '/exam/parts/:id/start' },
  saveAnswers: { method: 'PATCH', path: '/exam/parts/:id/answers' },
  getTimeLeft: { method: 'GET', path: '/exam/parts/:id/time-left' },
  timeOutPart: { method: 'POST', path: '/exam/parts/:id/time-out' },
  finishPart: { method: 'POST', path: '/exam/parts/:id/finish' },
  getResultCard: { method: 'GET', path: '/exam/parts/:id/card' },
} satisfies { [Name in CallName]: Pick<Calls[Name], 'method' | 'path'> };

const feedbackPath = '/exam/feedback.pdf' satisfies typeof examPageCalls.downloadOwnFeedback.path;

/** The feedback PDF is fetched from a plain URL, because a phone's in-app browser cannot save a blob. */
export function feedbackUrl(testKey: string): string {
  return `${prefix}${feedbackPath}?${new URLSearchParams({ k: testKey, [ownerParam]: ownerOf(testKey) ?? newPage })}`;
}

export type ReplyTo<Name extends CallName> = Reply<Calls[Name]>;

/** Makes a call, or throws a `CallError`. */
export type Client = <Name extends CallName>(
  name: Name,
  ...request: unknown extends Request<Calls[Name]> ? [] : [Request<Calls[Name]>]
) => Promise<ReplyTo<Name>>;

// Requests time out, because without a signal (in a tunnel, say) they hang instead of failing.
const timeoutMs = 15_000;

export function createClient(testKey: string): Client {
  return async (name, ...[request]) => {
    const { params = {}, body } = (request ?? {}) as { params?: Record<string, string>; body?: unknown };
    const { method, path } = calls[name];
    const url =
      prefix + path.replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(params[param] ?? ''));
    const headers = {
      [browserHeader]: '1',
      [testKeyHeader]: testKey,
      [ownerHeader]: ownerOf(testKey) ?? newPage,
    };

    const { json, owner } = await fetchJson(url, {
      method,
      headers: body ? { ...headers, 'content-type': 'application/json' } : headers,
      body: body ? JSON.stringify(body) : null,
    });
    if (owner && (name === 'examSignIn' || !ownerOf(testKey))) learnOwner(testKey, owner);
    return json as ReplyTo<typeof name>;
  };
}

/** Reads from the API with the staff cookie. Only the pack preview, which an admin opens, needs this. */
export async function getAsStaff<Data>(path: string): Promise<Data> {
  const { json } = await fetchJson(prefix + path, { headers: { [ownerHeader]: newPage } });
  return json as Data;
}

/** The server also counts as unreachable when a proxy or a Wi-Fi portal answers in its place. */
function unreachable(): never {
  throw new CallError({ code: 'unreachable' });
}

async function fetchJson(url: string, init: RequestInit): Promise<{ json: unknown; owner: string | null }> {
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await fetch(url, { ...init, cache: 'no-store', signal }).catch(unreachable);
  const json: unknown = response.status === 204 ? undefined : await response.json().catch(unreachable);
  if (response.ok) return { json, owner: response.headers.get(ownerHeader) };
  throw new CallError(isProblem(json) ? json : { code: 'unreachable' });
}

function isProblem(json: unknown): json is ProblemBody {
  return typeof json === 'object' && json !== null && 'code' in json && 'detail' in json;
}
