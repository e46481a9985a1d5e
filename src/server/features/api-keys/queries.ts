import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging } from '../../../contract/paging.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

type StoredKey = Selectable<Tables['apiKeys']>;
export type ListedKey = Omit<StoredKey, 'tokenHash' | 'createdBy' | 'namesVersion'> & {
  name: string;
  companyName: string;
  makerName: string | null;
  createdAt: Date;
};

/** Inserts a key and its account, which is marked as removed so that no list, sign-in or mail takes it for a person. */
export async function insertApiKey(
  tx: Sql,
  { name, createdAt, ...key }: Insertable<Tables['apiKeys']> & { name: string; createdAt: Date },
): Promise<void> {
  const { id, partnerId, customerId } = key;
  await tx
    .insertInto('accounts')
    .values({
      id,
      role: customerId ? 'customer' : 'partner',
      duty: 'owner',
      partnerId,
      customerId,
      loginId: `api-key:${id}`,
      name,
      email: '',
      createdAt,
      removedAt: createdAt,
    })
    .execute();
  await tx.insertInto('apiKeys').values(key).execute();
}

/** Selects keys with the live ones first, and then the newest first. */
function selectKeys(tx: Sql) {
  return tx
    .selectFrom('apiKeys')
    .innerJoin('accounts', 'accounts.id', 'apiKeys.id')
    .innerJoin('partners', 'partners.id', 'apiKeys.partnerId')
    .leftJoin('customers', 'customers.id', 'apiKeys.customerId')
    .select(['apiKeys.id', 'apiKeys.partnerId', 'apiKeys.customerId', 'accounts.name', 'accounts.createdAt'])
    .select(['lastCharacters', 'scopes', 'lastUsedAt', 'revokedAt'])
    .select((eb) => eb.fn.coalesce('customers.name', 'partners.name').as('companyName'))
    .select(sql<string | null>`name_then(created_by, names_version)`.as('makerName'))
    .orderBy(sql`revoked_at is not null`)
    .orderBy('accounts.position', 'desc');
}

export function pageApiKeys(tx: Sql, owner: Owner, paging: Paging): Promise<Page<ListedKey>> {
  const keys = selectKeys(tx)
    .where('apiKeys.partnerId', '=', owner.partnerId)
    .where('apiKeys.customerId', owner.customerId ? '=' : 'is', owner.customerId);
  return readPage(keys, paging);
}

export function listLiveKeysMadeBy(tx: Sql, accountId: string): Promise<ListedKey[]> {
  return selectKeys(tx).where('createdBy', '=', accountId).where('revokedAt', 'is', null).execute();
}

export function markRevoked(tx: Sql, id: string, now: Date): Promise<Owner | undefined> {
  return tx
    .updateTable('apiKeys')
    .set({ revokedAt: sql`coalesce(revoked_at, ${now})` })
    .where('id', '=', id)
    .returning(['partnerId', 'customerId'])
    .executeTakeFirst();
}

export async function touchApiKey(db: Sql, id: string, lastUsedAt: Date): Promise<void> {
  await db.updateTable('apiKeys').set({ lastUsedAt }).where('id', '=', id).execute();
}
