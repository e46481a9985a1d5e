import type { Insertable } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { passesConstraint } from '../../platform/database/transaction.ts';

export type NewEntry = Insertable<Tables['licenceEntries']>;

/** A second entry for one sitting is ignored, so a sitting that is reopened and ends again uses one licence. */
export async function insertEntry(tx: Sql, entry: NewEntry): Promise<void> {
  await tx
    .insertInto('licenceEntries')
    .values(entry)
    .onConflict((conflict) => conflict.column('sittingId').doNothing())
    .execute();
}

/** False, with nothing written, when the entry would leave more reserved than purchased. */
export function insertEntryWithinStock(tx: Sql, entry: NewEntry): Promise<boolean> {
  return passesConstraint(tx, 'reserved_within_purchased', () => insertEntry(tx, entry));
}

export function listStock(tx: Sql, partnerId: string): Promise<Tables['licenceStock'][]> {
  return tx
    .selectFrom('licenceStock')
    .selectAll()
    .where('partnerId', '=', partnerId)
    .orderBy('code')
    .execute();
}

export function tallyRunningSittings(tx: Sql, partnerId: string): Promise<{ code: string; count: number }[]> {
  return tx
    .selectFrom('sittings')
    .innerJoin('parts', 'parts.id', 'sittings.partId')
    .innerJoin('instruments', 'instruments.id', 'parts.instrumentId')
    .select((eb) => ['instruments.code', eb.fn.countAll<number>().as('count')])
    .where('sittings.partnerId', '=', partnerId)
    .where('sittings.isCurrent', '=', true)
    .where('sittings.endedAt', 'is', null)
    .groupBy('instruments.code')
    .execute();
}
