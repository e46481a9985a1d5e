import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { User } from '../../contract/accounts.ts';
import { type Call, newPage, ownerParam, urlOf, workOf } from '../../contract/call.ts';
import { calls } from '../../contract/calls.ts';
import { Problem } from '../../contract/problems.ts';
import { inProcessClient } from '../in-process-client.ts';
import { tenantCaller } from '../platform/fair-queue.ts';
import { Credentials } from '../platform/http/credentials.ts';
import { whileOpen } from '../platform/http/request-queues.ts';
import { acceptUploads, receiveForm } from '../platform/http/upload.ts';
import type { Settings } from '../platform/settings.ts';
import type { Alias } from './alias.ts';
import { aliases } from './aliases.ts';
import { Api } from './api.ts';
import { type Payload, payloadOf } from './payload.ts';

/** Refuses a caller before an upload is read or a download's address is given out. Each call checks access again. */
async function admit(api: Api, standsFor: Call[]): Promise<User> {
  const { user } = await api.call(calls.getSession, {});
  if (!user) throw new Problem('not_signed_in');
  const mayMake = ({ access }: Call): boolean => user.abilities.some((ability) => ability === access);
  if (standsFor.length > 0 && !standsFor.some(mayMake)) throw new Problem('forbidden');
  return user;
}

function fileFieldOf(alias: Alias): string | undefined {
  return alias.isOpen ? undefined : alias.fileField;
}

async function readPayload(request: FastifyRequest, alias: Alias, signal: AbortSignal): Promise<Payload> {
  const fileField = fileFieldOf(alias);
  const rules = alias.standsFor[0]?.upload;
  if (!fileField || !rules) return payloadOf(request.method === 'GET' ? request.query : request.body);

  const { upload, fields } = await receiveForm(request, rules, fileField, signal);
  const { bytes, name } = await upload.read();
  return payloadOf({ ...fields, [fileField]: new File([new Uint8Array(bytes)], name) });
}

async function runAlias(
  request: FastifyRequest,
  credentials: Credentials,
  alias: Alias,
  signal: AbortSignal,
): Promise<unknown> {
  // The alias's calls carry a bearer token, so a cookie's cross-site check happens here, by the alias's own method.
  const token = alias.isOpen ? undefined : credentials.token('staff');
  const api = new Api(inProcessClient(request.server, token, { remoteAddress: request.ip }), signal);
  if (alias.isOpen)
    return alias.handle({ api, credentials, sent: await readPayload(request, alias, signal) });

  const user = await admit(api, alias.standsFor);
  // An alias holds a file or a whole test's people in memory until it replies, so a queue limits how many do at once.
  const holdsMuch = alias.standsFor.some((call) => call.output === 'file' || workOf(call) === 'bulk');
  if (holdsMuch) await request.server.queues.alias.hold(tenantCaller(user), signal);
  return alias.handle({ api, credentials, user, sent: await readPayload(request, alias, signal) });
}

export async function serveAliases(server: FastifyInstance, { baseUrl }: Settings): Promise<void> {
  function serve(scope: FastifyInstance, [name, alias]: [string, Alias]): void {
    const [method = '', url = ''] = name.split(' ');
    scope.route({
      method,
      url,
      exposeHeadRoute: false,
      async handler(request, reply) {
        const output = await runAlias(
          request,
          new Credentials(request, reply, baseUrl),
          alias,
          whileOpen(reply),
        );
        return reply.header('cache-control', 'no-store').send(output ?? {});
      },
    });
  }

  const entries = Object.entries(aliases);
  for (const entry of entries.filter(([, alias]) => !fileFieldOf(alias))) serve(server, entry);
  await server.register(async (scope) => {
    await acceptUploads(scope);
    for (const entry of entries.filter(([, alias]) => fileFieldOf(alias))) serve(scope, entry);
  });
}

/** Redirects the specification's raw-data address to our download, which checks access and logs. */
export function serveRawDataAddress(server: FastifyInstance): void {
  // The address is typed or bookmarked, so there is no page whose owner it could name.
  const query = { [ownerParam]: newPage };
  server.get<{ Params: { code: string } }>('/examRowData/:code', ({ params }, reply) =>
    // `/examRowData/` without a code is a staff screen, which the not-found handler serves.
    params.code ? reply.redirect(urlOf(calls.downloadRawData, { params, query })) : reply.callNotFound(),
  );
}
