import { sql } from 'kysely';
import type { Owner } from '../../../domain/access/tenants.ts';
import { lowStock } from '../../../domain/home/limits.ts';
import type { Sql } from '../../platform/database/tables.ts';

const count = sql<number>`count(*)`.as('count');
const sellable = sql<number>`purchased - reserved`;

export function listLowStock(
  tx: Sql,
  soldSince: Date,
  limit: number,
): Promise<{ partnerId: string; partnerName: string; code: string; count: number }[]> {
  const isStillSold = sql<boolean>`exists (
    select from licence_entries as entry
    where entry.partner_id = licence_stock.partner_id and entry.code = licence_stock.code
      and entry.kind = 'reserve' and entry.created_at >= ${soldSince}
  )`;
  return tx
    .selectFrom('licenceStock')
    .innerJoin('partners', 'partners.id', 'licenceStock.partnerId')
    .select(['partnerId', 'partners.name as partnerName', 'code', sellable.as('count')])
    .where(sellable, '<', lowStock.count)
    .where(sql<boolean>`(${sellable}) * 100 < purchased * ${lowStock.percent}`)
    .where(isStillSold)
    .orderBy(sellable)
    .orderBy('partners.name')
    .orderBy('code')
    .limit(limit)
    .execute();
}

export function countPendingApplications(tx: Sql, partnerId: string): Promise<{ count: number }> {
  return tx
    .selectFrom('applications')
    .select(count)
    .where('partnerId', '=', partnerId)
    .where('state', '=', 'pending')
    .executeTakeFirstOrThrow();
}

export function countDeclinedApplications(
  tx: Sql,
  customerId: string,
  since: Date,
): Promise<{ count: number }> {
  return tx
    .selectFrom('applications')
    .select(count)
    .where('customerId', '=', customerId)
    .where('state', '=', 'declined')
    .where('decidedAt', '>=', since)
    .executeTakeFirstOrThrow();
}

export function countUnopenedFiles(tx: Sql, { partnerId, customerId }: Owner): Promise<{ count: number }> {
  return tx
    .selectFrom('attachments')
    .select(count)
    .where(customerId ? 'customerId' : 'partnerId', '=', customerId ?? partnerId)
    .where('recipient', '=', customerId ? 'customer' : 'partner')
    .where('openedAt', 'is', null)
    .executeTakeFirstOrThrow();
}

export function countFailedMail(tx: Sql, since: Date): Promise<{ count: number }> {
  return tx
    .selectFrom('mails')
    .select(count)
    .where('state', '=', 'failed')
    .where('createdAt', '>=', since)
    .executeTakeFirstOrThrow();
}

/** Counts failed bulk jobs, except those that were cancelled, withdrawn or run again. */
export function countFailedBatches(tx: Sql, since: Date): Promise<{ count: number }> {
  return tx
    .selectFrom('reportBatches as batch')
    .select(count)
    .where('state', '=', 'failed')
    .where('failure', 'not in', ['cancelled', 'outdated'])
    .where('updatedAt', '>=', since)
    .where(sql<boolean>`position = (select max(position) from report_batches where test_id = batch.test_id)`)
    .executeTakeFirstOrThrow();
}

/** The accounts at which a sign-in has failed lately, the latest first. */
export async function listGuessedLoginIds(tx: Sql, since: Date, limit: number): Promise<string[]> {
  const accounts = await tx
    .selectFrom('auditEvents')
    .innerJoin('accounts', 'accounts.id', 'auditEvents.targetId')
    .select('accounts.loginId')
    .where('event', '=', 'account.signInFailed')
    .where('at', '>=', since)
    .groupBy('accounts.loginId')
    .orderBy((eb) => eb.fn.max('at'), 'desc')
    .limit(limit)
    .execute();
  return accounts.map(({ loginId }) => loginId);
}
