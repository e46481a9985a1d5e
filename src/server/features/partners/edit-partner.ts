import type { PartnerDetails, partnerCalls } from '../../../contract/partners.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { changedFields, orNotFound, requireUnchanged, requireVersion } from '../../platform/record-checks.ts';
import { firstOwnerOf } from '../accounts/operations.ts';
import { findPartner } from '../companies/queries.ts';
import { listStock } from '../licences/queries.ts';
import {
  changeOwnerCredentials,
  followContact,
  liftOwnersLockOut,
  prepareCredentials,
} from './company-edit.ts';
import { orderLicences } from './operations.ts';
import { lockPartner, updatePartner } from './queries.ts';

type Calls = typeof partnerCalls;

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
  const {
    version,
    loginId,
    expectedLoginId,
    password,
    licenceChanges = {},
    licenceTotals = {},
    ...fields
  } = edit;
  const credentials = await prepareCredentials(context, { loginId, expectedLoginId, password });

  await context.transaction(async (tx) => {
    const stored = orNotFound(await lockPartner(tx, id));
    requireVersion(stored, version);
    await updatePartner(tx, id, { ...fields, version: version + 1 });

    const company = { partnerId: id, customerId: null };
    await followContact(tx, company, stored, fields);
    const changed = [
      ...changedFields(stored, fields),
      ...(await changeOwnerCredentials(context, tx, company, credentials)),
    ];
    await orderLicences(context, tx, id, { field: 'licenceChanges', quantities: licenceChanges });
    await requireTotals(tx, id, licenceTotals);
    if (Object.values(licenceChanges).some((quantity) => quantity !== 0)) changed.push('licences');
    await context.audit(tx, { partnerId: id, fields: changed });
  });
  if (password) await liftOwnersLockOut(context, { partnerId: id });
}
