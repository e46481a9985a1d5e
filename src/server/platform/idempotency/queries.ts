import { type Insertable, type Selectable, sql } from 'kysely';
import type { Sql, Tables } from '../database/tables.ts';

export type StoredRequest = Selectable<Tables['idempotentRequests']>;
export type RequestId = Pick<StoredRequest, 'accountId' | 'keyHash'>;

export function findRequest(tx: Sql, id: RequestId): Promise<StoredRequest | undefined> {
  return tx
    .selectFrom('idempotentRequests')
    .selectAll()
    .where((eb) => eb.and(id))
    .executeTakeFirst();
}

/** The insert waits for a concurrent request with the same key, and fails if that one commits. */
export async function insertRequest(
  tx: Sql,
  request: Insertable<Tables['idempotentRequests']>,
): Promise<void> {
  await tx.insertInto('idempotentRequests').values(request).execute();
}

export async function keepReply(tx: Sql, id: RequestId, reply: string): Promise<void> {
  await tx
    .updateTable('idempotentRequests')
    .set({ reply })
    .where((eb) => eb.and(id))
    .execute();
}

export async function blankRequestsAbout(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`
    update idempotent_requests set fingerprint = null, reply = null
    where seat_ids && ${seatIds}::uuid[]
      or test_id in (select test_id from seats where id = any(${seatIds}::uuid[]))
  `.execute(tx);
}

export async function deleteRequestsBefore(db: Sql, cutOff: Date): Promise<void> {
  await db.deleteFrom('idempotentRequests').where('createdAt', '<', cutOff).execute();
}
