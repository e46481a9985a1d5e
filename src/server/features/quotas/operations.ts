import type { Page } from '../../../contract/paging.ts';
import { invalidField } from '../../../contract/problems.ts';
import type { CompanyQuotas, QuotaLimits, Quotas, quotaCalls } from '../../../contract/quotas.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import { defaultLimit, formatAmount, type QuotaKind, quotaKinds } from '../../../domain/quotas/quotas.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Query } from '../../platform/http/route.ts';
import { requireUnchanged } from '../../platform/record-checks.ts';
import { type NamedCompany, requireOwner } from '../companies/owners.ts';
import { pageCompanyQuotas, readLimit, readUse, writeLimit } from './queries.ts';

export function listQuotas(
  context: StaffContext,
  filter: Query<typeof quotaCalls.listQuotas>,
): Promise<Page<CompanyQuotas>> {
  return context.transaction((tx) => pageCompanyQuotas(tx, filter, context.now()));
}

export function getQuotas(context: StaffContext, company: NamedCompany): Promise<Quotas> {
  return context.transaction(async (tx) => {
    const owner = await requireOwner(tx, company);
    const quotas = [];
    for (const kind of quotaKinds) {
      const used = await readUse(tx, owner, kind, context.now());
      const limit = await readLimit(tx, owner, kind);
      quotas.push([kind, { used, limit, defaultLimit: defaultLimit(owner, kind) }]);
    }
    return Object.fromEntries(quotas);
  });
}

/** Refuses a customer's limit above its partner's, which would look raised but change nothing. */
async function requireWithinPartner(tx: Sql, owner: Owner, kind: QuotaKind, amount: number): Promise<void> {
  const ceiling = await readLimit(tx, { ...owner, customerId: null }, kind);
  if (amount <= ceiling) return;
  throw invalidField(
    kind,
    `パートナー全体の上限（${formatAmount(kind, ceiling)}）を超えています。先にパートナーの上限を引き上げてください。`,
  );
}

export function setQuotas(context: StaffContext, company: NamedCompany, limits: QuotaLimits): Promise<void> {
  return context.transaction(async (tx) => {
    const owner = await requireOwner(tx, company);
    await lockByName(tx, `limits of ${owner.customerId ?? owner.partnerId}`);
    const fields: QuotaKind[] = [];
    for (const kind of quotaKinds) {
      const amount = limits[kind];
      if (amount === undefined) continue;
      const before = await readLimit(tx, owner, kind);
      requireUnchanged(before, limits.expected?.[kind]);
      if (owner.customerId && amount !== null && amount > before) {
        await requireWithinPartner(tx, owner, kind, amount);
      }
      await writeLimit(tx, owner, kind, amount);
      if ((amount ?? defaultLimit(owner, kind)) !== before) fields.push(kind);
    }
    await context.audit(tx, { ...owner, fields });
  });
}
