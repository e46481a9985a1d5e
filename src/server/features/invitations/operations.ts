import type { Reply } from '../../../contract/call.ts';
import type { Audience, invitationCalls, Mailing } from '../../../contract/invitations.ts';
import { Problem } from '../../../contract/problems.ts';
import { isLoopback } from '../../../domain/examinees/links.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { deliveryStates } from '../../../domain/invitations/kinds.ts';
import { reminderTimes } from '../../../domain/invitations/timing.ts';
import { hasEnded } from '../../../domain/time/period.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { findDelay } from '../mail/delivery.ts';
import { checkMails, countMails } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { countByState, pageDeliveries } from './delivery-queries.ts';
import { dispatchQueue } from './dispatch.ts';
import { findObstacle, findTestWithSender, loadSettings } from './mailed-test.ts';
import {
  countDueSeats,
  insertDueMails,
  lockMailings,
  type MailingScope,
  type Recipients,
} from './sending-queries.ts';
import { upsertSettings } from './settings-queries.ts';

type Calls = typeof invitationCalls;

export async function getMailing(context: StaffContext, testId: string): Promise<Mailing> {
  const { customerId, ...mailing } = await context.transaction(async (tx) => {
    const test = orNotFound(await findTestWithSender(tx, testId));
    const settings = await loadSettings(tx, testId);
    const counted = await countByState(tx, testId);
    const counts = deliveryStates.map((state) => [
      state,
      counted.find((row) => row.state === state)?.count ?? 0,
    ]);
    const now = context.now();
    return {
      customerId: test.customerId,
      sendsMail: context.mailer !== null,
      mailsPerMinute: context.settings.mailPerMinute,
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
  const delay = await findDelay(context, customerId);
  return { ...mailing, delay: delay ? { ...delay, retryAt: toTokyoIso(delay.retryAt) } : null };
}

export function saveMailingSettings(
  context: StaffContext,
  testId: string,
  { expected, ...settings }: Body<Calls['saveMailingSettings']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    await lockByName(tx, `mailing of ${testId}`);
    requireUnchanged(await loadSettings(tx, testId), expected);
    // `remindedUntil` moves to now, so that choosing a day that has passed sends nothing.
    await upsertSettings(tx, { ...settings, ...aboutTest(test), remindedUntil: context.now() });
    await context.audit(tx, aboutTest(test));
  });
}

type Names = ReturnType<typeof shownNames>;

/** A row of either list of deliveries: the invitations', or a message's. */
export function toDelivery<Row extends Parameters<typeof shownNames>[0] & { sentAt: Date | null }>(
  row: Row,
): Omit<Row, 'sentAt'> & Names & { sentAt: string | null } {
  return { ...row, ...shownNames(row), sentAt: row.sentAt && toTokyoIso(row.sentAt) };
}

export function listDeliveries(
  context: StaffContext,
  testId: string,
  filter: Query<Calls['listDeliveries']>,
): Promise<Reply<Calls['listDeliveries']>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const { items, total } = await pageDeliveries(tx, testId, filter);
    await context.audit(tx, { ...aboutTest(test), seatIds: items.map(({ id }) => id) });
    return { items: items.map(toDelivery), total };
  });
}

function scopeOf(services: Services, testId: string, audience: Recipients): MailingScope {
  return { ...audience, testId, sendsMail: services.mailer !== null, now: services.now() };
}

/** Records who is to get a mail, for a job to write. A mailing that would pass the day's quota is refused whole. */
export async function beginMailing(
  services: Services,
  tx: Sql,
  testId: string,
  audience: Recipients,
): Promise<string[]> {
  const test = orNotFound(await findTest(tx, testId));
  await lockMailings(tx, testId);
  const scope = scopeOf(services, testId, audience);
  await checkMails(services, tx, test, 'examineeMails', await countDueSeats(tx, scope));
  const seatIds = await insertDueMails(tx, scope);
  await countMails(services, tx, test, 'examineeMails', seatIds.length);
  await services.jobs.enqueue(tx, dispatchQueue, { testId });
  return seatIds;
}

export function countRecipients(
  context: StaffContext,
  testId: string,
  audience: Audience,
): Promise<{ total: number }> {
  return context.transaction(async (tx) => {
    await context.audit(tx, aboutTest(orNotFound(await findTest(tx, testId))));
    return { total: await countDueSeats(tx, scopeOf(context, testId, audience)) };
  });
}

export function mailExaminees(
  context: StaffContext,
  testId: string,
  { allowsLoopback, ...audience }: Body<Calls['mailExaminees']>,
): Promise<Reply<Calls['mailExaminees']>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTestWithSender(tx, testId));
    const obstacle = await findObstacle(tx, test, context.now());
    if (obstacle) throw new Problem(`mailing_${obstacle}`);
    if (isLoopback(context.settings.baseUrl) && !allowsLoopback) throw new Problem('link_is_loopback');

    const seatIds = await beginMailing(context, tx, testId, audience);
    await context.audit(tx, { ...aboutTest(test), seatIds, fields: [audience.kind] });
    return { total: seatIds.length, sendsMail: context.mailer !== null };
  });
}
