import type { Selectable, Updateable } from 'kysely';
import { isAmong } from '../../platform/database/among.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type Seat = Selectable<Tables['seats']>;

type ChosenSeat = Pick<Seat, 'id' | 'status' | 'verdict' | 'heldSince'>;

/** With `lock`, in seat order, so that two bulk changes cannot wait for each other. */
export function listChosenSeats(
  tx: Sql,
  testId: string,
  ids: string[],
  lock: boolean,
): Promise<ChosenSeat[]> {
  return tx
    .selectFrom('seats')
    .select(['id', 'status', 'verdict', 'heldSince'])
    .where('testId', '=', testId)
    .where(isAmong('id', ids))
    .where('erasedAt', 'is', null)
    .orderBy('number')
    .$if(lock, (query) => query.forNoKeyUpdate())
    .execute();
}

export async function updateSeats(
  tx: Sql,
  ids: string[],
  changes: Updateable<Tables['seats']>,
): Promise<void> {
  if (ids.length === 0) return;
  await tx.updateTable('seats').set(changes).where(isAmong('id', ids)).execute();
}
