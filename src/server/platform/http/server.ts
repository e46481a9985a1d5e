import { randomUUID } from 'node:crypto';
import fastifyCookie from '@fastify/cookie';
import { type FastifyBaseLogger, type FastifyInstance, fastify, LogController } from 'fastify';
import type { Services } from '../services.ts';
import { sendFailure } from './failures.ts';
import { openLanes } from './lanes.ts';
import { servePages } from './pages.ts';
import { type Hooks, serveCalls } from './pipeline.ts';
import type { Route } from './route.ts';
import { sendSecurityHeaders } from './security-headers.ts';
import { limitSlowRequests, timeouts } from './slow-requests.ts';
import { acceptUploads } from './upload.ts';
import { serveProbes, watchRequests } from './watching.ts';

const maxBodyBytes = 1024 * 1024;

/** JSON only, which no other site's form can send. Many clients label even an empty body as JSON. */
function acceptJson(server: FastifyInstance): void {
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else parseJson(request, body, done);
  });
}

export async function createServer(
  services: Services,
  routes: Route[],
  hooks: Hooks,
): Promise<FastifyInstance> {
  const server = fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    // Its own lines would hold the address, with its keys and search words.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // X-Forwarded-For is believed only from these, and only back to the first address that is not one of them.
    trustProxy: services.settings.trustedProxies ?? false,
    bodyLimit: maxBodyBytes,
    ...timeouts,
    frameworkErrors: sendFailure,
    // A request that reaches a draining server is served, and its connection then closed.
    return503OnClosing: false,
  });
  server.setErrorHandler(sendFailure);
  watchRequests(server, services.metrics);
  serveProbes(server, services);
  if (services.settings.role === 'worker') return server;

  acceptJson(server);
  await server.register(fastifyCookie);
  sendSecurityHeaders(server, services.settings.baseUrl);
  openLanes(server, services);
  limitSlowRequests(server);

  const uploads = routes.filter(({ call }) => call.upload);
  const others = routes.filter(({ call }) => !call.upload);
  serveCalls(server, others, services, hooks);
  // A scope of their own: other calls accept no form, and run none of the multipart hooks.
  await server.register(async (scope) => {
    await acceptUploads(scope);
    serveCalls(scope, uploads, services, hooks);
  });
  await servePages(server, services.settings.baseUrl);
  return server;
}
