import { z } from 'zod';
import { mailFailures, mailStates } from '../domain/mail/states.ts';
import { defineCalls } from './call.ts';
import { email, oneOf, searchWord } from './fields.ts';
import { pageOf, pagingFields, timeOrderFields } from './paging.ts';

const state = oneOf('state ', mailStates);
const failure = z.enum(mailFailures);

const mail = z.object({
  id: z.string(),
  recipient: z.string(),
  subject: z.string(),
  /** Only mail in the outbox shows its body. */
  body: z.string().nullable(),
  state,
  attempts: z.number(),
  /** Why the last attempt failed, and its codes. */
  failure: failure.nullable(),
  cause: z.string().nullable(),
  createdAt: z.string(),
  expiresAt: z.string(),
});

export type Mail = z.output<typeof mail>;

/** Mail that waits because the mail server does not take it, with the latest failure. */
const heldMail = z.object({ count: z.number(), failure, cause: z.string() });

export type HeldMail = z.output<typeof heldMail>;

/** The fields that change while a mail waits. They name nobody, so reading them is not audited. */
const mailProgress = mail.pick({ id: true, state: true, attempts: true, failure: true, cause: true });

export type MailProgress = z.output<typeof mailProgress>;

/** A list of mail ids, separated by commas. */
const mailIds = z
  .string()
  .default('')
  .transform((text) => text.split(',').filter(Boolean))
  .pipe(z.array(z.uuid()).max(100));

export const mailCalls = defineCalls({
  listMails: {
    summary: 'The outbox, and what became of mail that was to be sent',
    method: 'GET',
    path: '/mails',
    access: 'outbox.read',
    audit: 'mails.listed',
    query: z.object({ ...pagingFields, ...timeOrderFields, search: searchWord, state: state.optional() }),
    output: pageOf(mail).extend({ sendsMail: z.boolean(), held: heldMail.nullable() }),
  },
  getMailProgress: {
    summary: 'The state of some mails, and whether any mail is held',
    method: 'GET',
    path: '/mails/progress',
    access: 'outbox.read',
    audit: null,
    query: z.object({ ids: mailIds }),
    output: z.object({ items: z.array(mailProgress), held: heldMail.nullable() }),
  },
  sendTestMail: {
    summary: 'Try the mail settings',
    method: 'POST',
    path: '/mails/test',
    access: 'outbox.read',
    audit: 'mail.tested',
    body: z.object({ to: email }),
    output: z.object({ state }),
    status: 202,
  },
});
