import { type Selectable, sql } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

/** Lists a seat's results: every revision of every attempt. */
export function listResultsOf(tx: Sql, seatId: string): Promise<Selectable<Tables['results']>[]> {
  return tx
    .selectFrom('results')
    .selectAll()
    .where('sittingId', 'in', tx.selectFrom('sittings').select('id').where('seatId', '=', seatId))
    .orderBy('revision')
    .execute();
}

export function listFilesWith(
  tx: Sql,
  { id, customerId }: { id: string; customerId: string },
): Promise<{ name: string; createdAt: Date }[]> {
  return tx
    .selectFrom('storedFiles')
    .select(['name', 'createdAt'])
    .where('customerId', '=', customerId)
    .where(sql<boolean>`seat_ids && ${[id]}::uuid[]`)
    .orderBy('createdAt')
    .execute();
}

export function findCertificate(
  tx: Sql,
  seatId: string,
): Promise<{ number: number; issuedOn: string } | undefined> {
  return tx
    .selectFrom('certificates')
    .select(['number', 'issuedOn'])
    .where('seatId', '=', seatId)
    .executeTakeFirst();
}
