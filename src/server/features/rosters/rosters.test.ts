import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readRoster } from '../../../documents/rosters/read-roster.ts';
import { workbook } from '../../../documents/tables/workbook.test-support.ts';
import {
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startMailbox } from '../../test-support/mailbox.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { handOutLinks } from '../examinees/links.ts';
import { updateSeat } from '../examinees/queries.ts';
import { findTest } from '../tests/queries.ts';
import { lockBlankSeats } from '../tests/seat-queries.ts';
import { findUpload } from './queries.ts';

// Everybody here is invented.

const mailbox = await startMailbox();
const app = await startTestApp({ ...mailbox.variables, BASE_URL: 'https://exam.example.com' });
const customer = await makeCustomer(app, await makePartner(app, { licences: { PFS: 10_000 } }));
const staff = customer.partner.client;
const newTest = (seats = 3) => makeTest(app, { seats }, customer);

const fileOf = (content) =>
  new File([Array.isArray(content) ? content.join('\n') : content], '名簿（第２回）.csv');
const send = (made, content, query = {}) =>
  staff.send(calls.importRoster, { params: made, query, file: fileOf(content) });
const load = (made, content, query = {}) =>
  staff.call(calls.importRoster, { params: made, query, file: fileOf(content) });
const preview = (made, content, query = {}) => load(made, content, { ...query, dryRun: true });
// `isIndexed` is left out, because the search index's job changes it at any time.
const seatsOf = async ({ id }) =>
  (await app.sql.selectFrom('seats').selectAll().where('testId', '=', id).orderBy('number').execute()).map(
    ({ isIndexed, ...seat }) => seat,
  );
const historyOf = async (made) => (await staff.call(calls.listRosterUploads, { params: made })).items;

/** Sends a roster that must be refused, checks that nothing was stored, and returns the problem. */
async function refused(made, content, query = {}, status = 422) {
  const before = [await seatsOf(made), await historyOf(made)];
  const response = await send(made, content, query);
  expect(response.statusCode, response.body).toBe(status);
  expect([await seatsOf(made), await historyOf(made)]).toEqual(before);
  return response.json();
}

async function giveLinks(made, seats = made.seats) {
  const seatIds = seats.map(({ id }) => id);
  await handOutLinks(app.services, app.sql, await findTest(app.sql, made.id), seatIds);
}

const trySignIn = (made, claim) =>
  app.anyone.send(calls.examSignIn, { body: { key: made.key, birthDate, ...claim } });
const signIn = async (made, claim) => (await trySignIn(made, claim)).json().code ?? 'ok';

const header = '番号,受検者ID,氏名,生年月日,メールアドレス,メモ1';
const sano = 'K1,佐野 翼,2004/4/2,sano@example.com,東京';
const mori = 'K2,森川 葵,2003/5/6,mori@example.com,大阪';
const miura = 'K3,三浦 能,2002/7/8,miura@example.com,福岡';
const numbered = (...people) => [header, ...people.map((person, index) => `${index + 1},${person}`)];

/** 佐野 has finished, 森川 and 三浦 have links, and three seats are blank. */
async function testUnderWay() {
  const made = await newTest(6);
  await load(made, numbered(sano, mori, miura));
  made.seats = await seatsOf(made);
  await giveLinks(made, made.seats.slice(0, 3));
  await finishPart(await makeExaminee(app, made));
  return made;
}

describe('the sample files', () => {
  const folder = new URL('../../../documents/rosters/fixtures/', import.meta.url);
  const expected = JSON.parse(readFileSync(new URL('expected.json', folder)));

  test.each(readdirSync(folder).filter((name) => name !== 'expected.json'))('%s', async (name) => {
    const { rows, errorRows } = expected[name];
    const bytes = readFileSync(new URL(name, folder));
    const made = await newTest(10);
    if (errorRows) {
      expect((await refused(made, bytes)).errors.map(({ row }) => row)).toEqual(errorRows);
      return;
    }
    const query = { mode: rows[0].number ? 'update' : 'add' };
    const before = await seatsOf(made);
    expect(await preview(made, bytes, query)).toMatchObject({
      rows,
      errors: [],
      counts: { add: rows.length },
    });
    expect(await seatsOf(made)).toEqual(before);

    expect(await load(made, bytes, query)).toMatchObject({ rows, errors: [] });
    const seats = await seatsOf(made);
    for (const [index, row] of rows.entries())
      expect(seats[(row.number ?? index + 1) - 1]).toMatchObject({ ...row, gender: row.gender ?? 0 });
    const { counts } = await preview(made, bytes, query);
    expect(counts.unchanged + counts.present).toBe(rows.length);
  });
});

describe('update', () => {
  test('the ID is the key without 番号, a blank cell keeps its value, and the preview shows the rest', async () => {
    const made = await testUnderWay();
    const sheet = ['受検者ID,氏名,合否,メモ1,大学', 'K3,,合格,,架空大学', 'K1,,合格,,'];
    expect(await preview(made, sheet)).toMatchObject({
      ignoredColumns: ['大学'],
      changes: [
        { row: 2, number: 3, action: 'update', fields: [{ field: 'verdict', from: 0, to: 1 }] },
        { row: 3, number: 1, name: '佐野 翼', action: 'started' },
      ],
    });
    await load(made, sheet);
    expect((await seatsOf(made)).slice(0, 3)).toMatchObject([
      { verdict: 0 },
      { verdict: 0 },
      { verdict: 1, name: '三浦 能', memo1: '福岡', linkToken: expect.any(String) },
    ]);
    await load(made, sheet, { csvUploadType: 2 });
    expect((await seatsOf(made))[0].verdict).toBe(1);
  });

  test("every error comes at once, by row and column, and a started seat's ID and birth date are fixed", async () => {
    const made = await testUnderWay();
    const sheet = ['No.,ID,誕生日', '1,X1,2004/4/3', '2,,2004/2/31', '7,,', '4,K3,', ',X9,', '5,X5,2001/1/1'];
    const { errors } = await refused(made, sheet, { csvUploadType: 2 });
    expect(errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
      '2 ID',
      '2 誕生日',
      '3 誕生日',
      '4 No.',
      '5 ID',
      '6 ID',
    ]);
  });

  test('someone who sat without a birth date, as on paper, can be given one', async () => {
    const made = await testUnderWay();
    await updateSeat(app.sql, made.seats[0].id, { birthDate: null });
    await load(made, ['番号,生年月日', '1,2004/4/3'], { csvUploadType: 2 });
    expect((await seatsOf(made))[0]).toMatchObject({ status: 'finished', birthDate: '2004-04-03' });
  });

  test('two seats can swap their IDs, which needs confirming once they are handed out', async () => {
    const made = await testUnderWay();
    const sheet = ['番号,受検者ID,氏名', '2,K3,森川 葵', '3,K2,三浦 能'];
    expect((await refused(made, sheet)).errors[0].message).toContain('ID「K2」は使えなくなります');
    await load(made, sheet, { confirmRenames: true });
    expect((await seatsOf(made)).slice(1, 3)).toMatchObject([{ loginId: 'K3' }, { loginId: 'K2' }]);
  });

  test('a corrected name needs confirming, and keeps the details and the link', async () => {
    const made = await testUnderWay();
    const [, before] = await seatsOf(made);
    const sheet = ['番号,氏名,メールアドレス', '2,林 葵,mori@example.com'];
    expect(await refused(made, sheet)).toMatchObject({
      code: 'roster_unconfirmed',
      errors: [{ row: 2, column: '氏名' }],
    });
    await load(made, sheet, { confirmRenames: true });
    expect((await seatsOf(made))[1]).toMatchObject({
      name: '林 葵',
      memo1: '大阪',
      linkToken: before.linkToken,
    });
  });

  test('a new address revokes the link that went to the old one', async () => {
    const made = await testUnderWay();
    const sheet = ['番号,メールアドレス', '2,aoi@example.com'];
    expect((await preview(made, sheet)).changes).toMatchObject([{ action: 'update', revokesLink: true }]);
    await load(made, sheet);
    expect((await seatsOf(made))[1]).toMatchObject({ name: '森川 葵', linkToken: null });
  });

  test('a drawn ID does not outlast the person or the address that it went to', async () => {
    const made = await newTest();
    await load(made, ['番号,氏名,メール', '1,佐野 翼,', '2,森川 葵,typo@example.com']);
    await giveLinks(made);
    const [first, second] = made.seats.map(({ loginId }) => loginId);
    const sheet = ['番号,ID,氏名,メール', `1,${first},林 光,`, `2,${second},森川 葵,aoi@example.com`];
    expect((await load(made, sheet, { confirmRenames: true })).warnings).toMatchObject([
      { row: 3, message: expect.stringContaining('案内し直して') },
    ]);
    const ids = (await seatsOf(made)).map(({ loginId }) => loginId);
    expect(ids.filter((id) => id === first || id === second)).toEqual([]);
  });

  test('a blank seat whose ID is out is named only after a confirmation, or with its ID', async () => {
    const made = await newTest();
    await updateSeat(app.sql, made.seats[0].id, { handedOutBy: 'slip' });
    await updateSeat(app.sql, made.seats[1].id, { handedOutBy: 'file' });
    expect((await refused(made, ['番号,氏名', '1,林 光', '2,高瀬 凛'])).errors).toMatchObject([
      { row: 2 },
      { row: 3 },
    ]);
    await load(made, ['番号,ID,氏名', `1,${made.seats[0].loginId},林 光`, '2,S002,高瀬 凛']);
  });

  test('a row for an erased seat says so', async () => {
    const made = await newTest();
    await updateSeat(app.sql, made.seats[0].id, { erasedAt: new Date() });
    expect((await refused(made, ['番号,メモ1', '1,a', '4,b'])).errors).toMatchObject([
      { message: expect.stringContaining('消去済み') },
      { message: expect.stringContaining('受検者数は3名') },
    ]);
  });

  test('a name that was stored with 様 is the same person without it', async () => {
    const made = await newTest();
    await updateSeat(app.sql, made.seats[0].id, { name: '山田 太郎 様', memo1: '東京' });
    expect((await load(made, ['番号,氏名', '1,山田 太郎 様'])).counts.update).toBe(1);
    expect((await seatsOf(made))[0]).toMatchObject({ name: '山田 太郎', memo1: '東京' });
  });

  test('replacing a person leaves nothing of them: details, consent, ID, link or sign-in', async () => {
    const made = await newTest();
    await load(made, numbered(sano));
    made.seats = await seatsOf(made);
    await giveLinks(made);
    const { client } = await makeExaminee(app, made);
    await updateSeat(app.sql, made.seats[0].id, { extraMinutes: 10, personalDeadline: new Date() });
    const sheet = ['番号,氏名', '1,林 光'];
    expect((await preview(made, sheet)).changes).toMatchObject([
      { action: 'replace', stakes: ['profile', 'address', 'link'], revokesLink: true },
    ]);
    await load(made, sheet, { confirmRenames: true });

    const cleared = {
      birthDate: null,
      email: null,
      memo1: null,
      typedName: null,
      consentedAt: null,
      extraMinutes: 0,
      personalDeadline: null,
      linkToken: null,
    };
    expect((await seatsOf(made))[0]).toMatchObject({
      ...cleared,
      name: '林 光',
      loginId: expect.stringMatching(/^\w{8}$/),
    });
    expect((await client.send(calls.getExamSession)).statusCode).toBe(401);
  });

  test('a birth date that nobody could sign in with is refused', async () => {
    expect((await refused(await newTest(), ['番号,生年月日', '1,令和16年4月2日'])).errors).toMatchObject([
      { row: 2, column: '生年月日', message: expect.stringContaining('2034/04/02') },
    ]);
  });

  test('names and memos may be as long as the edit screen allows, and no longer', async () => {
    const made = await newTest();
    const long = (count) => '𠮷'.repeat(count);
    for (const tooLong of [`${long(500)},${long(500)},`, `佐野,翼,${long(1001)}`]) {
      expect((await refused(made, ['番号,姓,名,メモ1', `1,${tooLong}`])).errors).toMatchObject([
        { row: 2, message: expect.stringContaining('1,000 文字') },
      ]);
    }

    await load(made, ['番号,姓,名,メモ1', `1,${long(500)},${long(499)},=${long(999)}`]);
    const params = made.seats[0];
    const details = await staff.call(calls.getExamineeDetails, { params });
    await staff.call(calls.updateExaminee, { params, body: { ...details, kana: '', memo2: '確認済み' } });
    const { rawPayload } = await staff.send(calls.downloadExamineesCsv, { params: made, query: {} });
    expect((await preview(made, rawPayload)).counts.unchanged).toBe(3);
  });

  test('every export of the list imports again unchanged', async () => {
    const made = await testUnderWay();
    await load(made, ['番号,受検者ID,メモ1,メモ2', '5,00731,=2+3,-0.125'], { admitById: true });
    await finishPart(await makeExaminee(app, made, { seat: 3, profile: { givenName: '光' } }));
    // Downloading the list would record this itself.
    await updateSeat(app.sql, made.seats[5].id, { handedOutBy: 'file' });
    const before = await seatsOf(made);
    for (const [call, query] of [
      [calls.downloadExamineesCsv, { encoding: 'utf8' }],
      [calls.downloadExamineesCsv, { encoding: 'cp932' }],
      [calls.downloadResultsCsv, {}],
      [calls.downloadResultsXlsx, {}],
    ]) {
      const { rawPayload } = await staff.send(call, { params: made, query });
      expect(await load(made, rawPayload, { csvUploadType: 2 })).toMatchObject({
        counts: { unchanged: 6 },
        warnings: [],
      });
    }
    expect(await seatsOf(made)).toEqual(before);
  });
});

describe('nobody is harmed by', () => {
  const second = numbered(
    'L1,林 光,2001/1/1,hayashi@example.com,',
    'L2,高瀬 凛,2001/2/2,takase@example.com,',
  );

  test('a second roster numbered from 1 again', async () => {
    const made = await testUnderWay();
    const before = await seatsOf(made);
    expect((await refused(made, second)).code).toBe('roster_unconfirmed');
    expect((await refused(made, second, { csvUploadType: 2, confirmRenames: true })).code).toBe(
      'roster_invalid',
    );
    expect((await preview(made, second)).warnings).toMatchObject([
      { row: 2, message: expect.stringContaining('林 光') },
    ]);

    await load(made, second, { mode: 'add' });
    const after = await seatsOf(made);
    expect(after.slice(0, 3)).toEqual(before.slice(0, 3));
    expect(after.slice(3).map(({ name }) => name)).toEqual(['林 光', '高瀬 凛', null]);
  });

  test.each([
    ['whole rows', numbered(miura, sano, mori)],
    [
      'the names alone',
      numbered(sano, mori.replace('森川 葵', '三浦 能'), miura.replace('三浦 能', '森川 葵')),
    ],
    ['names onto a result', ['番号,氏名', '1,森川 葵', '2,佐野 翼']],
    ['IDs and verdicts', ['番号,受検者ID,合否', '2,K3,合格', '3,K2,不合格']],
    ['addresses', ['番号,メールアドレス', '2,miura@example.com', '3,mori@example.com']],
  ])('a sheet re-sorted by %s, even when confirmed', async (_, sheet) => {
    const made = await testUnderWay();
    expect((await refused(made, sheet, { csvUploadType: 2, confirmRenames: true })).code).toBe(
      'roster_invalid',
    );
    await refused(made, sheet);
  });

  test('a re-sorted sheet that keeps its numbers, or has none', async () => {
    const made = await testUnderWay();
    const sheets = [
      [header, `3,${miura}`, `1,${sano}`, `2,${mori}`],
      [header.slice(3), miura, sano, mori],
    ];
    for (const sheet of sheets)
      expect((await load(made, sheet, { csvUploadType: 2 })).counts.unchanged).toBe(3);
  });

  test('people changing seats, who take their details with them and lose the links', async () => {
    const made = await testUnderWay();
    await refused(made, numbered(sano, miura, mori));
    await load(made, numbered(sano, miura, mori), { confirmRenames: true });
    expect((await seatsOf(made)).slice(1, 3)).toMatchObject([
      { loginId: 'K3', name: '三浦 能', email: 'miura@example.com', linkToken: null },
      { loginId: 'K2', name: '森川 葵', email: 'mori@example.com', linkToken: null },
    ]);
  });
});

describe('add', () => {
  const add = { mode: 'add' };

  test('points out those already present, by ID or address', async () => {
    const made = await testUnderWay();
    const sheet = [header, `1,${mori}`, '1,,三浦 ちから,,MIURA@example.com,', 'x,,林 光,,,'];
    expect(await load(made, sheet, add)).toMatchObject({
      counts: { add: 1, present: 2 },
      warnings: [
        { row: 2, column: '受検者ID' },
        { row: 3, column: 'メールアドレス' },
      ],
    });
    const newcomer = (await seatsOf(made))[3];
    expect(newcomer.name).toBe('林 光');
    expect(newcomer.loginId).not.toBe(made.seats[3].loginId);
    expect((await refused(made, ['受検者ID,氏名', 'K2,高瀬 凛'], add)).errors[0].message).toContain(
      '森川 葵',
    );
  });

  test('a person with only an ID keeps the seat, and a lack of seats is counted', async () => {
    const made = await newTest();
    await load(made, ['受検者ID,性別', 'A1,', 'A2,'], add);
    const { errors } = await refused(made, ['受検者ID,性別', 'B1,', 'B2,', 'B3,'], add);
    expect(errors).toMatchObject([{ row: 3, message: expect.stringContaining('2名分') }]);
    expect(await lockBlankSeats(app.sql, made.id)).toHaveLength(1);
  });

  test('a blank seat whose slip is out is taken last, and its link revoked', async () => {
    const made = await newTest(2);
    await giveLinks(made, made.seats.slice(0, 1));
    const sheet = ['氏名,性別', '林 光,', '高瀬 凛,'];
    await refused(made, sheet, add);
    await load(made, sheet, { ...add, confirmRenames: true });
    expect(await seatsOf(made)).toMatchObject([{ name: '高瀬 凛', linkToken: null }, { name: '林 光' }]);
  });

  test.each(['slip', 'file'])(
    'an ID that went out on a %s ends only after a confirmation',
    async (handedOutBy) => {
      const made = await newTest(2);
      await updateSeat(app.sql, made.seats[0].id, { handedOutBy });
      const sheet = ['氏名,性別', '林 光,', '高瀬 凛,'];
      expect((await refused(made, sheet, add)).errors).toMatchObject([
        { row: 3, message: expect.stringContaining(made.seats[0].loginId) },
      ]);
      await load(made, sheet, { ...add, confirmRenames: true });
      expect((await seatsOf(made))[0]).toMatchObject({ name: '高瀬 凛', handedOutBy: null });
      expect(await signIn(made, { loginId: made.seats[0].loginId })).toBe('exam_sign_in_failed');
    },
  );
});

describe('warnings', () => {
  test('731 leaves 00731 as it is, and is pointed out', async () => {
    const made = await newTest();
    await load(made, numbered(sano.replace('K1', '00731')));
    const sheet = numbered(sano.replace('K1', '731'));
    const pointer = [{ row: 2, column: '受検者ID', message: expect.stringContaining('00731') }];
    expect(await preview(made, sheet)).toMatchObject({ warnings: pointer, counts: { unchanged: 1 } });
    expect((await refused(made, ['受検者ID,合否', '731,合格'])).errors).toMatchObject(pointer);
    expect((await preview(made, sheet, { mode: 'add' })).counts.present).toBe(1);
  });
});

describe('an own ID without a birth date', () => {
  // The last happens to look like a drawn ID.
  const sheet = ['番号,受検者ID,生年月日', '1,A1,', `2,A2,${birthDate}`, '3,K4477333,'];

  async function edit(seat, changes) {
    const details = await staff.call(calls.getExamineeDetails, { params: seat });
    const body = { ...details, name: '', kana: '', memo1: '', memo2: '', ...changes };
    await staff.call(calls.updateExaminee, { params: seat, body });
  }

  test('admits by personal link only, and is refused just as an ID that nobody has', async () => {
    const made = await newTest(4);
    expect(await load(made, sheet)).toMatchObject({
      linkOnlyCount: 2,
      claimableCount: 0,
      warnings: [{ message: expect.stringContaining('個別リンクでだけ') }],
    });
    const unknown = await trySignIn(made, { loginId: 'A9' });
    for (const loginId of ['A1', 'K4477333']) {
      const { statusCode, body } = await trySignIn(made, { loginId, askBeforeRecording: true });
      expect([statusCode, body]).toEqual([401, unknown.body]);
      expect(await signIn(made, { loginId })).toBe('exam_sign_in_failed');
    }
    expect(await signIn(made, { loginId: 'A2' })).toBe('ok');
    expect(await signIn(made, { loginId: made.seats[3].loginId })).toBe('ok');

    await giveLinks(made);
    const [{ linkToken, birthDate: recorded }] = await seatsOf(made);
    expect(recorded).toBeNull();
    expect(await signIn(made, { linkToken })).toBe('ok');
    expect(await signIn(made, { loginId: 'A1' })).toBe('ok');
  });

  test('is invited by a mail with its link, and with one 様', async () => {
    const made = await newTest();
    const addresses = ["sean.o'neil@example.com", 'stored@example.com'];
    await load(made, ['番号,ID,氏名,メール', `1,A1,山田 太郎 様,${addresses[0]}`]);
    await updateSeat(app.sql, made.seats[1].id, { name: '山田 太郎 様', email: addresses[1] });
    await staff.call(calls.mailExaminees, { params: made, body: { kind: 'invitation' } });

    const texts = await Promise.all(addresses.map(async (to) => (await mailbox.mailTo(to)).text));
    expect(texts.map((text) => text.split('\n')[0])).toEqual(['山田 太郎 様', '山田 太郎 様']);
    expect(await signIn(made, { linkToken: /#t=(\w+)/.exec(texts[0])[1] })).toBe('ok');
  });

  test('admits by ID if the owner says so, at the first import or a later one', async () => {
    const [first, later] = [await newTest(), await newTest()];
    await load(later, sheet);
    expect((await preview(later, sheet, { admitById: true })).changes).toMatchObject([
      { number: 1, opensToId: true },
      { number: 3, opensToId: true },
    ]);
    for (const made of [first, later]) {
      expect(await load(made, sheet, { admitById: true })).toMatchObject({
        linkOnlyCount: 0,
        claimableCount: 2,
      });
      await load(made, ['番号,メモ1', '1,東京']);
      expect(await signIn(made, { loginId: 'A1' })).toBe('ok');
    }
  });

  test('the choice is part of the preview, and ends with the ID or the person', async () => {
    const made = await newTest();
    const { fingerprint } = await preview(made, sheet);
    await refused(made, sheet, { fingerprint, admitById: true }, 409);

    await load(made, ['番号,ID,氏名', '1,A1,林 光', '2,A2,高瀬 凛'], { admitById: true });
    await load(made, ['番号,ID,氏名', '1,B1,林 光', '2,A2,佐野 翼']);
    for (const loginId of ['B1', 'A2']) expect(await signIn(made, { loginId })).toBe('exam_sign_in_failed');
  });

  test('also comes of typing an ID or clearing a date on the edit form, and ends with a reissue', async () => {
    const made = await newTest(4);
    await load(made, sheet, { admitById: true });
    await edit(made.seats[1], { birthDate: null });
    await edit(made.seats[3], { loginId: 'B004' });
    for (const loginId of ['A2', 'B004']) expect(await signIn(made, { loginId })).toBe('exam_sign_in_failed');

    await staff.call(calls.reissueIds, { params: made, body: { from: 4, to: 4 } });
    expect(await signIn(made, { loginId: (await seatsOf(made))[3].loginId })).toBe('ok');
  });

  test('needs no notice once the whole test requires links', async () => {
    const made = await newTest();
    await preview(made, sheet, { requireLinks: true });
    expect((await staff.call(calls.getTest, { params: made })).requiresLink).toBe(false);
    expect((await load(made, sheet, { requireLinks: true })).warnings).toEqual([]);
    expect((await staff.call(calls.getTest, { params: made })).requiresLink).toBe(true);
  });
});

test('a column that looks like addresses holds the import until the caller says what it is', async () => {
  const made = await newTest();
  const sheet = ['学籍番号,氏名,連絡先', '23-0001,森川 葵,aoi@example.com'];
  expect(await refused(made, sheet, { mode: 'add', columns: 'A:memo1' })).toMatchObject({
    errors: [{ column: '連絡先' }],
    fileColumns: [{ role: 'memo1' }, { role: 'name' }, { letter: 'C', role: null, suggestedRole: 'email' }],
  });
  for (const columns of ['A', 'A:phone', 'A:name,B:name', 'A:name,A:none'])
    expect((await refused(made, sheet, { columns })).errors).toMatchObject([{ field: 'columns' }]);

  await load(made, sheet, { mode: 'add', columns: 'A:memo1,C:email' });
  expect((await seatsOf(made))[0]).toMatchObject({ memo1: '23-0001', email: 'aoi@example.com' });
});

test('a closed-out test takes verdicts, and no new people', async () => {
  const made = await testUnderWay();
  const newcomer = ['番号,氏名', '4,林 光'];
  const { fingerprint } = await preview(made, newcomer);
  await staff.call(calls.closeOutTest, { params: made });

  for (const query of [{ fingerprint }, { dryRun: true }, { mode: 'add' }])
    expect((await refused(made, newcomer, query, 409)).code).toBe('test_closed_out');
  await refused(made, ['番号,氏名', '2,林 光'], { confirmRenames: true }, 409);
  await load(made, ['番号,合否', '1,合格'], { csvUploadType: 2 });
  expect((await seatsOf(made))[0].verdict).toBe(1);
});

describe('between preview and import', () => {
  test('an examinee starting outdates it only if their seat would change', async () => {
    const made = await newTest();
    const sheet = ['番号,メモ1', '1,東京', '2,大阪'];
    const { fingerprint } = await preview(made, sheet);
    await finishPart(await makeExaminee(app, made, { seat: 0 }));
    expect((await refused(made, sheet, { fingerprint }, 409)).code).toBe('roster_outdated');

    const again = await preview(made, sheet);
    await finishPart(await makeExaminee(app, made, { seat: 2 }));
    expect((await load(made, sheet, { fingerprint: again.fingerprint })).counts).toMatchObject({
      add: 1,
      started: 1,
    });
  });

  test('of two racing imports one wins whole, and without previews they take turns', async () => {
    const made = await newTest(8);
    const sheetsOf = (marks) => marks.map((mark) => ['受検者ID,性別', `${mark}1,`, `${mark}2,`]);
    const sheets = sheetsOf(['A', 'B']);
    const previews = await Promise.all(sheets.map((sheet) => preview(made, sheet, { mode: 'add' })));
    const replies = await Promise.all(
      sheets.map((sheet, index) =>
        send(made, sheet, { mode: 'add', fingerprint: previews[index].fingerprint }),
      ),
    );
    expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);

    await Promise.all(sheetsOf(['C', 'D']).map((sheet) => load(made, sheet, { mode: 'add' })));
    const ids = (await seatsOf(made)).map(({ loginId }) => loginId);
    expect(ids.slice(0, 6).join('')).toMatch(/^(A1A2|B1B2)(C1C2D1D2|D1D2C1C2)$/);
  });
});

test('the history keeps the file, and the file records whom it contains', async () => {
  const made = await testUnderWay();
  const sheet = ['番号,メモ2', '1,a', '2,b', '3,'];
  await load(made, sheet);
  const [upload, first] = await historyOf(made);
  expect(upload).toMatchObject({
    fileName: '名簿（第２回）.csv',
    rowCount: 3,
    changedCount: 1,
    skippedCount: 1,
  });
  expect(first.changedCount).toBe(3);
  expect((await staff.send(calls.downloadRosterUpload, { params: upload })).body).toBe(sheet.join('\n'));

  const { fileId } = await findUpload(app.sql, upload.id);
  const erased = await app.sql
    .deleteFrom('storedFiles')
    .where('id', '=', fileId)
    .returningAll()
    .executeTakeFirst();
  expect(erased.seatIds).toEqual(made.seats.slice(0, 3).map(({ id }) => id));
  expect((await historyOf(made))[0].fileName).toBeNull();
});

test('the templates are headings that the reader knows', async () => {
  const template = (format) => staff.send(calls.downloadRosterTemplate, { query: { format } });
  const filled = await readRoster(Buffer.from(`${(await template('csv')).body}1,K1`));
  expect(filled).toMatchObject({ errors: [], ignoredColumns: [], columns: { length: 10 } });
  expect((await readRoster((await template('xlsx')).rawPayload)).errors[0].message).toContain(
    '受検者の行がありません',
  );
});

test("a customer's accounts import only while its flag is on", async () => {
  for (const [allowsRosterUpload, status] of [
    [true, 200],
    [false, 403],
  ]) {
    const own = await makeCustomer(app, customer.partner, { allowsRosterUpload });
    const request = { params: await makeTest(app, {}, own), file: fileOf(numbered(sano)) };
    expect((await (await app.signIn(own.loginId)).send(calls.importRoster, request)).statusCode).toBe(status);
  }
});

describe('past a limit', () => {
  const manyBlanks = () => workbook(`<row>${'<c/>'.repeat(4_000_000)}</row>`);

  test.each([
    ['5MB', 413, () => 'a'.repeat(5 * 2 ** 20 + 1)],
    ['10,000 行', 422, () => `氏名,性別\n${'林 光,\n'.repeat(10_001)}`],
    ['64 MB', 422, () => workbook(' '.repeat(65 * 2 ** 20))],
    ['1,048,576 行目', 422, () => workbook('<row r="1048576"><c r="A1048576"><v>1</v></c></row>')],
    ['空のセル', 422, manyBlanks],
  ])('%s is named', async (limit, status, content) => {
    expect((await refused(await newTest(), await content(), {}, status)).detail).toContain(limit);
  });

  test('an examinee finishes while the reader stalls, and its thread ends at the deadline', async () => {
    const made = await newTest();
    const examinee = await makeExaminee(app, made);
    const bytes = await manyBlanks();
    const deadline = new AbortController();
    const { threads } = app.services;
    const run = threads.run;
    // No known file stalls the reader for long, so it reads a slow one over and over.
    const stalled = vi
      .spyOn(threads, 'run')
      .mockImplementationOnce(run)
      .mockImplementationOnce(async (...task) => {
        for (;;) await run(...task);
      });
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(deadline.signal);
    onTestFinished(() => [stalled, timeout].forEach((spy) => void spy.mockRestore()));

    const reply = send(made, bytes);
    await vi.waitUntil(() => stalled.mock.calls.length > 1, { timeout: 60_000 });
    await finishPart(examinee);
    deadline.abort();
    expect((await reply).json()).toMatchObject({ status: 422, detail: expect.stringContaining('30 秒') });
    expect((await load(made, ['番号,メモ1', '2,東京'])).counts.add).toBe(1);
  });
});
