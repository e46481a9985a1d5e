import { takesIdempotencyKey } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import type { StaffContext } from '../context.ts';
import type { Credentials } from '../http/credentials.ts';
import type { Route } from '../http/route.ts';
import { hashToken } from '../tokens.ts';
import { actOnce } from './act-once.ts';
import { fingerprintOf } from './fingerprint.ts';

/** Lets a change take an `Idempotency-Key`. Any other route comes back as it is, and pays nothing. */
export function idempotent(route: Route): Route {
  const { call, handle } = route;
  if (!takesIdempotencyKey(call)) return route;

  return {
    ...route,
    async handle(context, input, reply) {
      const header = reply.request.headers['idempotency-key'];
      if (header === undefined) return handle(context, input, reply);

      const key = String(header);
      if (!/^[!-~]{1,255}$/.test(key)) throw new Problem('idempotency_key_invalid');
      const staff = context as StaffContext;
      const id = { accountId: staff.actor.accountId, keyHash: hashToken(key) };
      // The database holds only hashes of these two, so a copy of it opens no private reply.
      const secret = `${key} ${(input.credentials as Credentials).token('staff')}`;
      const request = { call, id, secret, fingerprint: await fingerprintOf(key, call, input) };

      const { output, isReplay } = await actOnce(staff, request, (acting) => handle(acting, input, reply));
      if (isReplay) reply.header('idempotent-replayed', 'true');
      return output;
    },
  };
}
