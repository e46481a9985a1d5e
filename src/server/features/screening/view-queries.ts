import { type Insertable, type Selectable, sql } from 'kysely';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredView = Selectable<Tables['savedViews']>;

export function listViewsOf(tx: Sql, customerId: string): Promise<StoredView[]> {
  return tx
    .selectFrom('savedViews')
    .selectAll()
    .where('customerId', '=', customerId)
    .orderBy('name')
    .execute();
}

export function findView(tx: Sql, id: string): Promise<StoredView | undefined> {
  return tx.selectFrom('savedViews').selectAll().where('id', '=', id).executeTakeFirst();
}

export function insertView(tx: Sql, view: Insertable<Tables['savedViews']>): Promise<{ id: string }> {
  return tx.insertInto('savedViews').values(view).returning('id').executeTakeFirstOrThrow();
}

export async function replaceView(
  tx: Sql,
  id: string,
  view: Pick<StoredView, 'name' | 'settings'>,
): Promise<void> {
  await tx
    .updateTable('savedViews')
    .set({ ...view, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

export function removeView(tx: Sql, id: string): Promise<StoredView | undefined> {
  return tx.deleteFrom('savedViews').where('id', '=', id).returningAll().executeTakeFirst();
}
