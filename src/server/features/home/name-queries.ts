import { type RawBuilder, sql } from 'kysely';
import type { FoundNames } from '../../../contract/home.ts';
import { contains } from '../../platform/database/conditions.ts';
import type { Sql } from '../../platform/database/tables.ts';

function holds(nameKey: string, word: string): RawBuilder<boolean> {
  return sql`strpos(${sql.ref(nameKey)}, (select search_key(${word}))) > 0`;
}

/** Sorts a name that is the word itself first, so that longer names can never crowd it out. */
function exactFirst(nameKey: RawBuilder<unknown>, word: string): RawBuilder<boolean> {
  return sql`${nameKey} <> (select search_key(${word}))`;
}

export function findPartners(tx: Sql, word: string, limit: number): Promise<FoundNames['partners']> {
  return tx
    .selectFrom('partners')
    .select(['id', 'name'])
    .where(contains(word, 'name'))
    .orderBy(exactFirst(sql`search_key(name)`, word))
    .orderBy('name')
    .orderBy('id')
    .limit(limit)
    .execute();
}

export function findCustomers(tx: Sql, word: string, limit: number): Promise<FoundNames['customers']> {
  return tx
    .selectFrom('customers')
    .innerJoin('partners', 'partners.id', 'customers.partnerId')
    .select(['customers.id', 'customers.name', 'partners.name as partnerName'])
    .where(holds('nameKey', word))
    .orderBy(exactFirst(sql.ref('nameKey'), word))
    .orderBy('customers.name')
    .orderBy('customers.id')
    .limit(limit)
    .execute();
}

type FoundTest = Omit<FoundNames['tests'][number], 'startsAt'> & { startsAt: Date };

/** Finds tests that are not deleted, the newest first. */
export function findTests(tx: Sql, word: string, limit: number): Promise<FoundTest[]> {
  return tx
    .selectFrom('tests')
    .innerJoin('customers', 'customers.id', 'tests.customerId')
    .select(['tests.id', 'tests.name', 'startsAt', 'customerId', 'customers.name as customerName'])
    .where('deletedAt', 'is', null)
    .where(holds('tests.nameKey', word))
    .orderBy('tests.createdAt', 'desc')
    .orderBy('tests.id')
    .limit(limit)
    .execute();
}
