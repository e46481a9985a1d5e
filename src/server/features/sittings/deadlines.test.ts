import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import {
  answerPart,
  birthDate,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { sweepOverdueSittings } from './time-outs.ts';

const app = await startTestApp();

const at = (time) => `2027-03-01T${time}+09:00`;
const setTime = (time) => app.setClock(at(time));
const sweep = () => sweepOverdueSittings(app.services);
const tenMinutes = { parts: [{ code: 'PFS', timeLimitMinutes: 10 }] };
const endsAtHalfPast = { endsAt: at('10:30:00') };

/** Makes an examinee who signed in at 10:00 and has not started. */
async function sitDown(fields, customer?) {
  const made = await makeTest(app, fields, customer);
  const examinee = await makeExaminee(app, made);
  const send = async (call, body?) =>
    (await examinee.client.send(call, { params: examinee.part, body })).json();
  const rowsOf = (table) => app.sql.selectFrom(table).selectAll().where('testId', '=', made.id);
  return {
    made,
    examinee,
    send,
    start: () => send(calls.startPart),
    save: (seq) => send(calls.saveAnswers, { seq, answers: { [seq]: 1 } }),
    signIn: async (seat) => {
      const body = { key: made.key, loginId: made.seats[seat].loginId, birthDate };
      return (await app.anyone.send(calls.examSignIn, { body })).json().code ?? 'admitted';
    },
    link: () => app.anyone.call(calls.getExamTest, { params: made }),
    grant: (fields) => app.sql.updateTable('seats').set(fields).where('id', '=', examinee.id).execute(),
    asStaffSee: () => made.staff.call(calls.getExaminee, { params: examinee }),
    rowsOf,
    licencesUsed: async () => (await rowsOf('licenceEntries').where('kind', '=', 'use').execute()).length,
  };
}

describe('a time limit', () => {
  test('runs from the first start: four minutes later, six are left', async () => {
    const { start, send } = await sitDown(tenMinutes);
    setTime('10:05:00');
    expect(await start()).toMatchObject({ isTimed: true, timeLeftMs: 600_000 });
    setTime('10:09:00');
    expect((await start()).timeLeftMs).toBe(360_000);
    expect(await send(calls.getTimeLeft)).toEqual({ timeLeftMs: 360_000 });
  });

  test('counts answers for 30 seconds more, and refuses all after that', async () => {
    const { start, save, send, asStaffSee } = await sitDown(tenMinutes);
    await start();
    setTime('10:10:29.999');
    await sweep();
    expect(await save(1)).toEqual({ seq: 1 });
    expect((await start()).timeLeftMs).toBe(0);

    setTime('10:10:30');
    for (const reply of [await save(2), await start(), await send(calls.finishPart, {})]) {
      expect(reply).toMatchObject({ status: 409, code: 'part_timed_out' });
    }
    await sweep();
    expect((await save(2)).code).toBe('part_timed_out');
    expect((await send(calls.getResultCard)).code).toBe('part_timed_out');
    expect((await asStaffSee()).parts[0].status).toBe('timedOut');
  });

  test('ends when the browser says so, but only if the server agrees', async () => {
    const { start, send, asStaffSee } = await sitDown(tenMinutes);
    await start();
    setTime('10:09:59');
    expect(await send(calls.timeOutPart)).toEqual({ timeLeftMs: 1000 });
    setTime('10:10:00');
    expect((await send(calls.timeOutPart)).code).toBe('part_timed_out');
    expect(await asStaffSee()).toMatchObject({ status: 'finished', parts: [{ status: 'timedOut' }] });
  });

  test("is cut short by the test's closing", async () => {
    const { start } = await sitDown({ ...tenMinutes, ...endsAtHalfPast });
    setTime('10:28:00');
    expect((await start()).timeLeftMs).toBe(180_000);
  });

  test('is lengthened by extra time, also in the middle of a sitting', async () => {
    const { start, save, send, grant } = await sitDown(tenMinutes);
    await start();
    await grant({ extraMinutes: 5 });
    expect((await send(calls.getExamGuide)).timeLimitMinutes).toBe(15);
    setTime('10:14:00');
    await sweep();
    expect(await send(calls.timeOutPart)).toEqual({ timeLeftMs: 60_000 });
    expect(await save(1)).toEqual({ seq: 1 });
    setTime('10:15:30');
    expect((await save(2)).code).toBe('part_timed_out');
  });
});

describe('after the closing', () => {
  test('the grace period lets a started sitting finish, and nobody begin', async () => {
    const { examinee, start, save, send, signIn, link } = await sitDown({
      ...endsAtHalfPast,
      graceMinutes: 15,
      parts: [{ code: 'PFS' }, { code: 'MINI' }],
    });
    await start();
    setTime('10:45:59.999');
    await sweep();
    expect(await save(1)).toEqual({ seq: 1 });
    expect((await examinee.client.send(calls.startPart, { params: examinee.parts[1] })).json().code).toBe(
      'test_closed',
    );
    expect(await link()).toMatchObject({ state: 'closed', admitsLate: true });
    expect(await signIn(1)).toBe('test_closed');

    await answerPart(examinee);
    expect(await send(calls.finishPart, {})).toEqual({ status: 'finished' });
    expect((await link()).admitsLate).toBe(false);
  });

  test('someone with time left may sign in again, until the grace is over', async () => {
    const { start, signIn } = await sitDown({ ...endsAtHalfPast, graceMinutes: 15 });
    await start();
    setTime('10:45:59.999');
    expect(await signIn(0)).toBe('admitted');
    setTime('10:46:00');
    expect(await signIn(0)).toBe('test_closed');
  });

  test('a personal deadline admits that person alone, through its last minute', async () => {
    const { start, save, send, signIn, grant } = await sitDown(endsAtHalfPast);
    await grant({ personalDeadline: new Date(at('12:00:00')) });
    setTime('12:00:59');
    expect(await start()).toMatchObject({ isTimed: false, timeLeftMs: 1000 });
    expect((await send(calls.getExamSession)).endsAt).toBe(at('12:00:00.000'));
    await sweep();
    expect(await save(1)).toEqual({ seq: 1 });
    expect([await signIn(1), await signIn(0)]).toEqual(['test_closed', 'admitted']);
    setTime('12:01:00');
    expect(await signIn(0)).toBe('test_closed');
  });
});

describe('the sweep', () => {
  test("keeps an incomplete rating part's answers, unscored, and ends it at its deadline", async () => {
    const { start, save, asStaffSee, rowsOf, licencesUsed } = await sitDown(endsAtHalfPast);
    await start();
    await save(1);
    setTime('10:40:00');
    await Promise.all([sweep(), sweep()]);

    expect(await asStaffSee()).toMatchObject({
      status: 'finished',
      finishedAt: at('10:31:00.000'),
      parts: [{ status: 'timedOut' }],
      results: [],
    });
    expect(await rowsOf('sittings').execute()).toMatchObject([{ answers: { 1: 1 } }]);
    expect(await rowsOf('auditEvents').where('event', '=', 'sitting.timedOut').execute()).toHaveLength(1);
    expect(await licencesUsed()).toBe(1);
  });

  test('scores a rating part that lacked only the finish', async () => {
    const { examinee, asStaffSee } = await sitDown(tenMinutes);
    await answerPart(examinee);
    setTime('10:10:30');
    await sweep();
    expect(await asStaffSee()).toMatchObject({ parts: [{ status: 'timedOut' }], results: [{ code: 'PFS' }] });
  });

  test('scores a keyed test as it stands', async () => {
    const customer = await makeCustomer(app, await makePartner(app, { licences: { SUMS: 3 } }));
    const { start, save, asStaffSee } = await sitDown(
      { parts: [{ code: 'SUMS', timeLimitMinutes: 10 }] },
      customer,
    );
    await start();
    await save(1);
    setTime('10:10:30');
    await sweep();
    expect(await asStaffSee()).toMatchObject({
      parts: [{ status: 'timedOut' }],
      results: [{ code: 'SUMS', answers: { 1: 1 } }],
    });
  });

  test('leaves a seat unfinished while it has another part to take', async () => {
    const { start, asStaffSee } = await sitDown({ parts: [...tenMinutes.parts, { code: 'MINI' }] });
    await start();
    setTime('10:10:30');
    await sweep();
    expect(await asStaffSee()).toMatchObject({
      status: 'inProgress',
      parts: [{ status: 'timedOut' }, { status: 'notStarted' }],
    });
  });

  test('a part that was reset and never begun again uses its licence once the test is over', async () => {
    const { made, examinee, start, licencesUsed } = await sitDown(endsAtHalfPast);
    const { sittingId } = await start();
    await made.staff.call(calls.resetSitting, {
      params: examinee,
      body: { sittingId, reason: '端末の故障' },
    });
    await made.staff.call(calls.closeOutTest, { params: made });
    const { items } = await made.staff.call(calls.listCustomers, { params: made.customer.partner });
    expect(items).toMatchObject([{ reservedCount: 1, finishedCount: 1 }]);

    await made.staff.call(calls.reopenTest, { params: made });
    await start();
    setTime('10:31:00');
    await sweep();
    expect(await licencesUsed()).toBe(1);
  });

  test('a sitting that is reopened and ends again uses no second licence', async () => {
    const { examinee, start, send, grant, licencesUsed } = await sitDown(endsAtHalfPast);
    const { sittingId } = await start();
    setTime('11:00:00');
    await sweep();
    await grant({ personalDeadline: new Date(at('12:00:00')) });
    await app.sql
      .updateTable('sittings')
      .set({ endedAt: null, endReason: null })
      .where('id', '=', sittingId)
      .execute();

    await answerPart(examinee);
    expect(await send(calls.finishPart, {})).toEqual({ status: 'finished' });
    expect(await licencesUsed()).toBe(1);
  });
});
