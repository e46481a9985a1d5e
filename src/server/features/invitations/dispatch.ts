import { shownNames } from '../../../domain/examinees/person.ts';
import { type LanguageChoice, type MailLanguage, mailLanguages } from '../../../domain/invitations/kinds.ts';
import {
  carriesLink,
  fillTemplate,
  joinMails,
  type Template,
} from '../../../domain/invitations/templates.ts';
import { isStillDue } from '../../../domain/invitations/timing.ts';
import type { MailState } from '../../../domain/mail/states.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { handOutLinks } from '../examinees/links.ts';
import { storeMail, wakeSender } from '../mail/operations.ts';
import { findTestWithSender, loadSettings, loadTemplates, placeholderValuesOf } from './mailed-test.ts';
import { findMessage } from './message-queries.ts';
import {
  type Addressee,
  listPendingMails,
  lockAddressees,
  type PendingMail,
  setSeatMailState,
} from './sending-queries.ts';

export const dispatchQueue: Queue<{ testId: string }> = { name: 'invitations.dispatch', retries: 12 };

// A batch is small, because it holds its seats' locks and, on the embedded database, the only connection.
const batchSize = 25;

/** Someone who has been through the first exam pages has shown which language they read. */
function languagesFor(seat: Addressee, choice: LanguageChoice): readonly MailLanguage[] {
  if (seat.consentedAt) return [seat.language];
  return choice === 'both' ? mailLanguages : [choice];
}

type Writer = (mail: PendingMail, seat: Addressee) => Promise<MailState>;

async function prepareWriter(
  services: Services,
  tx: Sql,
  testId: string,
  mails: PendingMail[],
): Promise<Writer> {
  const test = await findTestWithSender(tx, testId);
  if (!test) return async () => 'withdrawn';
  const { language: choice } = await loadSettings(tx, testId);
  const templateOf = await loadTemplates(tx, testId);
  const linked = mails.filter(({ kind }) => carriesLink(kind)).map(({ seatId }) => seatId);
  const links = await handOutLinks(services, tx, test, linked);
  const messages = new Map<string | null, Template | undefined>();
  for (const id of new Set(mails.flatMap(({ messageId }) => messageId ?? []))) {
    messages.set(id, await findMessage(tx, { id }));
  }

  return async ({ id, kind, messageId, isCurrent }, seat) => {
    const { status, personalDeadline } = seat;
    const isDue = isStillDue({ ...test, kind, isCurrent, status, personalDeadline }, services.now());
    if (!isDue || !seat.email) return 'withdrawn';

    const link = links.find(({ seatId }) => seatId === seat.id)?.url ?? '';
    const values = placeholderValuesOf(test, { ...seat, ...shownNames(seat) }, link);
    const { subject, body } =
      kind === 'message'
        ? fillTemplate(orNotFound(messages.get(messageId)), values, 'ja')
        : joinMails(
            languagesFor(seat, choice).map((language) =>
              fillTemplate(templateOf(kind, language), values, language),
            ),
          );
    const about = { partnerId: seat.partnerId, customerId: seat.customerId, seatId: seat.id };
    return storeMail(services, tx, {
      id,
      to: seat.email,
      subject,
      text: body,
      about,
      priority: kind === 'completion' ? 'normal' : 'bulk',
    });
  };
}

/** Writes one batch of a test's pending mails and enqueues itself again, so that other tests get a turn in between. */
export function dispatchMails(services: Services, { testId }: { testId: string }): Promise<void> {
  return system(services).transaction(async (tx) => {
    const seats = await lockAddressees(tx, testId, batchSize);
    if (seats.length === 0) return;
    const seatIds = seats.map(({ id }) => id);
    const mails = await listPendingMails(tx, seatIds);
    const write = await prepareWriter(services, tx, testId, mails);

    for (const seat of seats) {
      for (const mail of mails.filter(({ seatId }) => seatId === seat.id)) {
        await setSeatMailState(tx, mail.id, await write(mail, seat));
      }
    }
    await wakeSender(services, tx, 'ordinary');
    await services.jobs.enqueue(tx, dispatchQueue, { testId });
  });
}
