import { beforeEach, expect, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { fullDay } from '../../../domain/interviews/days.ts';
import { newLoginId } from '../../test-support/factories.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { makeTenant } from '../../test-support/tenants.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { dayFromToday } from './interviews.test-support.ts';
import { sendDueNotices } from './notices.ts';

const mailbox = await startMailbox();
const app = await startTestApp({ ...mailbox.variables, BASE_URL: 'https://exam.example.com' });
const { customer: params, test: made, examinee } = await makeTenant(app);
const { staff } = made;
const [first, second] = [await dayFromToday(app, 5), await dayFromToday(app, 6)];

// The clock goes back before each test, which would leave the next turn to send in the future.
beforeEach(() =>
  app.sql
    .updateTable('mailPace')
    .set({ lastTurn: new Date(0) })
    .execute(),
);

const newPerson = () => ({ name: '架空 面接官', email: `${newLoginId()}@example.com` });
const add = (people) => app.admin.send(calls.addInterviewers, { params, body: { people } });
const makeInterviewer = async () => (await add([newPerson()])).json().items[0];
const assign = ({ id }, seat, more = {}) =>
  staff.call(calls.assignInterviews, {
    params,
    body: { accountId: id, examineeIds: [seat.id], date: first, ...more },
  });
const interviewIdsOf = async ({ id: accountId }) =>
  (await staff.call(calls.listInterviews, { params, query: { accountId } })).items.map(({ id }) => id);

/** Lets time pass, runs the job from two processes at once, and counts a person's mails about their schedule. */
async function noticesAfter(minutes, { email }) {
  // A mail that is being sent while the clock jumps would be taken for one whose sender crashed.
  const queued = app.sql.selectFrom('mails').select('id').where('state', '=', 'queued');
  await vi.waitUntil(async () => !(await queued.executeTakeFirst()), { timeout: 90_000 });
  app.setClock(new Date(app.services.now().getTime() + minutes * 60_000).toISOString());
  await Promise.all([sendDueNotices(app.services), sendDueNotices(app.services)]);
  const mails = await app.sql.selectFrom('mails').select('subject').where('recipient', '=', email).execute();
  return mails.filter(({ subject }) => subject.includes('ご予定')).length;
}

test('a new interviewer sets a password from their mail, and a repeat adds nobody', async () => {
  const stem = newLoginId().toLowerCase();
  const people = ['example.com', 'example.org'].map((host) => ({ ...newPerson(), email: `${stem}@${host}` }));
  const replies = await Promise.all([add(people), add(people)]);
  const [items, repeated] = replies.map((reply) => reply.json().items);
  expect([...items, ...repeated].filter(({ isNew }) => isNew)).toHaveLength(2);
  expect(items).toMatchObject([
    { loginId: stem, setupUrl: null },
    { loginId: expect.stringMatching(/\d{3}$/) },
  ]);

  const { text } = await mailbox.mailTo(people[0].email);
  expect(text).toContain(`ログインID\n${stem}`);
  const [, token] = /https:\/\/exam\.example\.com\/resetPassword#(\S+)/.exec(text);
  await app.anyone.call(calls.resetPassword, { body: { token, newPassword: 'Chosen123' } });
  const { user } = await app.anyone.call(calls.signIn, { body: { loginId: stem, password: 'Chosen123' } });
  expect(user).toMatchObject({ duty: 'viewer', customerId: params.id, isInterviewer: true });
});

test('a bad or repeated address is named by its place, and nobody is added', async () => {
  const person = newPerson();
  const before = await staff.call(calls.listInterviewers, { params });
  for (const email of ['nobody', person.email.toUpperCase()]) {
    const reply = await add([person, { ...person, email }]);
    expect(reply.json().errors).toMatchObject([{ field: 'people.1.email' }]);
  }
  expect(await staff.call(calls.listInterviewers, { params })).toEqual(before);
});

test('people who are assigned one by one make one mail, which names none of them, and a repeat makes none', async () => {
  const interviewer = await makeInterviewer();
  await assign(interviewer, examinee, { time: '13:30' });
  expect(await noticesAfter(4, interviewer)).toBe(0);
  await assign(interviewer, made.seats[1]);
  await assign(interviewer, made.seats[2], { date: second });
  expect(await noticesAfter(4, interviewer)).toBe(0);
  expect(await noticesAfter(1, interviewer)).toBe(1);

  const { text } = await mailbox.mailTo(interviewer.email, 2);
  expect(text).toContain(`${fullDay(first)}2名（13:30 から）\n${fullDay(second)}1名\n`);
  expect(text).toContain('https://exam.example.com/interviews');
  for (const secret of ['佐野', examinee.loginId, examinee.id]) expect(text).not.toContain(secret);

  await assign(interviewer, examinee, { time: '13:30' });
  expect(await noticesAfter(5, interviewer)).toBe(1);
});

test('a handover is mailed to both interviewers, and a skipped or undone change to nobody', async () => {
  const [from, to] = [await makeInterviewer(), await makeInterviewer()];
  await assign(to, made.seats[3]);
  await staff.call(calls.removeInterviews, { params, body: { interviewIds: await interviewIdsOf(to) } });
  await assign(from, made.seats[3], { skipsMail: true });
  expect([await noticesAfter(5, from), await noticesAfter(0, to)]).toEqual([0, 0]);

  await assign(from, made.seats[3]);
  expect(await noticesAfter(5, from)).toBe(1);
  const body = { interviewIds: await interviewIdsOf(from), accountId: to.id };
  await staff.call(calls.moveInterviews, { params, body });
  expect([await noticesAfter(5, from), await noticesAfter(0, to)]).toEqual([2, 1]);
  expect((await mailbox.mailTo(from.email, 3)).text).toContain('ご担当いただく面接はありません');
});

test('a removed account gets no mail, and a full quota holds a mail back without refusing the assignment', async () => {
  const [removed, waiting] = [await makeInterviewer(), await makeInterviewer()];
  const setQuota = (noticeMails) =>
    app.admin.call(calls.setCustomerQuotas, { params, body: { noticeMails } });
  await setQuota(0);
  for (const interviewer of [removed, waiting]) await assign(interviewer, made.seats[4]);
  await staff.call(calls.removeAccount, { params: removed });
  expect((await add([newPerson()])).json().code).toBe('mail_quota_exceeded');
  expect(await noticesAfter(5, waiting)).toBe(0);

  await setQuota(null);
  expect([await noticesAfter(60, waiting), await noticesAfter(0, removed)]).toEqual([1, 0]);
});
