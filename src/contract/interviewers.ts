import { z } from 'zod';
import { duties } from '../domain/access/abilities.ts';
import { maxInterviewers } from '../domain/interviews/schedule.ts';
import { defineCalls } from './call.ts';
import { email, requiredText } from './fields.ts';

const interviewer = z.object({ id: z.string(), name: z.string(), loginId: z.string() });
const peopleMessage = `面接官は、一度に1名から${maxInterviewers}名まで追加できます。`;

const people = z
  .array(z.object({ name: requiredText('氏名'), email }, 'name と email を指定してください。'), peopleMessage)
  .min(1, peopleMessage)
  .max(maxInterviewers, { error: peopleMessage, abort: true })
  .superRefine((listed, context) => {
    const addresses = listed.map((person) => person.email.toLowerCase());
    for (const [index, address] of addresses.entries()) {
      if (addresses.indexOf(address) === index) continue;
      const message = '同じメールアドレスがほかの行にあります。どちらかを削除してください。';
      context.addIssue({ code: 'custom', path: [index, 'email'], message });
    }
  });

export const interviewerCalls = defineCalls({
  listInterviewers: {
    summary: "The accounts that can interview a customer's examinees",
    method: 'GET',
    path: '/customers/:id/interviewers',
    access: 'interviews.manage',
    audit: 'accounts.listed',
    output: z.object({ items: z.array(interviewer.extend({ duty: z.enum(duties) })) }),
  },
  addInterviewers: {
    summary:
      'Add viewer accounts, and mail each person a link to set a password. An address that has an account is passed over',
    method: 'POST',
    path: '/customers/:id/interviewers',
    access: 'accounts.manage',
    audit: 'account.created',
    hasPrivateReply: true,
    body: z.object({ people }),
    output: z.object({
      items: z.array(
        interviewer.extend({
          email: z.string(),
          isNew: z.boolean(),
          /** Without a mail server, a new account's link, for the caller to hand on. */
          setupUrl: z.string().nullable(),
        }),
      ),
      sendsMail: z.boolean(),
    }),
    status: 201,
    work: 'bulk',
  },
});
