import { calls } from '../../../contract/calls.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import type { Tenant } from '../../test-support/tenants.ts';
import type { TestApp } from '../../test-support/test-app.ts';
import { readToday } from './list-queries.ts';

/** A day counted from the database's today. The app's clock, which tests set, has no say in an interviewer's reach. */
export async function dayFromToday(app: TestApp, days = 0): Promise<string> {
  return addDays(await readToday(app.sql), days);
}

export function makeInterviewer(app: TestApp, { partner, customer }: Tenant): Promise<Actor> {
  return makeActor(app, { partnerId: partner.id, customerId: customer.id, role: 'customer', duty: 'viewer' });
}

/** Assigns one person through the API, and gives the interview with its interviewer's client. */
export async function makeInterview(
  app: TestApp,
  { customer, examinee }: Tenant,
  actor: Actor,
  { days = 0, examineeId = examinee.id } = {},
) {
  const { accountId } = actor;
  const date = await dayFromToday(app, days);
  const body = { accountId, examineeIds: [examineeId], date };
  await app.admin.call(calls.assignInterviews, { params: customer, body });
  const { items } = await app.admin.call(calls.listInterviews, {
    params: customer,
    query: { accountId, date },
  });
  const { id } = items.find((item) => item.examineeId === examineeId);
  return { id, date, client: await clientOf(app, actor) };
}
