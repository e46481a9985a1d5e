import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify';
import { type Call, formOf, type Reply, type Request, urlOf } from '../contract/call.ts';

type Arguments<C extends Call> = object extends Request<C> ? [request?: Request<C>] : [request: Request<C>];

/** Calls the API through the whole pipeline, without a socket. */
export interface Client {
  /** Gives the response, whatever its status. */
  send<C extends Call>(call: C, ...request: Arguments<C>): Promise<LightMyRequestResponse>;
  /** Gives the parsed reply, and throws if the call fails. */
  call<C extends Call>(call: C, ...request: Arguments<C>): Promise<Reply<C>>;
}

export function inProcessClient(
  server: FastifyInstance,
  token?: string,
  { remoteAddress, headers }: Pick<InjectOptions, 'remoteAddress' | 'headers'> = {},
): Client {
  const send = (call: Call, request: unknown = {}): Promise<LightMyRequestResponse> => {
    const { body, file, ...address } = request as {
      params?: object;
      query?: object;
      body?: object;
      file?: File;
    };
    return server.inject({
      method: call.method,
      url: urlOf(call, address),
      remoteAddress,
      headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers,
      payload: file ? formOf(file) : body,
    });
  };

  return {
    send: (call, ...[request]) => send(call, request),
    async call(call, ...[request]) {
      const response = await send(call, request);
      if (response.statusCode >= 400) throw new Error(`${call.method} ${call.path} failed: ${response.body}`);
      return JSON.parse(response.body || 'null');
    },
  };
}
