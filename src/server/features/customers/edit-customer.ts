import type { CustomerDetails, customerCalls } from '../../../contract/customers.ts';
import { Problem } from '../../../contract/problems.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { changedFields, orNotFound, requireVersion } from '../../platform/record-checks.ts';
import { hashNewPassword } from '../accounts/operations.ts';
import { firstOwnerOf } from '../accounts/queries.ts';
import { deleteSessionsOfCustomer } from '../accounts/session-queries.ts';
import { findCustomer, lockCustomer } from '../companies/queries.ts';
import { removeFilesOf } from '../files/operations.ts';
import { changeOwnerCredentials, followContact, liftOwnersLockOut } from '../partners/company-edit.ts';
import { countTests, deleteCustomer, updateCustomer } from './queries.ts';

export function getCustomerDetails(context: StaffContext, id: string): Promise<CustomerDetails> {
  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, id));
    const company = { partnerId: customer.partnerId, customerId: id };
    await context.audit(tx, company);
    return { ...customer, owner: await firstOwnerOf(tx, company) };
  });
}

async function prepareToHide(tx: Sql, id: string): Promise<void> {
  const { visible } = await countTests(tx, id);
  if (visible > 0) throw new Problem('customer_has_visible_tests', { count: visible });
  await deleteSessionsOfCustomer(tx, id);
}

export async function editCustomer(
  context: StaffContext,
  id: string,
  { version, loginId, expectedLoginId, password, ...fields }: Body<typeof customerCalls.updateCustomer>,
): Promise<void> {
  const passwordHash = password ? await hashNewPassword(context, password) : undefined;
  const credentials = { loginId, expectedLoginId, passwordHash };

  await context.transaction(async (tx) => {
    const stored = orNotFound(await lockCustomer(tx, id, 'edit'));
    requireVersion(stored, version);
    if (stored.isVisible && !fields.isVisible) await prepareToHide(tx, id);
    await updateCustomer(tx, id, { ...fields, version: version + 1 });

    const company = { partnerId: stored.partnerId, customerId: id };
    await followContact(tx, company, stored, fields);
    const credentialFields = await changeOwnerCredentials(context, tx, company, credentials);
    await context.audit(tx, { ...company, fields: [...changedFields(stored, fields), ...credentialFields] });
  });
  if (password) await liftOwnersLockOut(context, { customerId: id });
}

/** Deletes a customer. One with tests can only be hidden, because the ledger and the results refer to its tests. */
export function removeCustomer(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await lockCustomer(tx, id, 'delete'));
    const { all } = await countTests(tx, id);
    if (all > 0) throw new Problem('customer_has_tests', { count: all });

    await removeFilesOf(context, tx, id);
    await deleteCustomer(tx, id);
    await context.audit(tx, { partnerId, customerId: id });
  });
}
