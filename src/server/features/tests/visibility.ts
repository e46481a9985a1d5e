import { Problem } from '../../../contract/problems.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import { lockCustomer } from '../companies/queries.ts';
import { aboutTest, holdTest } from './operations.ts';
import { updateTest } from './queries.ts';

/** A hidden customer has no visible test. Until this transaction ends, nobody can hide or delete this one. */
export async function holdVisibleCustomer(tx: Sql, customerId: string): Promise<{ partnerId: string }> {
  const customer = found(await lockCustomer(tx, customerId, 'rely'));
  if (!customer.isVisible) throw new Problem('customer_hidden');
  return customer;
}

export function setTestVisibility(context: StaffContext, id: string, isVisible: boolean): Promise<void> {
  return context.transaction(async (tx) => {
    const test = await holdTest(tx, id);
    if (isVisible) await holdVisibleCustomer(tx, test.customerId);
    await updateTest(tx, id, { isVisible });
    await context.audit(tx, { ...aboutTest(test), fields: ['isVisible'] });
  });
}
