import { randomUUID } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import type { mailCalls } from '../../../contract/mail.ts';
import type { Lane, MailState, Priority } from '../../../domain/mail/states.ts';
import { dayMs } from '../../../domain/time/durations.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';
import { findHeldMail, insertMail, listMailProgress, pageMails } from './queries.ts';

// A job only wakes a sender. The table holds what is to be sent and when, so a job needs no retries.
export const urgentQueue: Queue = { name: 'mail.deliver', retries: 0 };
export const ordinaryQueue: Queue = { name: 'mail.deliverBulk', retries: 0 };

const defaultLifeMs = 7 * dayMs;

interface NewMail {
  /** A second mail with the same id breaks the constraint `mails_pkey`. */
  id?: string;
  /** `urgent` is for mail that someone sits waiting for, and whose text no tenant can write. */
  priority?: Priority;
  to: string;
  subject: string;
  /** Plain text. We send no HTML, so nobody's name can become markup. */
  text: string;
  /** After this time the mail is not sent, and it leaves the outbox. */
  expiresAt?: Date;
  /** The tenant and seat that the mail concerns. Staff other than admins can write only their own tenant's mail. */
  about?: { partnerId: string; customerId?: string | null; seatId?: string };
}

export function wakeSender(services: Services, tx: Sql, lane: Lane): Promise<void> {
  return services.jobs.enqueue(tx, lane === 'urgent' ? urgentQueue : ordinaryQueue, {});
}

/** Stores a mail without waking a sender. To queue many mails, call `wakeSender` once after the last. */
export async function storeMail(services: Services, tx: Sql, mail: NewMail): Promise<MailState> {
  const { id = randomUUID(), priority, about } = mail;
  const createdAt = services.now();
  const state = services.mailer ? 'queued' : 'outbox';
  await insertMail(tx, {
    ...about,
    id,
    priority,
    tenantId: about?.customerId ?? about?.partnerId,
    recipient: mail.to,
    subject: mail.subject,
    body: mail.text,
    state,
    createdAt,
    expiresAt: mail.expiresAt ?? new Date(createdAt.getTime() + defaultLifeMs),
  });
  return state;
}

/** The mail exists only if `tx` commits. Without a mail server it goes to the outbox: tell the user so. */
export async function queueMail(services: Services, tx: Sql, mail: NewMail): Promise<MailState> {
  const state = await storeMail(services, tx, mail);
  if (state === 'queued') await wakeSender(services, tx, mail.priority === 'urgent' ? 'urgent' : 'ordinary');
  return state;
}

type ListMails = typeof mailCalls.listMails;

export function listMails(context: StaffContext, filter: Query<ListMails>): Promise<Reply<ListMails>> {
  return context.transaction(async (tx) => {
    const { items, total } = await pageMails(tx, filter, context.now());
    await context.audit(tx, { seatIds: items.flatMap((mail) => mail.seatId ?? []) });
    return {
      items: items.map((mail) => ({
        ...mail,
        body: mail.state === 'outbox' ? mail.body : null,
        createdAt: toTokyoIso(mail.createdAt),
        expiresAt: toTokyoIso(mail.expiresAt),
      })),
      total,
      sendsMail: context.mailer !== null,
      held: (await findHeldMail(tx)) ?? null,
    };
  });
}

export function getMailProgress(
  context: StaffContext,
  ids: string[],
): Promise<Reply<typeof mailCalls.getMailProgress>> {
  return context.transaction(async (tx) => ({
    items: await listMailProgress(tx, ids),
    held: (await findHeldMail(tx)) ?? null,
  }));
}

export function sendTestMail(context: StaffContext, to: string): Promise<{ state: MailState }> {
  return context.transaction(async (tx) => {
    const state = await queueMail(context, tx, {
      priority: 'urgent',
      to,
      subject: 'テストメール',
      text: `${context.settings.baseUrl} からのテストメールです。\nこのメールが届いていれば、メールの設定は正しく行われています。\n`,
    });
    await context.audit(tx, {});
    return { state };
  });
}
