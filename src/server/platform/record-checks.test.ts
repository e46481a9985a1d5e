import { expect, test } from 'vitest';
import { calls } from '../../contract/calls.ts';
import { makeTest } from '../test-support/factories.ts';
import { startTestApp } from '../test-support/test-app.ts';

const app = await startTestApp();
const made = await makeTest(app);
const { customer, seats } = made;
const { settings } = await app.admin.call(calls.getMailing, { params: made });
const [template] = (await app.admin.call(calls.listMailTemplates, { params: made })).items;
const { sampleMails } = await app.admin.call(calls.getCustomerQuotas, { params: customer });
const reason = '配慮';

// Each body is that of someone who opened the form at the start, and typed something of their own.
test.each([
  ['setAllowance', customer, (n) => ({ total: n, expectedTotal: 0 })],
  ['setRetention', customer, (n) => ({ months: n, expectedMonths: null })],
  ['setExtraTime', seats[0], (n) => ({ minutes: n, expectedMinutes: 0, reason })],
  [
    'setPersonalDeadline',
    seats[0],
    (n) => ({ deadline: `2027-04-0${n}T12:00+09:00`, expectedDeadline: null, reason }),
  ],
  ['saveMailingSettings', made, (n) => ({ ...settings, reminderDays: [n], expected: settings })],
  ['saveMailTemplate', made, (n) => ({ ...template, subject: `件名${n}`, expected: template })],
  ['setCustomerQuotas', customer, (n) => ({ sampleMails: n, expected: { sampleMails: sampleMails.limit } })],
])('of two people who save %s at once, one is told', async (name, params, bodyWith) => {
  const replies = await Promise.all(
    [1, 2].map((n) => app.admin.send(calls[name], { params, body: bodyWith(n) })),
  );
  expect(replies.filter(({ statusCode }) => statusCode >= 400).map((reply) => reply.json().code)).toEqual([
    'edit_conflict',
  ]);
});
