import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { clientOf, makeActor } from '../../test-support/accounts.ts';
import {
  answerPart,
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { updateSeat } from '../examinees/queries.ts';
import { updateTest } from '../tests/queries.ts';

const app = await startTestApp();

const list = (made, query = {}) => made.staff.call(calls.listExaminees, { params: made, query });
const numbers = async (made, query = {}) => (await list(made, query)).items.map((item) => item.number);
const varied = (step) =>
  Array.from({ length: 36 }, (_, index) => (((index * index * step + step) % 7) % 5) + 1);

// Seats 1 to 4 have finished, seat 4 with neutral answers only. Seat 5 has started, and seat 6 has not.
const sat = await makeTest(app, { seats: 6 });
for (const [seat, values] of [varied(1), varied(2), varied(3), Array(36).fill(3)].entries()) {
  await finishPart(await makeExaminee(app, sat, { seat }), { values });
}
await answerPart(await makeExaminee(app, sat, { seat: 4 }));
await updateSeat(app.sql, sat.seats[1].id, { name: '髙橋 葵', kana: 'たかはし あおい', memo1: '二次面接へ' });
await updateSeat(app.sql, sat.seats[5].id, {
  name: '青木 蓮',
  kana: 'あおき れん',
  loginId: 'Zz100%',
  email: 'Ren@example.com',
  verdict: 2,
});
const weights = { weights: [2, -1, 0.5, 0, 0, 1, 0, -2, 0, 1, 0, 0.25], mean: null, sd: null };
const settings = await sat.staff.call(calls.getTest, { params: sat });
await sat.staff.call(calls.updateTest, {
  params: sat,
  body: { ...settings, parts: [{ code: 'PFS', weights }] },
});

describe('the list', () => {
  test.each([
    [{}, [1, 2, 3, 4, 5, 6]],
    [{ status: 'inProgress' }, [5]],
    [{ verdict: '2' }, [6]],
    [{ verdict: '0', status: 'notStarted' }, []],
    [{ search: '髙橋　葵' }, [2]],
    [{ search: 'ｱｵ' }, [2, 6]],
    [{ search: '佐野翼' }, [1, 2, 3, 4, 5]],
    [{ search: 'ｚｚ１０' }, [6]],
    [{ search: '%' }, [6]],
    [{ search: 'ren＠Example.com' }, [6]],
    [{ search: 'example' }, []],
    [{ from: '2027-03-01', to: '2027-03-01' }, [1, 2, 3, 4, 5, 6]],
    [{ from: '2027-03-02' }, [6]],
    [{ to: '2027-02-28' }, [6]],
    [{ to: '9999-12-31' }, [1, 2, 3, 4, 5, 6]],
  ])('%j gives seats %j, and "all that match" the same', async (query, expected) => {
    expect(await numbers(sat, query)).toEqual(expected);
    const { ids } = await sat.staff.call(calls.listExamineeIds, { params: sat, query });
    expect(ids).toEqual(expected.map((number) => sat.seats[number - 1].id));
  });

  test('sorts by every measure as it is shown, with the unscored last either way', async () => {
    const { measures } = await sat.staff.call(calls.listMeasures, { params: sat });
    expect(measures.map(({ label }) => label).slice(0, 3)).toEqual(['適合度', '柔軟・平静の優先度', '挑戦']);
    expect(measures[2].error).toBe('±9.0（仮定）');
    expect(measures).toHaveLength(14);

    for (const { key } of measures) {
      for (const [order, sign] of [
        [undefined, -1],
        ['asc', 1],
      ]) {
        const { items } = await list(sat, { sort: key, order });
        const shown = items.slice(0, 4).map((item) => item.measures[key].score ?? item.measures[key].level);
        expect(new Set(shown).size, key).toBeGreaterThan(1);
        expect(shown, key).toEqual(shown.toSorted((a, b) => sign * (a - b)));
        expect(items.slice(4).map((item) => item.number)).toEqual([5, 6]);
      }
    }
  });

  test('shows and sorts by raw scores where there is no norm', async () => {
    const partner = await makePartner(app, { licences: { HABITS: 3 } });
    const made = await makeTest(app, { parts: [{ code: 'HABITS' }] }, await makeCustomer(app, partner));
    for (const seat of [1, 2]) {
      await finishPart(await makeExaminee(app, made, { seat }), { values: [seat, ...Array(50).fill(1)] });
    }
    const [{ key }] = (await made.staff.call(calls.listMeasures, { params: made })).measures;

    const { items } = await list(made, { sort: key });
    expect(items.map((item) => item.number)).toEqual([3, 2, 1]);
    expect(items[0].measures[key].raw).toBeGreaterThan(items[1].measures[key].raw);
  });

  test('sorts by reading, pages after sorting, and names the sorts that it knows', async () => {
    expect(await numbers(sat, { sort: 'kana' })).toEqual([6, 1, 3, 4, 5, 2]);
    expect(await list(sat, { sort: 'kana', page: 2, pageSize: 4 })).toMatchObject({
      items: [{ number: 5 }, { number: 2 }],
      total: 6,
    });
    const refusal = await sat.staff.send(calls.listExaminees, { params: sat, query: { sort: 'EQ.fit' } });
    expect(refusal.json()).toMatchObject({ status: 422, detail: expect.stringContaining('PFS.fit') });
  });

  test('a long page is whole and in order, and no transaction reads more than 100 of its people', async () => {
    const made = await makeTest(app, { seats: 260 });
    const transactions = vi.spyOn(app.services.db, 'as');
    onTestFinished(() => transactions.mockRestore());
    expect(await numbers(made, { order: 'desc', pageSize: 250 })).toEqual(
      Array.from({ length: 250 }, (_, index) => 260 - index),
    );
    expect(transactions).toHaveBeenCalledTimes(1 + 3);
  });

  test('a test that is deleted while its page is being read is not found', async () => {
    const made = await makeTest(app, { seats: 2 });
    const { db } = app.services;
    const { as } = db;
    const transactions = vi.spyOn(db, 'as').mockImplementationOnce(async (actor, work) => {
      const page = await as(actor, work);
      await made.staff.call(calls.deleteTest, { params: made, body: { name: made.name } });
      return page;
    });
    onTestFinished(() => transactions.mockRestore());
    expect((await made.staff.send(calls.listExaminees, { params: made })).statusCode).toBe(404);
  });

  test('gives levels, flags and a differing typed name', async () => {
    const { items } = await list(sat);
    expect(items[1]).toMatchObject({ name: '髙橋 葵', mismatchedName: '佐野 翼', memo1: '二次面接へ' });
    expect(items[3].measures).toMatchObject({
      'PFS.fit': { score: 50, level: 3 },
      'PFS.stress': { level: 3, band: { lowLevel: 2, highLevel: 4 } },
    });
    expect(items[3].parts[0].flags.map(({ code }) => code)).toContain('mostlyNeutral');
  });

  test('never sends a viewer a memo', async () => {
    const company = { partnerId: sat.customer.partner.id, customerId: sat.customer.id };
    const actor = await makeActor(app, { role: 'customer', duty: 'viewer', ...company });
    await app.sql
      .insertInto('testViewers')
      .values({ accountId: actor.accountId, testId: sat.id, ...company })
      .execute();
    const viewer = await clientOf(app, actor);

    for (const [call, params] of [
      [calls.listExaminees, sat],
      [calls.getExaminee, sat.seats[1]],
    ]) {
      const { body } = await viewer.send(call, { params });
      expect(body).toContain('髙橋 葵');
      expect(body).not.toMatch(/memo|二次面接/);
    }
  });

  test('says why a PDF cannot be had, as the download does', async () => {
    const made = await makeTest(app, { pdfLimit: 1, pdfUntil: '2027-03-01' });
    for (const seat of [0, 1]) await finishPart(await makeExaminee(app, made, { seat }));
    const obstacles = async () => (await list(made)).items.map((item) => item.pdfObstacle);
    expect(await obstacles()).toEqual([null, null, 'unfinished']);

    expect((await made.staff.send(calls.downloadReport, { params: made.seats[1] })).statusCode).toBe(200);
    expect(await obstacles()).toEqual(['limitReached', null, 'unfinished']);

    await updateTest(app.sql, made.id, { options: { pdfUntil: '2027-02-28' } });
    expect(await obstacles()).toEqual(['outsidePeriod', 'outsidePeriod', 'unfinished']);
  });
});

describe('a bulk change', () => {
  test('is preceded by the flags of the chosen', async () => {
    const examineeIds = sat.seats.slice(3).map((seat) => seat.id);
    const review = await sat.staff.call(calls.reviewExaminees, { params: sat, body: { examineeIds } });
    expect(review).toMatchObject({
      unfinishedCount: 2,
      decidedCount: 1,
      flaggedCount: 1,
      flagged: [{ number: 4 }],
    });
    expect(review.flagged[0].flags).toContainEqual({ code: 'mostlyNeutral', label: '中立の回答が多い' });
  });

  test('changes only the named fields of the chosen, and nobody if one is from another test', async () => {
    const made = await makeTest(app, {}, sat.customer);
    const [first, second] = made.seats.map((seat) => seat.id);
    const change = (body) => made.staff.send(calls.changeExaminees, { params: made, body });

    await change({ examineeIds: [first, second, second], verdict: 1, memo1: '一次通過' });
    await change({ examineeIds: [second], memo1: '' });
    expect((await change({ examineeIds: [first, sat.seats[0].id], verdict: 2 })).statusCode).toBe(404);
    expect((await change({ examineeIds: [first] })).statusCode).toBe(422);
    expect((await list(made)).items).toMatchObject([
      { verdict: 1, memo1: '一次通過' },
      { verdict: 1, memo1: null },
      { verdict: 0, memo1: null },
    ]);
  });
});

describe('an edit', () => {
  async function openForm(made, seat = 0) {
    const params = made.seats[seat];
    const read = () => made.staff.call(calls.getExamineeDetails, { params });
    const details = await read();
    const texts = Object.fromEntries(
      ['name', 'kana', 'memo1', 'memo2'].map((name) => [name, details[name] ?? '']),
    );
    const save = async (changes) => {
      const response = await made.staff.send(calls.updateExaminee, {
        params,
        body: { ...details, ...texts, ...changes },
      });
      return response.statusCode === 204
        ? 'saved'
        : (response.json().errors?.[0].message ?? response.json().code);
    };
    return { read, save };
  }

  test('stores a name as typed, and the rest in its plain form', async () => {
    const { read, save } = await openForm(await makeTest(app, {}, sat.customer));
    const typed = {
      name: ' \ufa19谷　葵',
      kana: 'ｶﾐﾔ ｱｵｲ',
      loginId: 'ａｂ１',
      birthDate: '２００４/４/２',
      gender: 2,
    };
    expect(await save(typed)).toBe('saved');
    expect(await read()).toMatchObject({
      name: '\ufa19谷 葵',
      kana: 'かみや あおい',
      loginId: 'ab1',
      birthDate: '2004-04-02',
      gender: 2,
      memo1: null,
    });
  });

  test('refuses bad IDs and dates, but passes an unchanged imported ID', async () => {
    const made = await makeTest(app, {}, sat.customer);
    await updateSeat(app.sql, made.seats[0].id, { loginId: 'S2027000000000000001' });
    const { save } = await openForm(made);

    expect(await save({ loginId: '' })).toBe('入力してください');
    for (const loginId of ['ab', 'abcdefghi', 'ab-1', 'S2027000000000000002']) {
      expect(await save({ loginId })).toBe('半角英数字3文字以上、8文字以下で入力してください。');
    }
    expect(await save({ loginId: made.seats[1].loginId })).toBe('このコードは既に使用されています');
    expect(await save({ birthDate: '2004/02/31' })).toContain('正しい日付');
    for (const birthDate of ['2027/03/02', '1899/12/31']) {
      expect(await save({ birthDate })).toContain('1900年から昨日まで');
    }
    // The list's CSV would not import again.
    expect(await save({ kana: '佐野 翼' })).toBe('ふりがなは、ひらがなかカタカナで入力してください。');
    expect(await save({ memo1: '確認済み' })).toBe('saved');
  });

  test('is refused after a colleague, a bulk change or the examinee has changed the seat', async () => {
    const made = await makeTest(app, {}, sat.customer);
    const others = [
      async () => (await openForm(made)).save({ memo1: '先' }),
      () =>
        made.staff.call(calls.changeExaminees, {
          params: made,
          body: { examineeIds: [made.seats[0].id], verdict: 1 },
        }),
      () => makeExaminee(app, made),
    ];
    for (const changeFirst of others) {
      const { save } = await openForm(made);
      await changeFirst();
      expect(await save({ memo1: '後' })).toBe('edit_conflict');
    }
  });

  test('renames a seat with a result only as a confirmed correction', async () => {
    const made = await makeTest(app, {}, sat.customer);
    await finishPart(await makeExaminee(app, made));
    expect(await (await openForm(made)).save({ name: '佐野　翼' })).toBe('saved');

    const { save } = await openForm(made);
    expect(await save({ birthDate: null })).toContain('空にできません');
    expect(await save({ name: '青木 蓮' })).toBe('rename_unconfirmed');
    expect(await save({ name: '青木 蓮', renameReason: 'otherPerson' })).toBe('seat_already_used');
    expect(await save({ name: '佐埜 翼', renameReason: 'samePerson' })).toBe('saved');
  });

  test('replacing a person ends their ID, link and sign-in, and stores the newcomer as sent', async () => {
    const made = await makeTest(app, {}, sat.customer);
    const previous = await makeExaminee(app, made);
    await updateSeat(app.sql, previous.id, {
      name: '佐野 翼',
      gender: 2,
      email: 'sano@example.com',
      linkToken: 'a'.repeat(32),
      memo1: '二次面接',
    });
    const { read, save } = await openForm(made);
    expect((await read()).ties).toEqual(['profile', 'email', 'link']);

    expect(await save({ name: '青木 蓮' })).toBe('rename_unconfirmed');
    expect(await save({ name: '青木 蓮 様', email: null, renameReason: 'otherPerson' })).toBe('saved');
    const newcomer = await read();
    expect(newcomer).toMatchObject({
      name: '青木 蓮',
      birthDate,
      gender: 2,
      memo1: '二次面接',
      typedName: null,
      ties: [],
    });

    expect((await previous.client.send(calls.startPart, { params: previous.part })).statusCode).toBe(401);
    const signIn = async ({ loginId }) =>
      (await app.anyone.send(calls.examSignIn, { body: { key: made.key, loginId, birthDate } })).statusCode;
    expect([await signIn(previous), await signIn(newcomer)]).toEqual([401, 200]);
  });

  test("a newcomer's history has nothing of the replaced person's", async () => {
    const made = await makeTest(app, {}, sat.customer);
    const params = await makeExaminee(app, made);
    const timeline = async () => (await made.staff.call(calls.getAssistance, { params })).timeline;
    expect(await timeline()).not.toEqual([]);

    app.setClock('2027-03-01T10:05:00+09:00');
    await (await openForm(made)).save({ name: '青木 蓮', renameReason: 'otherPerson' });
    expect(await timeline()).toEqual([]);

    const logged = async (query) => (await app.admin.call(calls.listAuditEvents, { query })).items;
    const { loginId } = await made.staff.call(calls.getExaminee, { params });
    const isSignIn = ({ event }) => event === 'examinee.signedIn';
    expect((await logged({ examineeId: params.id })).filter(isSignIn)).toEqual([]);
    expect((await logged({ examineeLoginId: loginId })).filter(isSignIn)).toMatchObject([
      { byExamineeLoginId: '（以前の方）' },
    ]);
  });
});
