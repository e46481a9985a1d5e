import { createHash } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import type { AddressedMessage, MessageRecipients, messageCalls } from '../../../contract/mail-messages.ts';
import { Problem } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import { shownNames, type Verdict } from '../../../domain/examinees/person.ts';
import { messageStates } from '../../../domain/invitations/kinds.ts';
import type { Template } from '../../../domain/invitations/templates.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireSameHolders } from '../examinees/holders.ts';
import { lockSeats } from '../examinees/queries.ts';
import { countMails } from '../quotas/enforcement.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { dispatchQueue } from './dispatch.ts';
import { findObstacle, findTestWithSender } from './mailed-test.ts';
import {
  type ChosenSeat,
  countRecipientsByState,
  findMessage,
  insertMessage,
  insertMessageMails,
  listChosenSeats,
  listWaitingSeatIds,
  pageMessages,
  pageRecipients,
  readMessageStates,
  withdrawMessageMails,
} from './message-queries.ts';
import { toDelivery } from './operations.ts';
import { lockMailings } from './sending-queries.ts';

type Calls = typeof messageCalls;
type Standing = 'due' | 'noAddress' | 'alreadySent' | 'undelivered';

const maxNamed = 10;

function digestOf({ subject, body }: Template): string {
  return createHash('sha256')
    .update(JSON.stringify([subject, body]))
    .digest('hex');
}

/** Tells whether a person is to get the text, from what became of the same text before. */
async function loadStandings(
  context: StaffContext,
  tx: Sql,
  messageId: string | undefined,
  { includesUndelivered }: AddressedMessage,
): Promise<(seat: ChosenSeat) => Standing> {
  const states = messageId ? await readMessageStates(tx, messageId) : undefined;
  return ({ id, email }) => {
    if (!email) return 'noAddress';
    const state = states?.get(id);
    // Outbox mail reached nobody, so it stops counting once there is a mail server.
    if (!state || state === 'withdrawn' || (state === 'outbox' && context.mailer)) return 'due';
    if (state !== 'refused' && state !== 'failed') return 'alreadySent';
    return includesUndelivered ? 'due' : 'undelivered';
  };
}

export function countMessageRecipients(
  context: StaffContext,
  testId: string,
  message: AddressedMessage,
): Promise<MessageRecipients> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const earlier = await findMessage(tx, { testId, digest: digestOf(message) });
    const standingOf = await loadStandings(context, tx, earlier?.id, message);
    const seats = await listChosenSeats(tx, testId, message.examineeIds, { isLocked: false });

    const those = (standing: Standing): ChosenSeat[] => seats.filter((seat) => standingOf(seat) === standing);
    const due = those('due');
    const judged = (verdict: Verdict): number => due.filter((seat) => seat.verdict === verdict).length;
    const unaddressed = those('noAddress').slice(0, maxNamed);
    await context.audit(tx, { ...aboutTest(test), seatIds: unaddressed.map(({ id }) => id) });
    return {
      unaddressed: unaddressed.map((seat) => ({ ...seat, ...shownNames(seat) })),
      total: due.length,
      noAddress: those('noAddress').length,
      alreadySent: those('alreadySent').length,
      undelivered: those('undelivered').length,
      verdicts: can(context.actor, 'examinees.read')
        ? { passed: judged(1), failed: judged(2), undecided: judged(0) }
        : null,
    };
  });
}

export function sendMessage(
  context: StaffContext,
  testId: string,
  { asOf, ...message }: Body<Calls['sendMessage']>,
): Promise<Reply<Calls['sendMessage']>> {
  return context.transaction(async (tx) => {
    // An erasure locks the test too, so it cannot delete a text that is gaining recipients.
    await lockLiveTest(tx, testId);
    await lockMailings(tx, testId);
    const test = orNotFound(await findTestWithSender(tx, testId));
    if ((await findObstacle(tx, test, context.now())) === 'hidden') throw new Problem('mailing_hidden');
    const seats = await listChosenSeats(tx, testId, message.examineeIds, { isLocked: true });
    requireSameHolders(seats, asOf);

    const digest = digestOf(message);
    let stored: { id: string } | undefined = await findMessage(tx, { testId, digest });
    const standingOf = await loadStandings(context, tx, stored?.id, message);
    const seatIds = seats.filter((seat) => standingOf(seat) === 'due').map(({ id }) => id);
    if (seatIds.length > 0) {
      await countMails(context, tx, test, 'examineeMails', seatIds.length);
      const { subject, body } = message;
      stored ??= await insertMessage(tx, {
        ...aboutTest(test),
        digest,
        subject,
        body,
        createdAt: context.now(),
      });
      await insertMessageMails(tx, stored.id, seatIds, context.now());
      await context.jobs.enqueue(tx, dispatchQueue, { testId });
    }
    await context.audit(tx, { ...aboutTest(test), seatIds, targetId: stored?.id });
    return { total: seatIds.length, sendsMail: context.mailer !== null };
  });
}

export function listMessages(
  context: StaffContext,
  testId: string,
  query: Query<Calls['listMessages']>,
): Promise<Reply<Calls['listMessages']>> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    const { items: messages, total } = await pageMessages(tx, testId, query);
    const ids = messages.map(({ id }) => id);
    const counted = await countRecipientsByState(tx, testId, ids);
    const items = messages.map((message) => {
      const own = counted.filter(({ messageId }) => messageId === message.id);
      const counts = messageStates.map((state) => [
        state,
        own.find((row) => row.state === state)?.count ?? 0,
      ]);
      return { ...message, createdAt: toTokyoIso(message.createdAt), counts: Object.fromEntries(counts) };
    });
    return { items, total };
  });
}

export function listMessageDeliveries(
  context: StaffContext,
  id: string,
  filter: Query<Calls['listMessageDeliveries']>,
): Promise<Reply<Calls['listMessageDeliveries']>> {
  return context.transaction(async (tx) => {
    const message = orNotFound(await findMessage(tx, { id }));
    const { items, total } = await pageRecipients(tx, message, filter);
    const { partnerId, customerId, testId } = message;
    await context.audit(tx, {
      partnerId,
      customerId,
      testId,
      seatIds: items.map((row) => row.id),
      targetId: id,
    });
    return { items: items.map(toDelivery), total };
  });
}

export function stopMessage(context: StaffContext, id: string): Promise<{ total: number }> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId, testId } = orNotFound(await findMessage(tx, { id }));
    const seatIds = await listWaitingSeatIds(tx, id);
    // The job that writes a mail holds its seat's lock, and would otherwise queue what was just withdrawn.
    await lockSeats(tx, seatIds);
    const total = await withdrawMessageMails(tx, id, seatIds);
    await context.audit(tx, { partnerId, customerId, testId, seatIds, targetId: id });
    return { total };
  });
}
