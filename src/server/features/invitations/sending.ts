import type { Reply } from '../../../contract/call.ts';
import type { Audience, invitationCalls } from '../../../contract/invitations.ts';
import { Problem } from '../../../contract/problems.ts';
import { isLoopback } from '../../../domain/examinees/links.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { checkMails, countMails } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import { countDueSeats, insertDueMails, type Occasion, type Recipients } from './audience-queries.ts';
import { dispatchQueue } from './dispatch.ts';
import { findObstacle, findTestWithSender } from './mailed-test.ts';

type MailExaminees = typeof invitationCalls.mailExaminees;

function occasionOf(services: Services, testId: string, audience: Recipients): Occasion {
  return { ...audience, testId, sendsMail: services.mailer !== null, now: services.now() };
}

/**
 * Records who is to get a mail, in one statement however many they are. A job writes the mails.
 * A mailing that would pass the day's quota is refused whole.
 */
export async function beginMailing(
  services: Services,
  tx: Sql,
  testId: string,
  audience: Recipients,
): Promise<string[]> {
  const test = orNotFound(await findTest(tx, testId));
  const occasion = occasionOf(services, testId, audience);
  await checkMails(services, tx, test, 'examineeMails', await countDueSeats(tx, occasion));
  const seatIds = await insertDueMails(tx, occasion);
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
    return { total: await countDueSeats(tx, occasionOf(context, testId, audience)) };
  });
}

export function mailExaminees(
  context: StaffContext,
  testId: string,
  { allowsLoopback, ...audience }: Body<MailExaminees>,
): Promise<Reply<MailExaminees>> {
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
