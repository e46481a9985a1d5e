import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import {
  answerPart,
  birthDate,
  finishPart,
  makeExaminee,
  makeTest,
  profileBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sweepOverdueSittings } from '../sittings/time-outs.ts';

const app = await startTestApp();

const at = (time) => `2027-03-01T${time}:00+09:00`;
const setTime = (time) => app.setClock(at(time));
const tenMinutes = { parts: [{ code: 'PFS', timeLimitMinutes: 10 }] };
const reason = '電車が止まったため';

/** Makes an examinee who signed in at 10:00 and has not started. */
async function sitDown(fields = {}) {
  const made = await makeTest(app, fields);
  const examinee = await makeExaminee(app, made);
  const outcome = (response) => (response.body ? response.json() : { code: 'done' });
  const overview = () => made.staff.call(calls.getAssistance, { params: examinee });
  const help = async (call, body = {}, client = made.staff) =>
    outcome(await client.send(call, { params: examinee, body: { reason, ...body } }));
  const send = async (call, body?) =>
    outcome(await examinee.client.send(call, { params: examinee.part, body }));
  return {
    made,
    examinee,
    overview,
    help,
    send,
    start: () => send(calls.startPart),
    restart: async (call, client?) => {
      const { attempts } = await overview();
      return help(call, { sittingId: attempts.findLast(({ code }) => code === 'PFS').id }, client);
    },
    signIn: async (fields = {}) => {
      const body = { key: made.key, loginId: examinee.loginId, birthDate, ...fields };
      return outcome(await app.anyone.send(calls.examSignIn, { body })).code ?? 'admitted';
    },
    asStaffSee: () => made.staff.call(calls.getExaminee, { params: examinee }),
    licences: async (code = 'PFS') => {
      const { items } = await app.admin.call(calls.getStock, { params: made.customer.partner });
      const { reservedCount, finishedCount } = items.find((item) => item.code === code);
      return { reserved: reservedCount, used: finishedCount };
    },
  };
}

/** Makes an examinee who gave one answer before the time limit ran out. */
async function timedOut(fields = {}) {
  const person = await sitDown({ ...tenMinutes, ...fields });
  const { sittingId } = await person.start();
  await person.send(calls.saveAnswers, { seq: 1, answers: { 1: 4 } });
  setTime('10:20');
  await sweepOverdueSittings(app.services);
  return { ...person, sittingId };
}

test('every kind of help needs a reason', async () => {
  const { help, start } = await sitDown();
  const { sittingId } = await start();
  const body = { minutes: 5, deadline: null, sittingId, reason: '　' };
  for (const name of [
    'setExtraTime',
    'setPersonalDeadline',
    'unlockExaminee',
    'resetSitting',
    'grantRetake',
  ]) {
    expect((await help(calls[name], body)).errors).toEqual([
      { field: 'reason', message: '理由は必須です。' },
    ]);
  }
});

test('extra time reaches the running sitting, and is a total', async () => {
  const { help, start, send } = await sitDown(tenMinutes);
  await start();
  await help(calls.setExtraTime, { minutes: 5 });
  await help(calls.setExtraTime, { minutes: 5 });
  setTime('10:12');
  expect(await send(calls.getTimeLeft)).toEqual({ timeLeftMs: 180_000 });
  expect((await help(calls.setExtraTime, { minutes: 601 })).errors[0].message).toContain('600分以内');
});

describe('a personal deadline', () => {
  test('admits one person after the end, and never brings the end forward', async () => {
    const { help, signIn, made } = await sitDown({ endsAt: at('10:30') });
    expect((await help(calls.setPersonalDeadline, { deadline: at('10:20') })).errors[0].message).toContain(
      '早められません',
    );
    setTime('11:00');
    expect((await help(calls.setPersonalDeadline, { deadline: at('10:50') })).errors[0].message).toContain(
      'これから先',
    );
    await help(calls.setPersonalDeadline, { deadline: at('12:00') });
    expect([await signIn(), await signIn({ loginId: made.seats[1].loginId })]).toEqual([
      'admitted',
      'test_closed',
    ]);
    await help(calls.setPersonalDeadline, { deadline: null });
    expect(await signIn()).toBe('test_closed');
  });

  test('reopens a timed-out rating part with its answers, for no second licence', async () => {
    const { help, start, made, examinee, sittingId, asStaffSee, licences } = await timedOut();
    expect(await help(calls.setPersonalDeadline, { deadline: '2027-03-10T23:59+09:00' })).toEqual({
      reopenedCount: 1,
    });
    expect(await asStaffSee()).toMatchObject({ status: 'inProgress', finishedAt: null });
    expect(await start()).toMatchObject({ sittingId, answers: { 1: 4 }, isTimed: false });
    expect((await examinee.client.call(calls.getExamSession)).parts[0].timeLimitMinutes).toBeNull();
    await finishPart(examinee);
    expect((await asStaffSee()).results).toHaveLength(1);
    expect(await licences()).toEqual({ reserved: made.seats.length, used: 1 });
  });

  test('reopens one that the sweep has not reached, and leaves a scored one shut', async () => {
    const [partial, complete] = [await sitDown(tenMinutes), await sitDown(tenMinutes)];
    await partial.start();
    await answerPart(complete.examinee);
    setTime('10:20');
    const body = { deadline: '2027-03-11T12:00+09:00' };
    expect(await partial.help(calls.setPersonalDeadline, body)).toEqual({ reopenedCount: 1 });
    expect(await complete.help(calls.setPersonalDeadline, body)).toEqual({ reopenedCount: 0 });
    expect((await complete.start()).code).toBe('part_timed_out');
  });
});

describe('unlocking', () => {
  test('lifts the wait for both the ID and the link', async () => {
    const { help, signIn, overview, made } = await sitDown();
    const { items } = await made.staff.call(calls.issueLinks, { params: made, body: { from: 1, to: 1 } });
    const byLink = { linkToken: items[0].url.match(/[0-9a-f]{32}$/)[0] };
    for (let guess = 0; guess < 10; guess++) {
      for (const claim of [{}, byLink]) await signIn({ ...claim, birthDate: '2001-01-01' });
    }
    expect([await signIn(), await signIn(byLink)]).toEqual(['too_many_attempts', 'too_many_attempts']);
    expect((await overview()).lockedUntil).toBe('2027-03-01T10:05:00.000+09:00');

    await help(calls.unlockExaminee);
    expect((await overview()).lockedUntil).toBeNull();
    expect([await signIn(), await signIn(byLink)]).toEqual(['admitted', 'admitted']);
  });

  test('clears a birth date, with its sign-in and profile, only before the start', async () => {
    const { examinee, help, signIn, start, asStaffSee } = await sitDown();
    await examinee.client.call(calls.saveExamProfile, { body: { ...profileBody, gender: 2 } });
    await help(calls.unlockExaminee, { birthDate: null });
    expect(await asStaffSee()).toMatchObject({ birthDate: null, name: null, gender: 0 });
    expect((await start()).code).toBe('not_signed_in');
    expect(await signIn({ birthDate: '2003-03-03' })).toBe('admitted');
  });

  test('corrects the birth date of someone who has started', async () => {
    const { help, signIn, start } = await sitDown();
    await start();
    for (const wrong of [null, '2030-01-01']) {
      expect((await help(calls.unlockExaminee, { birthDate: wrong })).errors[0].field).toBe('birthDate');
    }
    await help(calls.unlockExaminee, { birthDate: '２００３／３／３' });
    expect([await signIn(), await signIn({ birthDate: '2003-03-03' })]).toEqual([
      'exam_sign_in_failed',
      'admitted',
    ]);
  });
});

describe('a reset', () => {
  test('is free, keeps the earlier sitting, and takes nothing from its stale queue', async () => {
    const { start, send, help, restart, examinee, overview, licences } = await sitDown(tenMinutes);
    const { sittingId } = await start();
    await send(calls.saveAnswers, { seq: 1, answers: { 1: 4 } });
    expect((await restart(calls.grantRetake)).code).toBe('reset_suffices');
    await restart(calls.resetSitting);

    setTime('10:08');
    const stale = () => send(calls.saveAnswers, { seq: 2, answers: { 2: 5 }, sittingId });
    expect((await stale()).code).toBe('sitting_replaced');
    expect((await start()).timeLeftMs).toBe(600_000);
    expect((await stale()).code).toBe('sitting_replaced');
    expect((await send(calls.finishPart, { sittingId })).code).toBe('sitting_replaced');
    expect((await help(calls.resetSitting, { sittingId })).code).toBe('sitting_set_aside');
    expect((await start()).answers).toEqual({});

    await finishPart(examinee);
    setTime('11:00');
    await sweepOverdueSittings(app.services);
    expect((await overview()).attempts).toMatchObject([
      { attempt: 1, setAsideFor: 'reset', answeredCount: 1, endedAt: null },
      { attempt: 2, setAsideFor: null, answeredCount: 36, status: 'finished' },
    ]);
    expect(await licences()).toEqual({ reserved: 3, used: 1 });
  });

  test('is free after a time-out too, though that used the licence', async () => {
    const { restart, examinee, licences } = await timedOut({ seats: 1 });
    await restart(calls.resetSitting);
    await finishPart(examinee);
    expect(await licences()).toEqual({ reserved: 1, used: 1 });
    await restart(calls.grantRetake);
    await finishPart(examinee);
    expect(await licences()).toEqual({ reserved: 2, used: 2 });
  });

  test('waits for a personal deadline once the test has ended', async () => {
    const { restart, help } = await timedOut({ endsAt: at('10:15') });
    expect((await restart(calls.resetSitting)).code).toBe('deadline_needed');
    await help(calls.setPersonalDeadline, { deadline: at('12:00') });
    expect((await restart(calls.resetSitting)).code).toBe('done');
  });
});

describe('a retake', () => {
  test('reserves one licence of that part alone, however often it is asked for', async () => {
    const person = await sitDown({ parts: [{ code: 'PFS' }, { code: 'MINI' }] });
    const { examinee, help, overview, restart, asStaffSee, licences } = person;
    for (const part of examinee.parts) await finishPart(examinee, { part });
    expect((await restart(calls.resetSitting)).code).toBe('retake_needed');

    const sittingId = (await overview()).attempts.find(({ code }) => code === 'PFS').id;
    const replies = await Promise.all([1, 2, 3].map(() => help(calls.grantRetake, { sittingId })));
    expect(replies.map(({ code }) => code).sort()).toEqual([
      'done',
      'sitting_set_aside',
      'sitting_set_aside',
    ]);
    expect(await asStaffSee()).toMatchObject({ status: 'inProgress', results: [{ code: 'MINI' }] });

    await finishPart(examinee, { values: [5] });
    expect(await asStaffSee()).toMatchObject({ status: 'finished', results: [{ answers: { 1: 5 } }, {}] });
    expect([await licences(), await licences('MINI')]).toEqual([
      { reserved: 4, used: 2 },
      { reserved: 3, used: 1 },
    ]);
    expect(
      await app.sql.selectFrom('results').selectAll().where('sittingId', '=', sittingId).execute(),
    ).toHaveLength(1);
  });

  test.each(['10:05', '10:20'])(
    'is taken back once at %s, in the period or after it, and the result counts again',
    async (time) => {
      const { made, examinee, restart, asStaffSee, licences } = await sitDown({ endsAt: at('10:10') });
      await finishPart(examinee);
      const before = [await asStaffSee(), await licences()];
      await restart(calls.grantRetake);
      setTime(time);
      await sweepOverdueSittings(app.services);
      expect((await asStaffSee()).results).toEqual([]);

      const replies = await Promise.all([1, 2].map(() => restart(calls.withdrawRetake)));
      expect(replies.map(({ code }) => code).sort()).toEqual(['done', 'retake_not_waiting']);
      expect([await asStaffSee(), await licences()]).toEqual(before);
      await made.staff.call(calls.closeOutTest, { params: made });
      expect(await licences()).toEqual({ reserved: 1, used: 1 });
    },
  );

  test('cannot be taken back once it has been begun', async () => {
    const { examinee, help, overview, restart, start } = await sitDown();
    await finishPart(examinee);
    await restart(calls.grantRetake);
    await start();
    const sittingId = (await overview()).attempts[0].id;
    expect((await help(calls.withdrawRetake, { sittingId })).code).toBe('retake_not_waiting');
  });

  test("comes out of a customer's allowance, and changes nothing without one", async () => {
    const { made, examinee, restart, asStaffSee } = await sitDown();
    await finishPart(examinee);
    const customer = await app.signIn(made.customer.loginId);
    expect((await restart(calls.grantRetake, customer)).code).toBe('allowance_exceeded');
    expect((await asStaffSee()).status).toBe('finished');

    await made.staff.call(calls.setAllowance, { params: made.customer, body: { total: 1 } });
    expect((await restart(calls.grantRetake, customer)).code).toBe('done');
    expect((await customer.call(calls.getAllowance, { params: made.customer })).remaining).toBe(0);
  });
});

test('closing a test out times out its running sittings at once, extra time or not', async () => {
  const { made, examinee, help, asStaffSee, licences } = await sitDown();
  const elsewhere = await sitDown();
  await Promise.all([answerPart(examinee), elsewhere.start()]);
  await help(calls.setExtraTime, { minutes: 60 });
  setTime('10:05');
  await made.staff.call(calls.closeOutTest, { params: made });

  const ended = { status: 'timedOut', endedAt: '2027-03-01T10:05:00.000+09:00' };
  expect(await asStaffSee()).toMatchObject({
    status: 'finished',
    parts: [ended],
    results: [{ code: 'PFS' }],
  });
  expect(await licences()).toEqual({ reserved: 1, used: 1 });
  expect((await elsewhere.asStaffSee()).status).toBe('inProgress');
  expect((await help(calls.setExtraTime, { minutes: 5 })).code).toBe('test_closed_out');
});

test('a time-out is said wherever its score is shown to staff', async () => {
  const parts = [{ code: 'PFS', timeLimitMinutes: 10 }];
  const { made, examinee, asStaffSee } = await sitDown({ parts, reports: ['1', '28'] });
  const other = await makeExaminee(app, made, { seat: 1 });
  await Promise.all([answerPart(examinee), finishPart(other)]);
  setTime('10:20');
  await sweepOverdueSittings(app.services);
  const mentions = async (call, params, body = undefined) => {
    const pages = await readPages((await made.staff.send(call, { params, body })).rawPayload);
    return (
      pages
        .map(({ text }) => text)
        .join('')
        .split('時間切れ').length - 1
    );
  };

  expect((await asStaffSee()).results).toMatchObject([{ isTimedOut: true }]);
  expect([
    await mentions(calls.downloadReport, examinee),
    await mentions(calls.downloadReport, other),
  ]).toEqual([1, 0]);
  expect(await mentions(calls.downloadGroupReport, made, { report: '28' })).toBe(1);
  const query = { code: 'PFS', examineeIds: [examinee.id, other.id].join() };
  const { items } = await made.staff.call(calls.compareCandidates, { params: made, query });
  expect(items.map(({ isTimedOut }) => isTimedOut)).toEqual([true, false]);
});

test('the timeline tells what happened, and names only the staff whom the reader may see', async () => {
  const { made, examinee, help, signIn } = await timedOut();
  await signIn({ birthDate: '2001-01-01' });
  await help(calls.setPersonalDeadline, { deadline: '2027-03-11T12:00+09:00' });
  await finishPart(examinee);
  const customer = await app.signIn(made.customer.loginId);
  await help(calls.setExtraTime, { minutes: 5, reason: '配慮' }, customer);

  const { timeline } = await customer.call(calls.getAssistance, { params: examinee });
  expect(
    timeline.map(({ at, label, note, by, reason }) => [at.slice(11, 16), label, note, by, reason]),
  ).toEqual([
    ['10:00', '受検者のログイン', null, null, null],
    ['10:00', '個人情報の取り扱いへの同意', null, null, null],
    ['10:00', '受検の開始', 'PFS', null, null],
    ['10:20', '受検の時間切れ', 'PFS', null, null],
    ['10:20', '受検者のログインの失敗', null, null, null],
    ['10:20', '個別の期限の設定', '2027/03/11 12:00まで（時間切れの検査を再開）', 'パートナー', reason],
    ['10:20', '受検の再開', 'PFS', null, null],
    ['10:20', '受検の完了', 'PFS', null, null],
    ['10:20', '時間の延長', '5分', '架空 花子', '配慮'],
  ]);
  expect(JSON.stringify(timeline)).not.toContain('127.0.0.1');
});
