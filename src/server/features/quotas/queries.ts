import { type Insertable, type RawBuilder, sql } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { CompanyQuotas, QuotaSort } from '../../../contract/quotas.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import {
  type CountedKind,
  defaultLimit,
  defaultLimits,
  type QuotaKind,
} from '../../../domain/quotas/quotas.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

function isRowOf({ partnerId, customerId }: Owner): RawBuilder<boolean> {
  return sql`partner_id = ${partnerId} and customer_id is not distinct from ${customerId}`;
}

export async function readLimit(tx: Sql, owner: Owner, kind: QuotaKind): Promise<number> {
  const set = await tx
    .selectFrom('quotaLimits')
    .select('amount')
    .where(isRowOf(owner))
    .where('kind', '=', kind)
    .executeTakeFirst();
  return set?.amount ?? defaultLimit(owner, kind);
}

/** Sets a company's limit. An `amount` of null restores the default. */
export async function writeLimit(
  tx: Sql,
  owner: Owner,
  kind: QuotaKind,
  amount: number | null,
): Promise<void> {
  if (amount === null) {
    await tx.deleteFrom('quotaLimits').where(isRowOf(owner)).where('kind', '=', kind).execute();
    return;
  }
  await tx
    .insertInto('quotaLimits')
    .values({ ...owner, kind, amount })
    .onConflict((conflict) => conflict.columns(['partnerId', 'customerId', 'kind']).doUpdateSet({ amount }))
    .execute();
}

function usesOf(tx: Sql, { partnerId, customerId }: Owner, kind: CountedKind, now: Date) {
  return tx
    .selectFrom('quotaUses')
    .where((eb) => eb.and({ partnerId, kind, customerId: customerId ?? undefined }))
    .where('expiresAt', '>', now);
}

/** A partner's use includes its customers'. */
export async function readUse(tx: Sql, owner: Owner, kind: CountedKind, now: Date): Promise<number> {
  const query = owner.customerId
    ? usesOf(tx, owner, kind, now).select(sql<number>`coalesce(sum(amount), 0)::bigint`.as('used'))
    : tx.selectNoFrom(sql<number>`partner_quota_use(${owner.partnerId}, ${kind}, ${now})`.as('used'));
  return (await query.executeTakeFirstOrThrow()).used;
}

export async function findNextFileExpiry(tx: Sql, owner: Owner, now: Date): Promise<Date | null> {
  const { expiresAt } = await usesOf(tx, owner, 'storage', now)
    .select(sql<Date | null>`nullif(min(expires_at), 'infinity')`.as('expiresAt'))
    .executeTakeFirstOrThrow();
  return expiresAt;
}

export async function insertDailyCount(tx: Sql, count: Insertable<Tables['dailyCounts']>): Promise<void> {
  await tx.insertInto('dailyCounts').values(count).execute();
}

export async function deleteExpiredCounts(db: Sql, now: Date): Promise<void> {
  await db.deleteFrom('dailyCounts').where('expiresAt', '<=', now).execute();
}

export async function wasMailedSince(
  tx: Sql,
  partnerId: string,
  address: string,
  since: Date,
): Promise<boolean> {
  const mail = await tx
    .selectFrom('mails')
    .select('id')
    .where('createdAt', '>=', since)
    .where('partnerId', '=', partnerId)
    .where('recipient', '=', address)
    .limit(1)
    .executeTakeFirst();
  return mail !== undefined;
}

/** `fullness` is the largest share that the company uses of any of its limits. */
function companiesWithQuotas(now: Date): RawBuilder<CompanyQuotas & { fullness: number }> {
  return sql`(
    with company as (
      select id, 'partner' as kind, name, name as partner_name from partners
      union all
      select customers.id, 'customer', customers.name, partners.name
      from customers join partners on partners.id = customers.partner_id
    ), uses as (
      select coalesce(customer_id, partner_id) as id, kind, sum(amount) as used
      from quota_uses
      where expires_at > ${now}
      group by grouping sets ((partner_id, kind), (customer_id, kind))
    ), quota as (
      select company.*, standard.key as quota_kind, standard.value::bigint as default_limit,
        coalesce(quota_limits.amount, standard.value::bigint) as "limit", coalesce(used, 0) as used
      from company
      cross join jsonb_each_text(${JSON.stringify(defaultLimits)}::jsonb -> company.kind) as standard
      left join quota_limits
        on coalesce(customer_id, partner_id) = company.id and quota_limits.kind = standard.key
      left join uses on uses.id = company.id and uses.kind = standard.key
    )
    select id, kind, name, partner_name, max(used / greatest("limit", 1)) as fullness,
      jsonb_object_agg(
        quota_kind, jsonb_build_object('used', used, 'limit', "limit", 'defaultLimit', default_limit)
      ) as quotas
    from quota
    group by id, kind, name, partner_name
  )`;
}

const usedOf = (kind: QuotaKind): RawBuilder<number> => sql`(quotas -> ${kind}::text ->> 'used')::numeric`;

const orders = {
  headroom: sql`1 - fullness`,
  name: nameOrder('name'),
  storage: usedOf('storage'),
  examineeMails: usedOf('examineeMails'),
  sampleMails: usedOf('sampleMails'),
  noticeMails: usedOf('noticeMails'),
};

export function pageCompanyQuotas(
  tx: Sql,
  { search, ...view }: Paging & Sort<QuotaSort> & { search: string },
  now: Date,
): Promise<Page<CompanyQuotas>> {
  const companies = tx
    .selectFrom(companiesWithQuotas(now).as('company'))
    .select(['id', 'kind', 'name', 'partnerName', 'quotas'])
    .where(contains(search, 'name', 'partnerName'))
    .orderBy(sortedBy(view, orders))
    .orderBy('partnerName')
    .orderBy('kind', 'desc')
    .orderBy('name')
    .orderBy('id');
  return readPage(companies, view);
}
