import { randomUUID } from 'node:crypto';
import fastifyCookie from '@fastify/cookie';
import { type FastifyBaseLogger, type FastifyInstance, fastify, LogController } from 'fastify';
import helmet, { type HelmetOptions } from 'helmet';
import type { Services } from '../services.ts';
import { sendFailure } from './failures.ts';
import { monitorRequests, serveProbes } from './monitoring.ts';
import { servePages } from './pages.ts';
import { type Hooks, serveCalls } from './pipeline.ts';
import { openRequestQueues } from './request-queues.ts';
import type { Route } from './route.ts';
import { limitSlowRequests, timeouts } from './slow-requests.ts';
import { acceptUploads } from './upload.ts';

const maxBodyBytes = 1024 * 1024;

function securityHeaders(baseUrl: string): HelmetOptions {
  return {
    // Pages send their own policy. This one keeps any other reply from running or loading anything.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: "'none'", frameAncestors: "'none'" },
    },
    // HSTS leaves out subdomains, which may be other services of the operator's.
    strictTransportSecurity: baseUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
    // Helmet's other default headers are obsolete, or isolate performance and not data.
    originAgentCluster: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  };
}

/** Bodies must be JSON, which no other site's form can send. An empty one passes, because many clients label it JSON. */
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
    // Fastify's request log is off, because it would record URLs with their keys and search words.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    // X-Forwarded-For is believed only from these proxies, and only back to the first address that is not one of them.
    trustProxy: services.settings.trustedProxies ?? false,
    bodyLimit: maxBodyBytes,
    ...timeouts,
    frameworkErrors: sendFailure,
    // A request that reaches a draining server is served, and its connection then closed.
    return503OnClosing: false,
  });
  server.setErrorHandler(sendFailure);
  monitorRequests(server, services.metrics);
  serveProbes(server, services);
  if (services.settings.role === 'worker') return server;

  acceptJson(server);
  await server.register(fastifyCookie);
  // Helmet is built once. Its Fastify plugin would build it again for every request, each save included.
  const addSecurityHeaders = helmet(securityHeaders(services.settings.baseUrl));
  server.addHook('onRequest', (request, reply, done) =>
    addSecurityHeaders(request.raw, reply.raw, () => done()),
  );
  openRequestQueues(server, services);
  limitSlowRequests(server);

  const uploads = routes.filter(({ call }) => call.upload);
  const others = routes.filter(({ call }) => !call.upload);
  serveCalls(server, others, services, hooks);
  // Uploads have their own scope, so that other calls accept no form and run no multipart hook.
  await server.register(async (scope) => {
    await acceptUploads(scope);
    serveCalls(scope, uploads, services, hooks);
  });
  await servePages(server, services.settings.baseUrl);
  return server;
}
