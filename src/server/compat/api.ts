import type { LightMyRequestResponse } from 'fastify';
import type { Call, Reply, Request } from '../../contract/call.ts';
import { maxPageSize, type Page } from '../../contract/paging.ts';
import { Problem, type ProblemBody } from '../../contract/problems.ts';
import type { Client } from '../in-process-client.ts';
import { unavailable } from '../platform/fair-queue.ts';
import { Untranslated } from './payload.ts';

/** A request whose field names the compiler checks. The call's own schema checks the values. */
type LooseRequest<C extends Call> = {
  [Part in keyof Request<C>]: Part extends 'body' | 'query'
    ? { [Name in keyof NonNullable<Request<C>[Part]>]?: unknown }
    : Request<C>[Part];
};

type Item<C extends Call> = Reply<C> extends Page<infer Listed> ? Listed : never;

/** The caller's name for a field whose value could not be translated, and otherwise the contract's name. */
function callerField(field: string, input: unknown): string {
  let value = input;
  for (const name of field.split('.')) value = (value as Record<string, unknown> | undefined)?.[name];
  return value instanceof Untranslated ? value.field : field;
}

function problemOf(response: LightMyRequestResponse, request: { body?: object; query?: object }): Problem {
  const body = response.json<ProblemBody>();
  for (const error of body.errors ?? [])
    error.field = callerField(error.field, request.body ?? request.query);
  return Object.assign(new Problem('internal_error'), { body, message: body.detail });
}

/** Fastify takes no further in-process call once it has begun to drain. */
function refuseIfDraining(error: NodeJS.ErrnoException): never {
  throw error.code === 'FST_ERR_REOPENED_CLOSE_SERVER' ? unavailable() : error;
}

/** Makes the contract's calls through the whole pipeline, as the alias's caller. A failure is thrown as a `Problem`. */
export class Api {
  readonly #client: Client;
  readonly #signal: AbortSignal;

  /** No further call is made once `signal` is aborted. */
  constructor(client: Client, signal: AbortSignal) {
    this.#client = client;
    this.#signal = signal;
  }

  async call<C extends Call>(call: C, request: LooseRequest<C>): Promise<Reply<C>> {
    return JSON.parse((await this.#send(call, request)).body || 'null');
  }

  /** Like `call`, but gives undefined for a record that the caller cannot see. */
  async find<C extends Call>(call: C, request: LooseRequest<C>): Promise<Reply<C> | undefined> {
    try {
      return await this.call(call, request);
    } catch (error) {
      if (error instanceof Problem && [403, 404].includes(error.body.status)) return undefined;
      throw error;
    }
  }

  /** Reads every page of a list, because the specification's lists come whole. */
  async all<C extends Call>(call: C, request: LooseRequest<C>): Promise<Item<C>[]> {
    const { query } = request as { query?: object };
    const all: Item<C>[] = [];
    for (let page = 1; ; page++) {
      const paged = { ...request, query: { ...query, page, pageSize: maxPageSize } };
      const { items, total } = (await this.#send(call, paged)).json<Page<Item<C>>>();
      all.push(...items);
      if (page * maxPageSize >= total) return all;
    }
  }

  async download<C extends Call>(call: C, request: LooseRequest<C>): Promise<Buffer> {
    return (await this.#send(call, request)).rawPayload;
  }

  async #send(call: Call, request: object): Promise<LightMyRequestResponse> {
    this.#signal.throwIfAborted();
    const response = await this.#client.send(call, request).catch(refuseIfDraining);
    if (response.statusCode >= 400) throw problemOf(response, request);
    return response;
  }
}

/** Wraps a list as `{ items, total }`, for the paths whose reply the specification does not show. */
export function wholeList<Listed>(items: Listed[]): Page<Listed> {
  return { items, total: items.length };
}
