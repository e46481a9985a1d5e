import { z } from 'zod';
import { messageStates } from '../domain/invitations/kinds.ts';
import { defineCalls } from './call.ts';
import { asOf, examineeIds, flag, oneOf } from './fields.ts';
import { checkMailText, mailTextFields } from './invitations.ts';
import { pageOf, pagingFields, sortFields } from './paging.ts';

/** A free message. Its subject and body take the placeholders of a completion mail. */
const messageText = z
  .object(mailTextFields)
  .superRefine((typed, context) => checkMailText({ ...typed, kind: 'message' }, context));

const addressedMessage = messageText.safeExtend({
  examineeIds,
  /** With true, the message also goes to those whom the same text failed to reach. */
  includesUndelivered: flag('includesUndelivered').default(false),
});

export type AddressedMessage = z.output<typeof addressedMessage>;

const recipients = z.object({
  /** How many of the chosen people would get the message. The next three count those who would not. */
  total: z.number(),
  noAddress: z.number(),
  alreadySent: z.number(),
  undelivered: z.number(),
  /** The first few of those who have no address. */
  unaddressed: z.array(z.object({ id: z.string(), number: z.number(), name: z.string().nullable() })),
  /** The verdicts of those who would get it. Null for a caller who may not read examinees. */
  verdicts: z.object({ passed: z.number(), failed: z.number(), undecided: z.number() }).nullable(),
});

export type MessageRecipients = z.output<typeof recipients>;

const sentMessage = z.object({
  id: z.string(),
  subject: z.string(),
  body: z.string(),
  createdAt: z.string(),
  /** People, by the state of the latest mail of this text to them. */
  counts: z.record(z.enum(messageStates), z.number()),
});

export type SentMessage = z.output<typeof sentMessage>;

export const messageSorts = ['createdAt', 'subject'] as const;
export const recipientSorts = ['number', 'name', 'email', 'state', 'sentAt'] as const;

export const messageCalls = defineCalls({
  countMessageRecipients: {
    summary:
      'How many of the chosen people would get a message, and why the others would not. It changes nothing',
    method: 'POST',
    path: '/tests/:id/message-recipients',
    access: 'examinees.invite',
    audit: 'recipients.counted',
    isRepeatable: true,
    body: addressedMessage,
    output: recipients,
  },
  sendMessage: {
    summary:
      'Mail a free text to the chosen people. Nobody gets the same text twice, so it is safe to repeat',
    method: 'POST',
    path: '/tests/:id/messages',
    access: 'examinees.invite',
    audit: 'message.sent',
    body: addressedMessage.safeExtend({ asOf }),
    output: z.object({ total: z.number(), sendsMail: z.boolean() }),
    status: 202,
  },
  listMessages: {
    summary: "A test's messages, by default newest first, with how many people each has reached",
    method: 'GET',
    path: '/tests/:id/messages',
    access: 'examinees.invite',
    audit: null,
    query: z.object({ ...pagingFields, ...sortFields(messageSorts) }),
    output: pageOf(sentMessage),
  },
  listMessageDeliveries: {
    summary: "A message's recipients, and what became of the mail to each",
    method: 'GET',
    path: '/messages/:id/deliveries',
    access: 'examinees.invite',
    audit: 'deliveries.listed',
    query: z.object({
      ...pagingFields,
      state: oneOf('state ', messageStates).optional(),
      sort: oneOf('sort ', recipientSorts).default('number'),
      order: oneOf('order ', ['asc', 'desc']).default('asc'),
    }),
    output: pageOf(
      z.object({
        id: z.string(),
        number: z.number(),
        name: z.string().nullable(),
        /** Null if the person's address has changed since. */
        email: z.string().nullable(),
        state: z.enum(messageStates),
        sentAt: z.string().nullable(),
      }),
    ),
  },
  stopMessage: {
    summary: 'Withdraw those mails of a message that are still waiting',
    method: 'POST',
    path: '/messages/:id/stop',
    access: 'examinees.invite',
    audit: 'message.stopped',
    output: z.object({ total: z.number() }),
  },
});
