import { type RawBuilder, sql } from 'kysely';
import type { ExecutionRow, ExecutionSort, LedgerEntry, LedgerFilter } from '../../../contract/licences.ts';
import type { Page, Paging, Sort, TimeOrder } from '../../../contract/paging.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { tokyoInstant } from '../../../domain/time/tokyo.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql } from '../../platform/database/tables.ts';

export type StoredEntry = Omit<LedgerEntry, 'id' | 'createdAt'> & { id: number; createdAt: Date };

const always = sql<boolean>`true`;

function enteredFrom(date: string | undefined): RawBuilder<boolean> {
  return date ? sql`entries.created_at >= ${tokyoInstant(date, '00:00')}` : always;
}

function enteredUpTo(date: string | undefined): RawBuilder<boolean> {
  if (!date || date === '9999-12-31') return always;
  return sql`entries.created_at < ${tokyoInstant(addDays(date, 1), '00:00')}`;
}

function isOfKind(kind: LedgerFilter['kind']): RawBuilder<boolean> {
  if (kind === 'all') return always;
  return kind ? sql`entries.kind = ${kind}` : sql`entries.kind <> 'use'`;
}

function selectEntries(tx: Sql, { search, code, kind, from, to }: LedgerFilter) {
  // A company is found by any name that it has had.
  const companies = sql`select subject_id from name_history where login_id is null and ${contains(search, 'name')}`;
  return tx
    .selectFrom('licenceEntries as entries')
    .leftJoin('tests', 'tests.id', 'entries.testId')
    .select([
      'entries.id',
      'entries.createdAt',
      'entries.kind',
      'entries.reason',
      'entries.code',
      'entries.quantity',
    ])
    .select([
      'entries.partnerId',
      sql<string>`name_then(entries.partner_id, entries.names_version)`.as('partnerName'),
      sql<string | null>`name_then(entries.customer_id, entries.names_version)`.as('customerName'),
      sql<string | null>`listed_name(tests)`.as('testName'),
      sql<string | null>`name_then(entries.account_id, entries.names_version)`.as('accountName'),
    ])
    .where(isOfKind(kind))
    .where(code ? sql<boolean>`entries.code = ${code}` : always)
    .where(enteredFrom(from))
    .where(enteredUpTo(to))
    .where(
      sql<boolean>`(
        ${contains(search, 'tests.name')} or entries.partner_id in (${companies}) or entries.customer_id in (${companies})
      )`,
    );
}

export function pageEntries(tx: Sql, query: LedgerFilter & Paging & TimeOrder): Promise<Page<StoredEntry>> {
  return readPage(selectEntries(tx, query).orderBy('entries.id', query.order), query);
}

export function listEntriesBefore(
  tx: Sql,
  filter: LedgerFilter,
  id: number,
  limit: number,
): Promise<StoredEntry[]> {
  return selectEntries(tx, filter)
    .where('entries.id', '<', id)
    .orderBy('entries.id', 'desc')
    .limit(limit)
    .execute();
}

interface ExecutionFilter {
  partnerId: string;
  customerId?: string;
  from?: string;
  to?: string;
}

function selectUses(tx: Sql, { partnerId, customerId, from, to }: ExecutionFilter) {
  return tx
    .selectFrom('licenceEntries as entries')
    .select([
      sql<number>`count(*) filter (where ${enteredFrom(from)})`.as('finishedInPeriod'),
      sql<number>`count(*)`.as('finishedToDate'),
    ])
    .where('partnerId', '=', partnerId)
    .where('kind', '=', 'use')
    .where(customerId ? sql<boolean>`customer_id = ${customerId}` : always)
    .where(enteredUpTo(to));
}

export function sumExecutions(
  tx: Sql,
  filter: ExecutionFilter,
): Promise<Pick<ExecutionRow, 'finishedInPeriod' | 'finishedToDate'>> {
  return selectUses(tx, filter).executeTakeFirstOrThrow();
}

const executionOrders = {
  createdAt: sql.ref('tests.createdAt'),
  testName: nameOrder('tests.name'),
  customerName: nameOrder('customers.name'),
  code: sql.ref('counts.code'),
  finishedInPeriod: sql.ref('finishedInPeriod'),
  finishedToDate: sql.ref('finishedToDate'),
};

function selectExecutions(tx: Sql, filter: ExecutionFilter & Sort<ExecutionSort>) {
  const counts = selectUses(tx, filter).select(['testId', 'code']).groupBy(['testId', 'code']);
  return tx
    .selectFrom(counts.as('counts'))
    .innerJoin('tests', 'tests.id', 'counts.testId')
    .innerJoin('customers', 'customers.id', 'tests.customerId')
    .select([
      sql<string>`tests.id || ':' || counts.code`.as('id'),
      sql<string>`listed_name(tests)`.as('testName'),
      'customers.name as customerName',
      'counts.code',
      'finishedInPeriod',
      'finishedToDate',
    ])
    .orderBy(sortedBy(filter, executionOrders))
    .orderBy('tests.id')
    .orderBy('counts.code');
}

export function pageExecutions(
  tx: Sql,
  query: ExecutionFilter & Paging & Sort<ExecutionSort>,
): Promise<Page<ExecutionRow>> {
  return readPage(selectExecutions(tx, query), query);
}

export function listExecutions(tx: Sql, filter: ExecutionFilter): Promise<ExecutionRow[]> {
  return selectExecutions(tx, { ...filter, sort: 'createdAt' }).execute();
}

export function listCustomersByName(tx: Sql, partnerId: string): Promise<{ id: string; name: string }[]> {
  return tx
    .selectFrom('customers')
    .select(['id', 'name'])
    .where('partnerId', '=', partnerId)
    .orderBy('name')
    .execute();
}
