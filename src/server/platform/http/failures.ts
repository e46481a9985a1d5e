import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Problem } from '../../../contract/problems.ts';
import { unavailable } from '../fair-queue.ts';
import { BucketError } from '../storage/storage.ts';
import { isOpenedInBrowser, sendFailurePage } from './failure-page.ts';

const diskFullCodes = /^(ENOSPC|EDQUOT|53100)$/;
const networkCodes = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** SQLSTATEs worth a retry: lost or too many connections, a shutdown, a replica, our two timeouts, a deadlock. */
const transientCodes = /^(08...|53300|57P0[1-3]|25006|57014|25P03|40P01)$/;
/** `pg` and Kysely give these outages no code, so they are recognised by their messages. */
const outageMessages =
  /^(Connection terminated|timeout exceeded when trying|Client (has encountered a connection error|was closed)|Postgres connection has been discarded)/;

function isOutage({ code, message }: FastifyError): boolean {
  return networkCodes.test(code) || transientCodes.test(code) || outageMessages.test(message);
}

function toProblem(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  // Fastify parses the body before it finds that the path is unknown, but the reply should still be 404.
  if (request.is404 && error.code?.startsWith('FST_ERR_CTP')) return new Problem('not_found');
  // The caller hung up while it sent the body, which must not pass for an outage.
  if (error === request.raw.errored) return new Problem('malformed_request');
  if (diskFullCodes.test(error.code)) return new Problem('disk_full');
  if (error instanceof BucketError || isOutage(error)) return unavailable();
  const status = error.statusCode ?? 500;
  if (status === 413) return new Problem('body_too_large');
  if (status === 415) return new Problem('unsupported_media_type');
  if (status === 403 || status === 404 || status === 414) return new Problem('not_found');
  return new Problem(status < 500 ? 'malformed_request' : 'internal_error');
}

export function sendFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { body } = toProblem(error, request);
  const isExpected = error instanceof Problem;
  if (body.status >= 500 && !isExpected)
    request.log.error({ err: error, route: request.routeOptions.url }, 'A call failed');
  if ('retryAfterSeconds' in body) reply.header('retry-after', body.retryAfterSeconds);
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.status(body.status).header('cache-control', 'no-store');
  if (isOpenedInBrowser(request)) return sendFailurePage(reply, body.detail);
  return reply
    .type('application/problem+json')
    .send({ type: 'about:blank', title: STATUS_CODES[body.status], ...body });
}
