import { makeActor } from '../../test-support/accounts.ts';
import type { MadeTest } from '../../test-support/factories.ts';
import type { TestApp } from '../../test-support/test-app.ts';
import { insertBatch, listFinishedSeatIds } from './queries.ts';
import { renderBatch } from './render.ts';

export async function endLiveBatches(app: TestApp, test: MadeTest) {
  await app.sql
    .updateTable('reportBatches')
    .set({ state: 'failed', failure: 'cancelled' })
    .where('testId', '=', test.id)
    .where('state', 'in', ['queued', 'running'])
    .execute();
}

/** A batch without its job, so that a test can run it when and how it likes. */
export async function queueByHand(app: TestApp, test: MadeTest, format = 'pdf', reports: string[] = []) {
  const tenant = { partnerId: test.customer.partner.id, customerId: test.customer.id };
  const actor = await makeActor(app, { ...tenant, role: 'customer', duty: 'owner' });
  const seatIds = await listFinishedSeatIds(app.sql, test.id);
  const now = app.services.now();
  await endLiveBatches(app, test);
  const { id } = await insertBatch(app.sql, {
    ...tenant,
    testId: test.id,
    accountId: actor.accountId,
    format,
    reports,
    seatIds,
    total: seatIds.length,
    createdAt: now,
    updatedAt: now,
  });

  const run = ({ services = {}, isLast = false } = {}) =>
    renderBatch(
      { ...app.services, ...services },
      { batchId: id, actor },
      { isLast, signal: new AbortController().signal },
    );
  return { id, run };
}
