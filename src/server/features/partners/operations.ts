import type { Reply } from '../../../contract/call.ts';
import type { partnerCalls } from '../../../contract/partners.ts';
import { behaviourValueCode, defaultElementNames } from '../../../domain/instruments/elements.ts';
import { withStockCounts } from '../../../domain/licences/counts.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { addAccount, hashNewPassword } from '../accounts/operations.ts';
import { findPartner, type Partner } from '../companies/queries.ts';
import { checkOrder } from '../instruments/operations.ts';
import { listCurrent } from '../instruments/queries.ts';
import { newestInStandardOrder } from '../instruments/standard-order.ts';
import { recordPurchases } from '../licences/ledger.ts';
import { insertPartner, pagePartners } from './queries.ts';

type Calls = typeof partnerCalls;

export async function listPartners(
  context: StaffContext,
  filter: Query<Calls['listPartners']>,
): Promise<Reply<Calls['listPartners']>> {
  const { items, total } = await context.transaction((tx) => pagePartners(tx, filter));
  return { items: items.map(withStockCounts), total };
}

export async function getPartner(context: StaffContext, id: string): Promise<Partner> {
  return orNotFound(await context.transaction((tx) => findPartner(tx, id)));
}

export async function listElements(context: StaffContext): Promise<{ names: string[] }> {
  const pack = await context.transaction((tx) => newestInStandardOrder(tx, behaviourValueCode));
  return { names: defaultElementNames(pack) };
}

/** Records the quantities, by instrument code, that an input holds in `field`. */
export async function orderLicences(
  context: StaffContext,
  tx: Sql,
  partnerId: string,
  { field, quantities }: { field: string; quantities: Record<string, number> },
): Promise<void> {
  const orders = Object.entries(quantities).map(([code, quantity]) => ({ code, quantity }));
  const catalogue = await listCurrent(tx);
  for (const order of orders) checkOrder(catalogue, order, `${field}.${order.code}`);
  await recordPurchases(context, tx, partnerId, orders);
}

export async function createPartner(
  context: StaffContext,
  input: Body<Calls['createPartner']>,
): Promise<{ id: string }> {
  const { loginId, password, licences, ...partner } = input;
  const passwordHash = await hashNewPassword(context, password);
  const createdAt = context.now();

  return context.transaction(async (tx) => {
    const { id } = await insertPartner(tx, { ...partner, createdAt });
    await addAccount(tx, {
      role: 'partner',
      duty: 'owner',
      partnerId: id,
      loginId,
      passwordHash,
      name: partner.contactName,
      email: partner.contactEmail,
      createdAt,
    });
    await orderLicences(context, tx, id, { field: 'licences', quantities: licences });
    await context.audit(tx, { partnerId: id });
    return { id };
  });
}
