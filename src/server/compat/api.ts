import type { LightMyRequestResponse } from 'fastify';
import type { Call, Reply, Request } from '../../contract/call.ts';
import { maxPageSize, type Page } from '../../contract/paging.ts';
import { Problem, type ProblemBody } from '../../contract/problems.ts';
import type { Client } from '../in-process-client.ts';
import { unavailable } from '../platform/fair-queue.ts';

/** The names of a call's inputs are checked here. Their values are for the call to judge. */
type Unjudged<C extends Call> = {
  [Part in keyof Request<C>]: Part extends 'body' | 'query'
    ? { [Name in keyof NonNullable<Request<C>[Part]>]?: unknown }
    : Request<C>[Part];
};

type Item<C extends Call> = Reply<C> extends Page<infer Listed> ? Listed : never;

function problemOf(response: LightMyRequestResponse): Problem {
  const body = response.json<ProblemBody>();
  return Object.assign(new Problem('internal_error'), { body, message: body.detail });
}

/** Fastify takes no further in-process call once it has begun to drain. */
function refuseIfDraining(error: NodeJS.ErrnoException): never {
  throw error.code === 'FST_ERR_REOPENED_CLOSE_SERVER' ? unavailable() : error;
}

/** The contract's calls, made through the whole pipeline as the alias's caller. A refusal is thrown as it came. */
export class Api {
  readonly #client: Client;
  readonly #signal: AbortSignal;

  /** No further call is made once `signal` is aborted. */
  constructor(client: Client, signal: AbortSignal) {
    this.#client = client;
    this.#signal = signal;
  }

  async call<C extends Call>(call: C, request: Unjudged<C>): Promise<Reply<C>> {
    return JSON.parse((await this.#send(call, request)).body || 'null');
  }

  /** Gives nothing for a record that the caller cannot see. */
  async find<C extends Call>(call: C, request: Unjudged<C>): Promise<Reply<C> | undefined> {
    try {
      return await this.call(call, request);
    } catch (error) {
      if (error instanceof Problem && [403, 404].includes(error.body.status)) return undefined;
      throw error;
    }
  }

  /** Every page of a list, since the specification's lists have none. */
  async all<C extends Call>(call: C, request: Unjudged<C>): Promise<Item<C>[]> {
    const { query } = request as { query?: object };
    const all: Item<C>[] = [];
    for (let page = 1; ; page++) {
      const paged = { ...request, query: { ...query, page, pageSize: maxPageSize } };
      const { items, total } = (await this.#send(call, paged)).json<Page<Item<C>>>();
      all.push(...items);
      if (page * maxPageSize >= total) return all;
    }
  }

  async download<C extends Call>(call: C, request: Unjudged<C>): Promise<Buffer> {
    return (await this.#send(call, request)).rawPayload;
  }

  async #send(call: Call, request: object): Promise<LightMyRequestResponse> {
    this.#signal.throwIfAborted();
    const response = await this.#client.send(call, request).catch(refuseIfDraining);
    if (response.statusCode >= 400) throw problemOf(response);
    return response;
  }
}

/** A whole list in the contract's own shape, for where the specification shows none. */
export function listOf<Listed>(items: Listed[]): Page<Listed> {
  return { items, total: items.length };
}
