import type { FastifyInstance, FastifyRequest } from 'fastify';
import { minuteMs } from '../../../domain/time/durations.ts';
import { addressCaller, whileOpen } from './request-queues.ts';

/** Fastify's options. Node adds its own limit of a minute for the headers. */
export const timeouts = {
  // Silence ends a request or a download. Slowness alone does not.
  connectionTimeout: minuteMs,
  // Enough for the largest upload on a phone that is throttled to 128 kbit/s.
  requestTimeout: 30 * minuteMs,
};

const smallBodyBytes = 16 * 1024;

/** A call that is made in process has no real socket. */
function setIdleTimeout({ raw, server }: FastifyRequest, isOn: boolean): void {
  raw.socket.setTimeout?.(isOn ? server.server.timeout : 0);
}

/** For a handler that reads the body itself: meanwhile the silence is the caller's. */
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
  // From the handler's start to its reply, the silence is ours.
  server.addHook('preHandler', (request, _reply, done) => {
    setIdleTimeout(request, false);
    done();
  });
  server.addHook('onSend', (request, _reply, _payload, done) => {
    setIdleTimeout(request, true);
    done();
  });
}
