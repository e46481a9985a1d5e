import type { FastifyInstance } from 'fastify';
import { newPage, ownerParam, urlOf } from '../../contract/call.ts';
import { calls } from '../../contract/calls.ts';

/** Redirects the specification's raw-data address to our download, which checks access and logs. */
export function serveRawDataAddress(server: FastifyInstance): void {
  // The address is typed or bookmarked, so there is no page whose owner it could name.
  const query = { [ownerParam]: newPage };
  server.get<{ Params: { code: string } }>('/examRowData/:code', ({ params }, reply) =>
    // `/examRowData/` without a code is a staff screen, which the not-found handler serves.
    params.code ? reply.redirect(urlOf(calls.downloadRawData, { params, query })) : reply.callNotFound(),
  );
}
