import type { Reply } from '../../../contract/call.ts';
import type { PartnerDetails, partnerCalls } from '../../../contract/partners.ts';
import { behaviourValueCode, defaultElementNames } from '../../../domain/instruments/elements.ts';
import { withStockCounts } from '../../../domain/licences/counts.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { changedFields, orNotFound, requireUnchanged, requireVersion } from '../../platform/record-checks.ts';
import { addFirstOwner, hashNewPassword } from '../accounts/operations.ts';
import { firstOwnerOf } from '../accounts/queries.ts';
import { findPartner, type Partner } from '../companies/queries.ts';
import { checkOrder } from '../instruments/operations.ts';
import { listCurrent } from '../instruments/queries.ts';
import { newestInStandardOrder } from '../instruments/standard-order.ts';
import { recordPurchases } from '../licences/ledger.ts';
import { listStock } from '../licences/queries.ts';
import { changeOwnerCredentials, followContact, liftOwnersLockOut } from './company-edit.ts';
import { insertPartner, lockPartner, pagePartners, updatePartner } from './queries.ts';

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
async function orderLicences(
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
    await addFirstOwner(tx, { partnerId: id, customerId: null }, partner, {
      loginId,
      passwordHash,
      createdAt,
    });
    await orderLicences(context, tx, id, { field: 'licences', quantities: licences });
    await context.audit(tx, { partnerId: id });
    return { id };
  });
}

/** The admin's edit, or the part of it that a partner may make itself. */
type Edit = Body<Calls['updatePartnerDetails']> & Partial<Body<Calls['updatePartner']>>;

export function getPartnerDetails(context: StaffContext, id: string): Promise<PartnerDetails> {
  return context.transaction(async (tx) => {
    const partner = orNotFound(await findPartner(tx, id));
    const owner = await firstOwnerOf(tx, { partnerId: id, customerId: null });
    await context.audit(tx, { partnerId: id });
    return { ...partner, owner, licences: await listStock(tx, id) };
  });
}

/** Checks that the purchased totals are as expected. Call it after the order, which locks the stock that it changed. */
async function requireTotals(tx: Sql, partnerId: string, totals: Record<string, number>): Promise<void> {
  const stock = await listStock(tx, partnerId);
  for (const [code, total] of Object.entries(totals)) {
    requireUnchanged(stock.find((row) => row.code === code)?.purchased ?? 0, total);
  }
}

export async function editPartner(context: StaffContext, id: string, edit: Edit): Promise<void> {
  const { licenceChanges = {}, licenceTotals = {}, ...details } = edit;
  const { version, loginId, expectedLoginId, password, ...fields } = details;
  const passwordHash = password ? await hashNewPassword(context, password) : undefined;
  const credentials = { loginId, expectedLoginId, passwordHash };

  await context.transaction(async (tx) => {
    const stored = orNotFound(await lockPartner(tx, id));
    requireVersion(stored, version);
    await updatePartner(tx, id, { ...fields, version: version + 1 });

    const company = { partnerId: id, customerId: null };
    await followContact(tx, company, stored, fields);
    const credentialFields = await changeOwnerCredentials(context, tx, company, credentials);
    const changed = [...changedFields(stored, fields), ...credentialFields];
    await orderLicences(context, tx, id, { field: 'licenceChanges', quantities: licenceChanges });
    await requireTotals(tx, id, licenceTotals);
    if (Object.values(licenceChanges).some((quantity) => quantity !== 0)) changed.push('licences');
    await context.audit(tx, { partnerId: id, fields: changed });
  });
  if (password) await liftOwnersLockOut(context, { partnerId: id });
}
