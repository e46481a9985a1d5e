import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { MasterSort } from '../../../contract/weights.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredMaster = Selectable<Tables['weightMasters']>;

export function pageMasters(
  tx: Sql,
  customerId: string,
  query: Paging & Sort<MasterSort>,
): Promise<Page<StoredMaster>> {
  const masters = tx
    .selectFrom('weightMasters')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy(
      sortedBy(query, {
        createdAt: sql.ref('number'),
        name: nameOrder('name'),
        updatedAt: sql.ref('updatedAt'),
      }),
    )
    .orderBy('number', 'desc');
  return readPage(masters, query);
}

/** A customer's job profiles, oldest first. Every account of the customer can read them. */
export function listJobProfiles(tx: Sql, customerId: string): Promise<StoredMaster[]> {
  return tx
    .selectFrom('weightMasters')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy('number')
    .execute();
}

export function findMaster(tx: Sql, id: string): Promise<StoredMaster | undefined> {
  return tx.selectFrom('weightMasters').selectAll().where('id', '=', id).executeTakeFirst();
}

export function tallyMasters(tx: Sql, customerId: string): Promise<{ count: number; lastNumber: number }> {
  return tx
    .selectFrom('weightMasters')
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(max(number), 0)`.as('lastNumber')])
    .where('customerId', '=', customerId)
    .executeTakeFirstOrThrow();
}

export function insertMaster(tx: Sql, master: Insertable<Tables['weightMasters']>): Promise<{ id: string }> {
  return tx.insertInto('weightMasters').values(master).returning('id').executeTakeFirstOrThrow();
}

/** False, with nothing written, when the master's version is no longer `version`. */
export async function updateMaster(
  tx: Sql,
  id: string,
  { version, ...changes }: Updateable<Tables['weightMasters']> & { version: number },
): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('weightMasters')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export function deleteMaster(tx: Sql, id: string): Promise<StoredMaster | undefined> {
  return tx.deleteFrom('weightMasters').where('id', '=', id).returningAll().executeTakeFirst();
}
