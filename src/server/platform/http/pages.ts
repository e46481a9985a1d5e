import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { unescape as decodeLeniently } from 'node:querystring';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../../../contract/problems.ts';
import { repairExamAddress } from '../../../domain/examinees/links.ts';
import { installedPath } from '../installation.ts';

function pagePolicy(bundle: 'exam' | 'staff', nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "connect-src 'self'",
    // Exam pages may frame a test's video, which can be on any https site.
    ...(bundle === 'exam' ? ['frame-src https:'] : []),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Without these headers the service worker could serve only its own folder, and could fetch nothing. */
const examWorkerHeaders = {
  'service-worker-allowed': '/exam/',
  'content-security-policy': "default-src 'none'; connect-src 'self'",
};

/** Serves the two bundles. Any other address gets a bundle's page, whose router knows the rest. */
export async function servePages(server: FastifyInstance, baseUrl: string): Promise<void> {
  await server.register(fastifyStatic, {
    root: installedPath('dist/web'),
    prefix: '/static/',
    // Only built assets are served, since their names change with their content and they can be cached for good.
    allowedPath: (path) => path.includes('/assets/'),
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
    setHeaders: (reply, path) => {
      if (/exam.assets.worker-/.test(path)) reply.headers(examWorkerHeaders);
    },
  });

  server.setNotFoundHandler(async (request, reply) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || /^\/(api|static)(\/|\?|$)/.test(request.url)) throw new Problem('not_found');

    // The address is decoded twice, since a link scanner may encode what a mail program has encoded already.
    const meant = repairExamAddress(decodeLeniently(decodeLeniently(request.url)));
    reply.header('cache-control', 'no-store');
    if (meant && meant !== request.url) return reply.redirect(meant);

    const bundle = /^\/exam(\/|\?|$)/.test(request.url) ? 'exam' : 'staff';
    const page = await readFile(installedPath('dist/web', bundle, 'index.html'), 'utf8');
    const nonce = randomBytes(16).toString('base64');
    return reply
      .header('content-security-policy', pagePolicy(bundle, nonce))
      .type('text/html; charset=utf-8')
      .send(page.replaceAll('__CSP_NONCE__', nonce).replace('__BASE_URL__', new URL(baseUrl).origin));
  });
}
