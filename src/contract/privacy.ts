import { z } from 'zod';
import { retentionMonths } from '../domain/privacy/retention.ts';
import { defineCalls } from './call.ts';
import { requiredText } from './fields.ts';

const monthsMessage = `保存期間は${retentionMonths.min}から${retentionMonths.max}までの整数で入力してください。`;

const expiry = z.object({
  testId: z.string(),
  testName: z.string(),
  peopleCount: z.number(),
  endedOn: z.string(),
  eraseOn: z.string(),
  /** With `undelivered`, the notice's mail did not go out, and nothing is erased until one does. */
  notice: z.enum(['notYet', 'given', 'undelivered']),
});

export type Expiry = z.output<typeof expiry>;

const retention = z.object({
  /** The retention period, or null while nothing is erased by age. */
  months: z.number().nullable(),
  /** Where notices go. Null without a mail server. */
  noticeAddress: z.string().nullable(),
  /** The tests that still hold personal data, in the order in which they will be erased. */
  expiries: z.array(expiry),
});

export type Retention = z.output<typeof retention>;

export const privacyCalls = defineCalls({
  exportPersonalData: {
    summary: 'Everything that is held about one examinee, as a PDF',
    method: 'GET',
    path: '/examinees/:id/personal-data',
    access: 'privacy.manage',
    audit: 'examinee.dataExported',
    output: 'file',
  },
  eraseExaminee: {
    summary: 'Erase one examinee for good. `name` confirms it: their name, or their ID if they have none',
    method: 'POST',
    path: '/examinees/:id/erasure',
    access: 'privacy.manage',
    audit: 'examinee.erased',
    body: z.object({ name: requiredText('確認の入力'), reason: requiredText('理由') }),
  },
  getRetention: {
    summary: "A customer's retention period, and when each test's people will be erased",
    method: 'GET',
    path: '/customers/:id/retention',
    access: 'privacy.manage',
    audit: null,
    output: retention,
  },
  setRetention: {
    summary:
      'Set the retention period, or with null turn it off. A change withdraws the notices given so far',
    method: 'PUT',
    path: '/customers/:id/retention',
    access: 'privacy.manage',
    audit: 'retention.changed',
    body: z.object({
      months: z
        .int(monthsMessage)
        .min(retentionMonths.min, monthsMessage)
        .max(retentionMonths.max, monthsMessage)
        .nullable(),
      /** The value that the caller read. If the stored value differs, the call is an edit conflict. */
      expectedMonths: z.number().nullish(),
    }),
  },
});
