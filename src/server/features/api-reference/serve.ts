import type { FastifyInstance } from 'fastify';
import { apiReferencePath, openApiPath } from '../../../contract/call.ts';
import type { Services } from '../../platform/services.ts';
import { describeApi } from './openapi.ts';
import { referencePage, referencePolicy } from './page.ts';

/** Serves the OpenAPI document and its page. Both are public, since they hold nobody's data, and built on first use. */
export function serveApiReference(server: FastifyInstance, { settings }: Services): void {
  let document: string | undefined;
  let page: string | undefined;

  server.get(openApiPath, (_request, reply) => {
    document ??= JSON.stringify(describeApi(settings.baseUrl));
    return reply.type('application/json; charset=utf-8').send(document);
  });
  server.get(apiReferencePath, (_request, reply) => {
    page ??= referencePage(describeApi(settings.baseUrl));
    return reply
      .header('content-security-policy', referencePolicy)
      .type('text/html; charset=utf-8')
      .send(page);
  });
}
