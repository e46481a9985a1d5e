import { z } from 'zod';
import { seatStatuses } from '../domain/examinees/status.ts';
import {
  deliveryStates,
  languageChoices,
  mailKinds,
  mailLanguages,
  type SentKind,
  sentKinds,
} from '../domain/invitations/kinds.ts';
import { type Template, templateFault } from '../domain/invitations/templates.ts';
import { mailingObstacles } from '../domain/invitations/timing.ts';
import { mailFailures } from '../domain/mail/states.ts';
import { defineCalls } from './call.ts';
import { delivery } from './delivery.ts';
import { email, examineeIds, flag, oneOf, requiredLongText, requiredText } from './fields.ts';
import { pageOf, pagingFields } from './paging.ts';

export const mailTextFields = { subject: requiredText('件名', 200), body: requiredLongText('本文', 5000) };

export function checkMailText(typed: Template & { kind: SentKind }, context: z.RefinementCtx): void {
  for (const part of ['subject', 'body'] as const) {
    const message = templateFault(typed.kind, part, typed[part]);
    if (message) context.addIssue({ code: 'custom', path: [part], message });
  }
}

const language = oneOf('言語', mailLanguages);

const template = z
  .object({ kind: oneOf('メールの種類', mailKinds), language, ...mailTextFields })
  .superRefine(checkMailText);

export type MailTemplate = z.output<typeof template>;

/** A template or a free message, as it is typed. */
const draft = z
  .object({ kind: oneOf('メールの種類', sentKinds), language, ...mailTextFields })
  .superRefine(checkMailText);

export type MailDraft = z.output<typeof draft>;

const daysMessage = 'リマインドの日は、締切の0日前から60日前までの整数で、5つまで指定してください。';
const hourMessage = 'リマインドの時刻は、0から23までの整数で指定してください。';

const settings = z.object({
  language: oneOf('言語', languageChoices),
  sendsCompletion: flag('完了通知'),
  /** Reminders go out this many days before the last day, which is the test's or the person's own. */
  reminderDays: z
    .array(z.number(daysMessage), daysMessage)
    .refine((days) => days.every((day) => Number.isInteger(day) && day >= 0 && day <= 60), daysMessage)
    .overwrite((days) => [...new Set(days)])
    .max(5, daysMessage),
  reminderHour: z.int(hourMessage).min(0, hourMessage).max(23, hourMessage),
});

export type MailingSettings = z.output<typeof settings>;

const audience = z.object({
  kind: oneOf('メールの種類', ['invitation', 'reminder']),
  /** Without ids, all of the test's examinees are meant. Either way, only those who are due the mail get it. */
  examineeIds: examineeIds.optional(),
  /** With true, the mail also goes to those whose address was refused or whose mail failed. */
  includesUndelivered: flag('includesUndelivered').default(false),
});

export type Audience = z.output<typeof audience>;

const mailing = z.object({
  /** False without a mail server: mail then goes no further than the admin's outbox. */
  sendsMail: z.boolean(),
  isLoopback: z.boolean(),
  obstacle: z.enum(mailingObstacles).nullable(),
  /** Once the test has ended, only people with a later deadline of their own are mailed. */
  hasEnded: z.boolean(),
  /** Why the customer's mail is waiting for another attempt, and when that is. Null while nothing has failed. */
  delay: z.object({ failure: z.enum(mailFailures), retryAt: z.string() }).nullable(),
  /** The sending rate, which all companies share. */
  mailsPerMinute: z.number(),
  settings,
  /** The scheduled reminders that are still to come. */
  nextReminders: z.array(z.string()),
  counts: z.record(z.enum(deliveryStates), z.number()),
});

export type Mailing = z.output<typeof mailing>;

const mailText = z.object({ subject: z.string(), body: z.string() });

const stateFilter = { state: oneOf('state ', deliveryStates).optional() };

export const deliverySorts = ['number', 'name', 'email', 'state', 'sentAt', 'status'] as const;

export const invitationCalls = defineCalls({
  getMailing: {
    summary: "A test's mail settings, and how many people are in each delivery state",
    method: 'GET',
    path: '/tests/:id/mailing',
    access: 'examinees.invite',
    audit: null,
    output: mailing,
  },
  saveMailingSettings: {
    summary: 'The language of invitations, the scheduled reminders and the completion mail',
    method: 'PUT',
    path: '/tests/:id/mailing',
    access: 'examinees.invite',
    audit: 'mailing.updated',
    body: settings.extend({
      /** The value that the caller read. If the stored value differs, the call is an edit conflict. */
      expected: settings.optional(),
    }),
  },
  listMailTemplates: {
    summary: "A test's templates, edited or not, for each kind of mail and each language",
    method: 'GET',
    path: '/tests/:id/mail-templates',
    access: 'examinees.invite',
    audit: null,
    output: z.object({
      items: z.array(mailText.extend({ kind: z.enum(mailKinds), language: z.enum(mailLanguages) })),
    }),
  },
  saveMailTemplate: {
    summary: "Change one of a test's templates",
    method: 'PUT',
    path: '/tests/:id/mail-templates',
    access: 'examinees.invite',
    audit: 'mailTemplate.updated',
    body: template.safeExtend({
      /** The value that the caller read. If the stored value differs, the call is an edit conflict. */
      expected: mailText.optional(),
    }),
  },
  previewMail: {
    summary: 'A template or a message, saved or not, filled in for an invented person. It changes nothing',
    method: 'POST',
    path: '/tests/:id/mail-preview',
    access: 'examinees.invite',
    audit: 'mail.previewed',
    isRepeatable: true,
    body: draft,
    output: mailText,
  },
  sendMailSample: {
    summary: 'Mail that preview. The same text goes to the same address once a day',
    method: 'POST',
    path: '/tests/:id/mail-sample',
    access: 'examinees.invite',
    audit: 'mail.tested',
    body: z.object({ template: draft, to: email }),
    output: z.object({ outcome: z.enum(['queued', 'outbox', 'repeated']) }),
    status: 202,
  },
  countRecipients: {
    summary: 'How many people a mailing would go to. It changes nothing',
    method: 'POST',
    path: '/tests/:id/mail-recipients',
    access: 'examinees.invite',
    audit: 'recipients.counted',
    isRepeatable: true,
    body: audience,
    output: z.object({ total: z.number() }),
  },
  mailExaminees: {
    summary: 'Invite the uninvited, or remind the invited who have not finished. Safe to repeat',
    method: 'POST',
    path: '/tests/:id/mails',
    access: 'examinees.invite',
    audit: 'examinees.mailed',
    body: audience.extend({ allowsLoopback: flag('allowsLoopback').default(false) }),
    output: z.object({ total: z.number(), sendsMail: z.boolean() }),
    status: 202,
  },
  listDeliveries: {
    summary: "Each examinee's address, and what became of the latest mail to it",
    method: 'GET',
    path: '/tests/:id/deliveries',
    access: 'examinees.invite',
    audit: 'deliveries.listed',
    query: z.object({
      ...pagingFields,
      ...stateFilter,
      sort: oneOf('sort ', deliverySorts).default('number'),
      order: oneOf('order ', ['asc', 'desc']).default('asc'),
    }),
    output: pageOf(
      delivery.extend({
        id: z.string(),
        number: z.number(),
        name: z.string().nullable(),
        email: z.string().nullable(),
        status: z.enum(seatStatuses),
        sentAt: z.string().nullable(),
      }),
    ),
  },
  downloadMailMergeCsv: {
    summary:
      'Everyone with a name or an address, or those in one state, and their personal links, for mailing with another tool',
    method: 'GET',
    path: '/tests/:id/mail-merge.csv',
    access: 'examinees.invite',
    audit: 'links.exported',
    query: z.object(stateFilter),
    output: 'file',
    work: 'bulk',
  },
});
