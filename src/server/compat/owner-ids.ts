import type { User } from '../../contract/accounts.ts';
import type { Reply } from '../../contract/call.ts';
import { calls } from '../../contract/calls.ts';
import { Problem } from '../../contract/problems.ts';
import type { TestDetail } from '../../contract/tests.ts';
import type { AliasContext } from './alias.ts';
import type { Payload } from './payload.ts';

// The specification's requests carry the ids of a record's owners, such as `partner_id` beside `test_id`.
// These ids grant nothing. The loaders here only compare them with the record, and answer 404 on a mismatch.

/** The specification's user id: the company's id, or for an admin the account's. */
export function userIdOf({ id, partnerId, customerId }: User): string {
  return customerId ?? partnerId ?? id;
}

export function checkOwnerId(sent: Payload, name: string, ...actualIds: string[]): void {
  const id = sent.optionalId(name);
  if (id && !actualIds.includes(id)) throw new Problem('not_found');
}

export async function loadCustomer(
  { api, sent, user }: AliasContext,
  { id }: { id: string },
): Promise<Reply<typeof calls.getCustomer>> {
  const customer = await api.call(calls.getCustomer, { params: { id } });
  checkOwnerId(sent, 'partner_id', customer.partnerId);
  checkOwnerId(sent, 'customer_id', id);
  checkOwnerId(sent, 'user_id', id, customer.partnerId, userIdOf(user));
  return customer;
}

export async function loadTest(
  context: AliasContext,
  params = context.sent.id('test_id'),
): Promise<TestDetail> {
  const test = await context.api.call(calls.getTest, { params });
  await loadCustomer(context, { id: test.customerId });
  return test;
}
