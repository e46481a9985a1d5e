import type { z } from 'zod';
import type { Ability } from '../domain/access/abilities.ts';

export const apiPrefix = '/api/v1';

export const openApiPath = `${apiPrefix}/openapi.json`;
export const apiReferencePath = `${apiPrefix}/reference`;

/** Our own pages send this header. A cookie counts for a change only with it, because no other site's page can add it. */
export const browserHeader = 'x-mochiaji-browser';

/** The exam pages send the test's key in this header, which chooses that test's cookie. */
export const testKeyHeader = 'x-test-key';

/**
 * Tabs share their cookies, so each call from a page names the page's owner: in this header or, for a link, in
 * `ownerParam`. The reply to a sign-in, or to a new page, tells the owner in the same header.
 */
export const ownerHeader = 'x-mochiaji-owner';
export const ownerParam = 'owner';

/** The owner that a page names until it has learnt its own. Such a page may only read. */
export const newPage = 'new';

/** A browser's tabs tell each other on this BroadcastChannel that the staff cookie has changed. */
export const signInChannel = 'mochiaji-sign-in';

/** A call that takes one multipart `file` in place of a JSON body. Other inputs go in its query. */
export interface UploadRules {
  maxBytes: number;
  /** The problem for no file or an empty one, in place of `file_missing`. */
  whenMissing?: 'image_missing';
  /** The problem for anything but one whole file, in place of `upload_broken`. */
  whenBroken?: 'image_invalid';
}

/**
 * What a call costs, which chooses the queue that it waits in. A `document` is one small file, drawn in a thread.
 * `bulk` work grows with the number of people, or with the size of an upload.
 */
type Work = 'light' | 'document' | 'bulk';

/** One HTTP call. Routing, validation, the clients, the audit log and the access test all read this. */
export interface Call {
  summary: string;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** The path after `apiPrefix`. */
  path: string;
  access: 'anyone' | 'examinee' | Ability;
  /** The audit log's event, or null for a call that changes nothing and shows no personal data. */
  audit: string | null;
  query?: z.ZodType;
  body?: z.ZodType;
  upload?: UploadRules;
  /** Fields that are not in the schema never leave the server. Without an output the reply is 204. */
  output?: z.ZodType | 'file';
  status?: 201 | 202;
  /** The default is `bulk` with an upload, `document` for a file that is not public, and otherwise `light`. */
  work?: Work;
  /** The reply to this change holds a secret or a list of people, so an idempotency key keeps it encrypted. */
  hasPrivateReply?: true;
  /** A POST that does no harm when sent twice, such as a check. It takes no idempotency key. */
  isRepeatable?: true;
  /** The call is served while others are refused for overload. Its success gets no line in the server's log. */
  hasPriority?: true;
}

export function isStaffCall(call: Call): call is Call & { access: Ability } {
  return call.access !== 'anyone' && call.access !== 'examinee';
}

export function workOf({ work, upload, output, access }: Call): Work {
  if (work) return work;
  if (upload) return 'bulk';
  return output === 'file' && access !== 'anyone' ? 'document' : 'light';
}

/** Only a staff call that changes something takes an idempotency key. */
export function takesIdempotencyKey(call: Call): boolean {
  return isStaffCall(call) && call.method !== 'GET' && call.output !== 'file' && !call.isRepeatable;
}

/** Keeps the literal types of a feature's calls. */
export function defineCalls<const Calls extends Record<string, Call>>(calls: Calls): Calls {
  return calls;
}

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type Params<C extends Call> = Record<ParamNames<C['path']>, string>;

/** What a caller sends. */
export type Request<C extends Call> = ([ParamNames<C['path']>] extends [never]
  ? unknown
  : { params: Params<C> }) &
  (C['query'] extends z.ZodType ? { query?: z.input<C['query']> } : unknown) &
  (C['body'] extends z.ZodType ? { body: z.input<C['body']> } : unknown) &
  (C['upload'] extends UploadRules ? { file: File } : unknown);

/** What a caller gets back. */
export type Reply<C extends Call> = C['output'] extends z.ZodType ? z.output<C['output']> : undefined;

/** The body of an upload. */
export function formOf(file: File): FormData {
  const form = new FormData();
  form.set('file', file);
  return form;
}

/** The address of a call. Blank query values are left out. */
export function urlOf(call: Pick<Call, 'path'>, request: { params?: object; query?: unknown } = {}): string {
  const params: Record<string, unknown> = { ...request.params };
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])));

  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(request.query ?? {})) {
    if (value !== undefined && value !== null && value !== '') query.set(name, String(value));
  }
  // Not `query.size`, which Safari lacks before 17.
  const search = query.toString();
  return search ? `${apiPrefix}${path}?${search}` : `${apiPrefix}${path}`;
}
