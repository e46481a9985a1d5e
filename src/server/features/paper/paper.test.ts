import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import readExcel from 'read-excel-file/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { inProcessClient } from '../../in-process-client.ts';
import { makeActor } from '../../test-support/accounts.ts';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();

async function testOf(codes = ['HABITS'], seats = 5) {
  const partner = await makePartner(app, { licences: { HABITS: seats, SUMS: seats } });
  const made = await makeTest(
    app,
    { seats, parts: codes.map((code) => ({ code })), reports: [`${codes.at(-1)}:profile`] },
    await makeCustomer(app, partner),
  );
  return { ...made, partner, ids: made.seats.map(({ loginId }) => loginId) };
}

const header = '受検者ID,氏名,h1,h2,h3,h4';

function send(made, lines, query = {}) {
  const file = new File([lines.join('\r\n')], '回答.csv');
  const request = { params: made, query: { code: 'HABITS', testedOn: '2027/2/20', ...query }, file };
  return made.staff.send(calls.importPaperAnswers, request);
}

const listed = async (made) => (await made.staff.call(calls.listExaminees, { params: made })).items;
const resultOf = async (made, seat) =>
  (await made.staff.call(calls.getExaminee, { params: made.seats[seat] })).results[0];
async function usedCount({ partner }) {
  const { items } = await partner.client.call(calls.getStock, { params: partner });
  return items.reduce((sum, { finishedCount }) => sum + finishedCount, 0);
}

test('a paper sitting scores and counts like an online one, with no speed flag, times or consent', async () => {
  const made = await testOf();
  await finishPart(await makeExaminee(app, made), { values: [5, 2, 2, 5] });
  const lines = [header, `${made.ids[1]},,5,2,2,5`, `${made.ids[2]},,,,,`];

  const preview = (await send(made, lines, { dryRun: 'true' })).json();
  expect(preview).toMatchObject({ sittings: [{ row: 2, number: 2, answeredCount: 4 }], skippedCount: 1 });
  expect(await usedCount(made)).toBe(1);
  expect((await send(made, lines)).json()).toEqual(preview);
  expect(await usedCount(made)).toBe(2);

  expect((await resultOf(made, 1)).raw).toEqual({ order: 4.5, sharing: 1.5 });
  const [online, paper, absent] = await listed(made);
  expect(online.parts[0]).toMatchObject({ isPaper: false, flags: [{ code: 'tooFast' }] });
  expect(paper).toMatchObject({ status: 'finished', parts: [{ isPaper: true, flags: [] }] });
  expect(absent.status).toBe('notStarted');
  const { items: found } = await made.staff.call(calls.searchExaminees, {});
  expect(found.filter(({ isPaper }) => isPaper).map(({ id }) => id)).toEqual([paper.id]);

  const csv = await made.staff.send(calls.downloadResultsCsv, { params: made });
  const [, headings, , cells] = parse(csv.body, { bom: true, relax_column_count: true });
  const exported = Object.fromEntries(headings.map((heading, index) => [heading, cells[index]]));
  expect(exported).toMatchObject({ 受検日: '2027/02/20', 開始時刻: '', 'HABITS 回答の注意': '紙で受検' });
  const research = await app.admin.send(calls.downloadRawData, { params: { code: 'HABITS' } });
  expect(parse(research.body, { bom: true })).toHaveLength(2);

  const [{ data }] = await readExcel(
    (await made.staff.send(calls.downloadPaperTemplate, { params: made, query: { code: 'HABITS' } }))
      .rawPayload,
  );
  expect(data.slice(1).map(([id]) => id)).toEqual(['受検者ID', ...made.ids.slice(2)]);
});

test('the ID of someone who finished on paper without a birth date, which viewers see, opens nothing', async () => {
  const made = await testOf();
  await send(made, [header, `${made.ids[0]},,5,2,2,5`]);
  const body = { key: made.key, loginId: made.ids[0], birthDate: '2004-04-02' };
  expect((await app.anyone.send(calls.examSignIn, { body })).json().code).toBe('exam_sign_in_failed');
  expect((await listed(made))[0]).toMatchObject({ status: 'finished', birthDate: null });

  // Their own link leads past the profile, which a finished seat refuses.
  const { items } = await made.staff.call(calls.issueLinks, { params: made, body: { from: 1, to: 1 } });
  const linkToken = items[0].url.split('#t=')[1];
  const { token } = await app.anyone.call(calls.examSignIn, {
    body: { ...body, loginId: undefined, linkToken },
  });
  expect((await inProcessClient(app.server, token).call(calls.getExamSession)).profile).not.toBeNull();
});

describe('a paper sitter without a birth date, whose test is reopened,', () => {
  async function reopened({ hasViewer }) {
    const made = await testOf(['HABITS', 'SUMS']);
    const ids = { partnerId: made.partner.id, customerId: made.customer.id };
    const { accountId } = await makeActor(app, { ...ids, role: 'customer', duty: 'viewer' });
    if (hasViewer) await made.staff.call(calls.assignTest, { params: { id: accountId, testId: made.id } });
    await send(made, [header, `${made.ids[0]},,5,2,2,5`]);
    await made.staff.call(calls.closeOutTest, { params: made });
    expect((await listed(made))[0].status).toBe('finished');
    await made.staff.call(calls.reopenTest, { params: made });

    const params = made.seats[0];
    const body = { key: made.key, loginId: made.ids[0], birthDate: '2004-04-02' };
    const standing = async () => [
      (await made.staff.call(calls.getAssistance, { params })).isLinkOnly,
      (await app.anyone.send(calls.examSignIn, { body })).statusCode,
    ];
    return { made, params, standing };
  }

  test('signs in with their slip', async () => {
    const { standing } = await reopened({ hasViewer: false });
    expect(await standing()).toEqual([false, 200]);
  });

  test('needs a birth date first if viewers could read the ID, which staff are told', async () => {
    const { made, params, standing } = await reopened({ hasViewer: true });
    expect(await standing()).toEqual([true, 401]);
    await made.staff.call(calls.unlockExaminee, {
      params,
      body: { birthDate: '2004-04-02', reason: '本人確認' },
    });
    expect(await standing()).toEqual([false, 200]);
  });
});

test('every faulty row is named, and then nothing is imported', async () => {
  const made = await testOf();
  await answerPart(await makeExaminee(app, made));
  await makeExaminee(app, made, { seat: 3 });
  const [started, sound, blank, named] = made.ids;
  const rows = [`${sound},`, `${started},`, `${sound},`, 'NOBODY,', ',', `${named},別 人`];
  const { faults } = (
    await send(made, [header, ...rows.map((row) => `${row},1,2,3,4`), `${blank},,1,,3,4`])
  ).json();

  expect(faults.map(({ row, column, message }) => `${row} ${column} ${message}`)).toEqual(
    [
      /^3 A列 .*上書きできない/,
      /^4 A列 .*2行目にも/,
      /^5 A列 .*この検査にありません/,
      /^6 A列 .*空欄/,
      /^7 B列 .*「佐野 翼」/,
      /^8 D列 設問「h2」が空欄/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect((await listed(made))[1].status).toBe('notStarted');
  expect(await usedCount(made)).toBe(0);
});

test('names and genders fill blanks and replace nothing, and a consent reaches the raw data', async () => {
  const made = await testOf();
  const lines = (...details) => [
    '受検者ID,氏名,性別,研究利用への同意,学部,h1,h2,h3,h4',
    ...details.map((each, index) => `${made.ids[index]},${each},文学部,1,2,3,4`),
  ];
  const rawDataRows = async () =>
    parse((await app.admin.send(calls.downloadRawData, { params: { code: 'HABITS' } })).body, { bom: true })
      .length;
  const before = await rawDataRows();

  expect((await send(made, lines('森川　葵 様,女性,あり', ',,'))).json().ignoredColumns).toEqual(['学部']);
  expect(await listed(made)).toMatchObject([
    { name: '森川 葵', gender: 2 },
    { name: null, gender: 0 },
    {},
    {},
    {},
  ]);
  expect(await rawDataRows()).toBe(before + 1);
  expect((await send(made, lines('森川 葵,男性,'))).json().faults).toMatchObject([{ row: 2, column: 'C列' }]);

  expect((await send(made, lines(',,', '#REF!,,'))).json().faults).toMatchObject([{ row: 3, column: 'B列' }]);

  // What was left out can be added later, at no further licence.
  const added = await send(made, lines(',,', '佐野 翼,男性,1'));
  expect((await send(made, lines(',,'), { testedOn: '2027/2/21' })).json().detail).toContain(
    '2027/02/20 で取り込み済み',
  );
  expect(added.json()).toMatchObject({ sittings: [{ name: '佐野 翼', isNew: false }], unchangedCount: 1 });
  expect(await rawDataRows()).toBe(before + 2);
  await send(made, lines(',,なし'));
  expect(await rawDataRows()).toBe(before + 1);
  expect(await usedCount(made)).toBe(2);
});

test('a large table is checked whole, stored ten people at a time, and taken up where it stopped', async () => {
  const made = await testOf(['HABITS'], 600);
  const seats = await app.sql
    .selectFrom('seats')
    .select('loginId')
    .where('testId', '=', made.id)
    .orderBy('number')
    .execute();
  const lines = [header, ...seats.map(({ loginId }) => `${loginId},森川 葵,1,2,3,4`)];
  const withLastWrong = await send(made, lines.with(-1, 'NOBODY,,1,2,3,4'));
  expect(withLastWrong.json()).toMatchObject({ faults: [{ row: 601 }], importedCount: 0 });
  expect((await send(made, lines, { limit: 12 })).json()).toMatchObject({
    unchangedCount: 0,
    remainingCount: 588,
  });

  // Someone renames the 25th person after the table was checked.
  await sql
    .raw(`
      create function rename_later() returns trigger language plpgsql as $$ begin
        update seats set name = '別 人' where id = '${made.seats[24].id}';
        return null;
      end $$;
      create trigger rename_later after insert on sittings execute function rename_later()`)
    .execute(app.sql);
  onTestFinished(() => sql`drop function rename_later cascade`.execute(app.sql));
  const stopped = await send(made, lines);
  expect(stopped.json()).toMatchObject({ faults: [{ row: 26 }], importedCount: 10 });
  expect(stopped.json().detail).toContain('10名を取り込んだところで');

  const rest = await send(made, lines.toSpliced(25, 1).slice(0, 31));
  expect(rest.json()).toMatchObject({ unchangedCount: 22, remainingCount: 0 });
  expect(await usedCount(made)).toBe(30);
  const { rows } = await sql`
    select count(*)::int as people from sittings where test_id = ${made.id} group by xmin::text order by 1
  `.execute(app.sql);
  expect(rows.map(({ people }) => people)).toEqual([2, 8, 10, 10]);
});

test('two imports at once take a seat only once', async () => {
  const made = await testOf();
  const replies = await Promise.all(
    [1, 2].map((first) => send(made, [header, `${made.ids[0]},,${first},2,3,4`])),
  );
  expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([200, 422]);
  expect(await usedCount(made)).toBe(1);
});

test('a keyed part is scored by its printed form, and the other part can be sat online', async () => {
  const made = await testOf(['HABITS', 'SUMS']);
  const formless = await send(made, ['id,s1,s2,s3', `${made.ids[0]},2,,`], { code: 'SUMS' });
  expect(formless.json().detail).toContain('「類題」の列がありません');
  await send(made, ['id,類題,s1,s2,s3', `${made.ids[0]},2,4,,`], { code: 'SUMS' });
  expect((await listed(made))[0].status).toBe('inProgress');

  await finishPart(await makeExaminee(app, made));
  const { status, results } = await made.staff.call(calls.getExaminee, { params: made.seats[0] });
  expect(status).toBe('finished');
  expect(results[1]).toMatchObject({ answers: { 1: 4 }, raw: { numbers: 1 } });

  const query = { reports: 'SUMS:profile' };
  const pdf = await made.staff.send(calls.downloadReport, { params: made.seats[0], query });
  const [{ text }] = await readPages(new Uint8Array(pdf.rawPayload));
  expect(text).toMatch(/正答数1\/3問.*記録なし（紙で受検）/);
});

test('a date outside the test, a table without ids and a closed-out test are refused', async () => {
  const made = await testOf();
  const lines = [header, `${made.ids[0]},,1,2,3,4`];
  for (const testedOn of ['2027/1/31', '2027/3/2']) {
    expect((await send(made, lines, { testedOn })).json().errors).toMatchObject([{ field: 'testedOn' }]);
  }
  expect((await send(made, ['h1,h2,h3,h4', '1,2,3,4'])).json().detail).toContain('「受検者ID」の列');
  await made.staff.call(calls.closeOutTest, { params: made });
  expect((await send(made, lines)).json().code).toBe('paper_test_closed_out');
});
