import type { FastifyInstance, FastifyRequest } from 'fastify';
import { minuteMs } from '../../../domain/time/durations.ts';
import { addressCaller, whileOpen } from './request-queues.ts';

/** Fastify's options. Node adds its own limit of a minute for the headers. */
export const timeouts = {
  // An idle connection ends a request or a download. A slow one does not.
  connectionTimeout: minuteMs,
  // This allows the largest upload from a phone that is throttled to 128 kbit/s.
  requestTimeout: 30 * minuteMs,
};

const smallBodyBytes = 16 * 1024;

/** Turns the socket's idle timeout on or off. A call that is made in process has no real socket. */
function setIdleTimeout({ raw, server }: FastifyRequest, isOn: boolean): void {
  raw.socket.setTimeout?.(isOn ? server.server.timeout : 0);
}

/** Applies the idle timeout while a handler reads the body itself, since any delay is then the caller's. */
export function whileReceiving<Result>(
  request: FastifyRequest,
  receive: () => Promise<Result>,
): Promise<Result> {
  setIdleTimeout(request, true);
  return receive().finally(() => setIdleTimeout(request, false));
}

function hasLargeJson({ headers }: FastifyRequest): boolean {
  const isLarge = 'transfer-encoding' in headers || Number(headers['content-length']) > smallBodyBytes;
  return isLarge && /^\s*application\/json/i.test(headers['content-type'] ?? '');
}

export function limitSlowRequests(server: FastifyInstance): void {
  // JSON is read into memory before anyone is admitted, so one address may send only a few large bodies at once.
  server.addHook('onRequest', (request, reply, done) => {
    if (!hasLargeJson(request)) return done();
    server.queues.largeBody.hold(addressCaller(request.ip), whileOpen(reply)).then(() => done(), done);
  });
  // The idle timeout is off from the handler's start to its reply, since any delay is then ours.
  server.addHook('preHandler', (request, _reply, done) => {
    setIdleTimeout(request, false);
    done();
  });
  server.addHook('onSend', (request, _reply, _payload, done) => {
    setIdleTimeout(request, true);
    done();
  });
}
