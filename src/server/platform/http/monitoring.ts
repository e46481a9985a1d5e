import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Metrics } from '../metrics.ts';
import type { Services } from '../services.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's successful requests are counted in the metrics, but not logged. */
    isQuiet?: boolean | undefined;
  }
}

const readinessTimeoutMs = 5000;

/** Logs and counts requests by route pattern only, because addresses carry keys, ids and search words. */
export function monitorRequests(server: FastifyInstance, metrics: Metrics): void {
  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  server.addHook('onResponse', ({ method, routeOptions, log }, { statusCode: status, elapsedTime }, done) => {
    const route = routeOptions.url ?? 'other';
    metrics.observeRequest({ method, route, status }, elapsedTime / 1000);
    if (status >= 400 || !routeOptions.config.isQuiet) {
      log.info({ method, route, status, ms: Math.round(elapsedTime) }, 'request');
    }
    done();
  });
}

export function serveProbes(server: FastifyInstance, { db }: Services): void {
  const options = { config: { isQuiet: true } };
  server.get('/healthz', options, async () => ({ status: 'ok' }));
  server.get('/readyz', options, async ({ log }, reply) => {
    const answered = db.probe().then(
      () => true,
      (error) => {
        log.warn({ err: error }, 'The database is not ready');
        return false;
      },
    );
    const isReady = await Promise.race([answered, sleep(readinessTimeoutMs, false, { ref: false })]);
    return reply.status(isReady ? 200 : 503).send({ status: isReady ? 'ok' : 'no database' });
  });
}
