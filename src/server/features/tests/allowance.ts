import { invalidField } from '../../../contract/problems.ts';
import type { Allowance, testCalls } from '../../../contract/tests.ts';
import type { StaffContext } from '../../platform/context.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { changeAllowance, readAllowance } from './allowance-queries.ts';

export function getAllowance(context: StaffContext, customerId: string): Promise<Allowance> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const { total, used } = await readAllowance(tx, customerId);
    return { total, used, remaining: total - used };
  });
}

export function setAllowance(
  context: StaffContext,
  customerId: string,
  { total, expectedTotal }: Body<typeof testCalls.setAllowance>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await findCustomer(tx, customerId));
    await lockByName(tx, `allowance of ${customerId}`);
    requireUnchanged((await readAllowance(tx, customerId)).total, expectedTotal);
    if (!(await changeAllowance(tx, { partnerId, customerId }, { total }))) {
      const { used } = await readAllowance(tx, customerId);
      throw invalidField('total', `すでに${used}件が使われています。登録枠は${used}以上で入力してください。`);
    }
    await context.audit(tx, { partnerId, customerId });
  });
}
