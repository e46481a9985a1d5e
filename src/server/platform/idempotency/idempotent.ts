import { type Call, takesIdempotencyKey } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import type { StaffContext } from '../context.ts';
import { beforeCommit } from '../database/transaction.ts';
import type { Credentials } from '../http/credentials.ts';
import type { Route } from '../http/route.ts';
import { hashToken } from '../tokens.ts';
import { decrypt, encrypt } from './encryption.ts';
import { fingerprintOf } from './fingerprint.ts';
import { findRequest, insertRequest, keepReply, type RequestId } from './queries.ts';

interface KeyedRequest {
  call: Call;
  id: RequestId;
  fingerprint: Buffer;
  /** The secret that encrypts a private reply. Only the caller can supply it again. */
  secret: string;
}

function storedReply({ call, secret }: KeyedRequest, result: unknown): string {
  const json = JSON.stringify(typeof call.output === 'object' ? call.output.parse(result) : null);
  return call.hasPrivateReply ? encrypt(json, secret) : json;
}

function restoredReply({ call, secret }: KeyedRequest, stored: string | null): unknown {
  const json = stored && call.hasPrivateReply ? decrypt(stored, secret) : stored;
  if (json === null) throw new Problem('reply_not_kept');
  return JSON.parse(json);
}

/** Makes `audit` store the key and the reply too, in the call's own transaction: with the work, or not at all. */
function recording(context: StaffContext, request: KeyedRequest): StaffContext {
  const { call, id, fingerprint } = request;
  let isRecorded = false;
  return {
    ...context,
    async audit(tx, subject) {
      if (!subject.event && !isRecorded) {
        isRecorded = true;
        const seatIds = Array.isArray(subject.seatIds) ? subject.seatIds : [];
        const testId = (call.hasPrivateReply && subject.testId) || null;
        await insertRequest(tx, { ...id, fingerprint, seatIds, testId, createdAt: context.now() });
        beforeCommit(tx, (result) => keepReply(tx, id, storedReply(request, result)));
      }
      await context.audit(tx, subject);
    },
  };
}

function replay(context: StaffContext, request: KeyedRequest): Promise<{ output: unknown } | undefined> {
  const { call, id, fingerprint } = request;
  return context.transaction(async (tx) => {
    const first = await findRequest(tx, id);
    if (!first) return undefined;
    if (first.fingerprint && !first.fingerprint.equals(fingerprint))
      throw new Problem('idempotency_key_reused');
    const output = restoredReply(request, first.reply);

    const { partnerId, customerId } = context.actor;
    const about = { partnerId, customerId, seatIds: first.seatIds, fields: [`${call.method} ${call.path}`] };
    await context.audit(tx, { ...about, event: 'request.replayed' });
    return { output };
  });
}

/** Makes a changing call run once for each `Idempotency-Key`. A failure uses no key up. Other routes are unchanged. */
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
      // The database holds only hashes of the key and the token, so a copy of it opens no private reply.
      const secret = `${key} ${(input.credentials as Credentials).token('staff')}`;
      const request = { call, id, secret, fingerprint: await fingerprintOf(key, call, input) };

      let earlier = await replay(staff, request);
      try {
        if (!earlier) return await handle(recording(staff, request), input, reply);
      } catch (error) {
        // A concurrent request with the same key may just have taken the key, or the last seat or licence.
        earlier = await replay(staff, request);
        if (!earlier) throw error;
      }
      reply.header('idempotent-replayed', 'true');
      return earlier.output;
    },
  };
}
