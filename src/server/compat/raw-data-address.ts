import type { FastifyInstance } from 'fastify';
import { newPage, ownerParam, urlOf } from '../../contract/call.ts';
import { calls } from '../../contract/calls.ts';

/** The specification's one download outside `/api`. It only points at ours, which admits and logs. */
export function serveRawDataAddress(server: FastifyInstance): void {
  // The address is typed or bookmarked, so it comes from nobody's page.
  const query = { [ownerParam]: newPage };
  server.get<{ Params: { code: string } }>('/examRowData/:code', ({ params }, reply) =>
    // With a slash alone at its end, the address is the screen's.
    params.code ? reply.redirect(urlOf(calls.downloadRawData, { params, query })) : reply.callNotFound(),
  );
}
