import type { Reply } from '../../../contract/call.ts';
import type { invitationCalls, Mailing } from '../../../contract/invitations.ts';
import { isLoopback } from '../../../domain/examinees/links.ts';
import { deliveryStates } from '../../../domain/invitations/kinds.ts';
import { reminderTimes } from '../../../domain/invitations/timing.ts';
import { hasEnded } from '../../../domain/time/period.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { countByState, pageDeliveries } from './delivery-queries.ts';
import { findObstacle, findTestWithSender, loadSettings } from './mailed-test.ts';
import { upsertSettings } from './settings-queries.ts';

type ListDeliveries = typeof invitationCalls.listDeliveries;

export function getMailing(context: StaffContext, testId: string): Promise<Mailing> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTestWithSender(tx, testId));
    const settings = await loadSettings(tx, testId);
    const counted = await countByState(tx, testId);
    const counts = deliveryStates.map((state) => [
      state,
      counted.find((row) => row.state === state)?.count ?? 0,
    ]);
    const now = context.now();
    return {
      sendsMail: context.mailer !== null,
      isLoopback: isLoopback(context.settings.baseUrl),
      obstacle: await findObstacle(tx, test, now),
      hasEnded: hasEnded(test.endsAt, now),
      settings,
      nextReminders: reminderTimes(settings, test.endsAt)
        .filter((time) => time > now)
        .map(toTokyoIso),
      counts: Object.fromEntries(counts),
    };
  });
}

export function saveMailingSettings(
  context: StaffContext,
  testId: string,
  { expected, ...settings }: Body<typeof invitationCalls.saveMailingSettings>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const { partnerId, customerId } = test;
    await lockByName(tx, `mailing of ${testId}`);
    requireUnchanged(await loadSettings(tx, testId), expected);
    // Choosing a day that has passed sends nothing.
    await upsertSettings(tx, { ...settings, partnerId, customerId, testId, remindedUntil: context.now() });
    await context.audit(tx, aboutTest(test));
  });
}

export function listDeliveries(
  context: StaffContext,
  testId: string,
  filter: Query<ListDeliveries>,
): Promise<Reply<ListDeliveries>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const { items, total } = await pageDeliveries(tx, testId, filter);
    await context.audit(tx, { ...aboutTest(test), seatIds: items.map(({ id }) => id) });
    return { items: items.map((row) => ({ ...row, sentAt: row.sentAt && toTokyoIso(row.sentAt) })), total };
  });
}
