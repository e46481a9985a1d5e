import { parse } from 'csv-parse/sync';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { readRoster } from '../../../documents/rosters/read-roster.ts';
import { readEntries } from '../../../documents/zip/read-zip.test-support.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { updateSeat } from '../examinees/queries.ts';
import { sweepOverdueSittings } from '../sittings/time-outs.ts';

const app = await startTestApp();
const honest = worked.cases.find((each) => each.name === 'honest');
const bothParts = [{ code: 'PFS' }, { code: 'MINI' }];

/** Values that a spreadsheet or an old encoding would damage. */
const awkward = [
  {
    loginId: '00731',
    name: '𠮷岡 凛',
    kana: 'よしおか りん',
    birthDate: '2004-04-02',
    gender: 2,
    verdict: 1,
    memo1: '=2+3',
    memo2: '10時〜12時',
    email: 'rin@example.com',
  },
  { loginId: '12E34', name: '\ufa19谷 葵', verdict: 2, memo1: '-0.125', memo2: `'=1,"二"\n行目` },
];

async function awkwardTest() {
  const made = await makeTest(app);
  for (const [index, fields] of awkward.entries()) await updateSeat(app.sql, made.seats[index].id, fields);
  return made;
}

describe('the result CSV', () => {
  async function csvOf(made) {
    const response = await made.staff.send(calls.downloadResultsCsv, { params: made });
    expect(response.rawPayload.subarray(0, 3).toString('hex')).toBe('efbbbf');
    return parse(response.rawPayload, { bom: true, relax_column_count: true });
  }

  test('has the three names, 13 fixed columns, 36 answers and the scores', async () => {
    const made = await makeTest(app);
    const examinee = await makeExaminee(app, made, { profile: { gender: 2 } });
    await answerPart(examinee, { values: honest.answers });
    app.setClock('2027-03-01T10:09:30+09:00');
    await examinee.client.call(calls.finishPart, { params: examinee.part, body: {} });
    const [title, header, finished, untouched] = await csvOf(made);

    expect(title).toEqual(['検査名', '新卒採用', 'パートナー名', '架空パートナー', '顧客名', '架空商事']);
    expect([header[12], header[13], header[48], header[49]]).toEqual([
      '受検時間',
      'PFS Q1',
      'PFS Q36',
      'PFS 挑戦',
    ]);
    expect(finished.slice(0, 13).join('|')).toBe(
      `1|${examinee.loginId}|佐野 翼|さの つばさ|2004/04/02|22|女性||||2027/03/01|10:00|0:09:30`,
    );
    expect(finished.slice(13, 49).map(Number)).toEqual(honest.answers);
    expect(finished.slice(49, 61).map(Number)).toEqual(
      honest.scores.map((score) => Number(score.toFixed(1))),
    );
    expect(untouched).toEqual(['2', made.seats[1].loginId, ...Array(header.length - 2).fill('')]);
  });

  test('has a block of columns for each part', async () => {
    const [, header] = await csvOf(await makeTest(app, { parts: bothParts }));
    expect(header).toContain('MINI Q3');
  });

  test('keeps what people typed from running as a formula', async () => {
    const made = await makeTest(app, { name: '=1+1' });
    await makeExaminee(app, made, { profile: { familyName: '@SUM(A1)', givenName: '"引用",' } });
    const [title, , row] = await csvOf(made);
    expect([title[1], row[2]]).toEqual(["'=1+1", `'@SUM(A1) "引用",`]);
  });

  test('holds back the answers of a part that has not ended', async () => {
    const made = await makeTest(app, { parts: bothParts });
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    await answerPart(examinee, { part: examinee.parts[1] });
    const [, header, row] = await csvOf(made);
    const cells = ['PFS Q1', 'MINI Q1', '受検時間'].map((name) => row[header.indexOf(name)]);
    expect(cells).toEqual(['1', '', '']);
  });
});

describe('the examinee list', () => {
  const listOf = (made, query = {}) => made.staff.send(calls.downloadExamineesCsv, { params: made, query });

  test('is UTF-8 with a BOM, and reads as the same roster', async () => {
    const made = await awkwardTest();
    const { rawPayload } = await listOf(made);

    expect(rawPayload.toString().split('\r\n').slice(0, 2)).toEqual([
      '\ufeff番号,受検者ID,氏名,ふりがな,生年月日,年齢,性別,合否,メモ1,メモ2,受検日,開始時刻,受検時間,メールアドレス',
      "1,00731,𠮷岡 凛,よしおか りん,2004/04/02,,女性,合格,'=2+3,10時〜12時,,,,rin@example.com",
    ]);
    expect(await readRoster(rawPayload)).toMatchObject({
      errors: [],
      rows: [...awkward, { number: 3, loginId: made.seats[2].loginId, name: null }],
    });
  });

  test('in CP932 is refused, naming what would be lost and where', async () => {
    const made = await awkwardTest();
    expect((await listOf(made, { encoding: 'cp932' })).json().errors).toMatchObject([
      { field: 'encoding', message: expect.stringMatching(/^「𠮷」はShift_JISにない/) },
    ]);
    const query = { layout: 'examinees' };
    expect(await made.staff.call(calls.listLackingCharacters, { params: made, query })).toEqual({
      items: [{ character: '𠮷', number: 1, column: '氏名' }],
      total: 1,
    });
  });

  test('in CP932 keeps the dash, and on request marks what it lacks', async () => {
    const { rawPayload, headers } = await listOf(await awkwardTest(), {
      encoding: 'cp932',
      lacking: 'replace',
    });
    const text = new TextDecoder('shift_jis').decode(rawPayload);

    expect(headers['content-type']).toBe('text/csv; charset=Shift_JIS');
    for (const kept of ['〓岡 凛', '10時\uff5e12時', '\ufa19谷 葵']) expect(text).toContain(kept);
    expect(text).not.toContain('?');
  });
});

describe('the workbook', () => {
  const fileOf = (made, query = {}, staff = made.staff) =>
    staff.send(calls.downloadResultsXlsx, { params: made, query });

  async function peopleIn({ rawPayload }) {
    const [{ data }] = await readWorkbook(rawPayload);
    const [header, ...rows] = data;
    return rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
  }

  test('keeps IDs and memos as text, has real dates, and reads as the same roster', async () => {
    const file = await fileOf(await awkwardTest());
    expect(await peopleIn(file)).toMatchObject([
      { 番号: 1, 受検者ID: '00731', 生年月日: new Date('2004-04-02T00:00:00Z'), メモ1: '=2+3' },
      { 番号: 2, 受検者ID: '12E34', メモ1: '-0.125' },
      { 番号: 3, 'PFS 挑戦': null },
    ]);
    const { rows, errors } = await readRoster(file.rawPayload);
    expect(errors).toEqual([]);
    expect(rows.slice(0, 2)).toMatchObject(awkward.map(({ email, ...person }) => person));

    const sheet = (await readEntries(file.rawPayload)).find(({ name }) => name.endsWith('sheet1.xml'));
    expect(sheet.content.toString()).toMatch(/topLeftCell="D2" state="frozen".*<autoFilter ref="A1:\w+4"/s);
  });

  test('of the finished has their scores as numbers, and the flags beside them', async () => {
    const made = await makeTest(app);
    const careful = await makeExaminee(app, made);
    await answerPart(careful, { values: honest.answers });
    app.setClock('2027-03-01T10:09:30+09:00');
    await finishPart(careful, { values: honest.answers });
    await answerPart(await makeExaminee(app, made, { seat: 1 }));
    await finishPart(await makeExaminee(app, made, { seat: 2 }), { values: Array(36).fill(3) });

    const people = await peopleIn(await fileOf(made, { scope: 'finished' }));
    expect(people).toMatchObject([
      { 番号: 1, 年齢: 22, 'PFS 挑戦': Number(honest.scores[0].toFixed(1)), 'PFS 回答の注意': null },
      { 番号: 3, 'PFS Q36': 3, 'PFS ストレス共生レベル': 3, 'PFS 回答の注意': expect.stringContaining('、') },
    ]);
    expect(people[0]).not.toHaveProperty('PFS 適合度');
    expect(people[1]).toMatchObject({
      'PFS ストレス共生レベルの幅（強さではなく好み）': '2〜4',
      'PFS 得点の誤差（90%）': '±9.0（仮定）',
    });
  });

  test('takes a chosen weight master, where the customer may choose', async () => {
    const customer = await makeCustomer(app, undefined, { allowsExcelWeights: false });
    const made = await makeTest(app, {}, customer);
    await finishPart(await makeExaminee(app, made), { values: honest.answers });
    const body = { name: '営業職', weights: [1, ...Array(11).fill(0)], mean: 40, sd: 5 };
    const { id: weightId } = await made.staff.call(calls.createWeights, { params: customer, body });

    const file = await fileOf(made, { weightId });
    const [person] = await peopleIn(file);
    expect(person['PFS 適合度']).toBeCloseTo(50 + 2 * (honest.scores[0] - 40), 1);
    expect(person).toMatchObject({
      'PFS 適合度の仮定の誤差範囲': '51.1〜80.0',
      'PFS 適合レベル': 5,
      'PFS 適合レベルの幅': '3〜5',
    });
    expect(file.headers['content-disposition']).toContain(encodeURIComponent('新卒採用_営業職.xlsx'));

    const own = await app.signIn(customer.loginId);
    expect((await fileOf(made, { weightId }, own)).statusCode).toBe(403);
    expect((await fileOf(made, {}, own)).statusCode).toBe(200);
    expect((await fileOf(await makeTest(app), { weightId })).json().code).toBe('weights_not_found');
  });
});

test('10,000 seats come out whole, and answers are saved between the pages', async () => {
  const partner = await makePartner(app, { licences: { PFS: 10_000 } });
  const made = await makeTest(app, { seats: 10_000 }, await makeCustomer(app, partner));
  const { client, part } = await makeExaminee(app, made);
  let { seq } = await client.call(calls.startPart, { params: part });

  let isExporting = true;
  const exported = made.staff.send(calls.downloadResultsCsv, { params: made }).finally(() => {
    isExporting = false;
  });
  while (isExporting) {
    ({ seq } = await client.call(calls.saveAnswers, {
      params: part,
      body: { seq: seq + 1, answers: { 1: 2 } },
    }));
  }

  const rows = parse((await exported).rawPayload, { from_line: 3 });
  expect(rows.map(([number]) => Number(number))).toEqual(
    Array.from({ length: 10_000 }, (_, index) => index + 1),
  );
  expect(seq).toBeGreaterThan(1);
});

test('a birth date is the same in the list, the CSV and the PDF, on a server in Los Angeles', async () => {
  const made = await makeTest(app);
  const examinee = await makeExaminee(app, made);
  await finishPart(examinee);
  const { items } = await made.staff.call(calls.listExaminees, { params: made });
  const csv = await made.staff.send(calls.downloadExamineesCsv, { params: made });
  const pdf = await made.staff.send(calls.downloadReport, { params: examinee });

  expect(new Date('2004-04-02').getDate()).toBe(1);
  expect(items[0].birthDate).toBe('2004-04-02');
  expect(csv.body).toContain(',2004/04/02,');
  expect((await readPages(new Uint8Array(pdf.rawPayload)))[0].text).toContain('2004/04/02');
});

test("the list's filters narrow each file, its name and its entry in the log", async () => {
  const made = await awkwardTest();
  const request = { params: made, query: { verdict: '2' } };
  const workbook = await made.staff.send(calls.downloadResultsXlsx, request);
  const list = await made.staff.send(calls.downloadExamineesCsv, {
    params: made,
    query: { verdict: '2', encoding: 'cp932' },
  });
  const results = await made.staff.send(calls.downloadResultsCsv, request);
  const logged = app.sql.selectFrom('auditEvents').select('seatIds').where('testId', '=', made.id);

  expect((await readWorkbook(workbook.rawPayload))[0].data.map((cells) => cells[1])).toEqual([
    '受検者ID',
    '12E34',
  ]);
  for (const { body } of [list, results])
    expect([body.includes('12E34'), body.includes('00731')]).toEqual([true, false]);
  expect(results.headers['content-disposition']).toContain(encodeURIComponent('_絞り込み.csv'));
  expect(await logged.where('event', 'like', '%.exported').execute()).toEqual(
    Array(3).fill({ seatIds: [made.seats[1].id] }),
  );
});

test("parts sat on either side of a birthday have one day and one age, in the CSV and in the later part's report", async () => {
  const fields = { parts: bothParts, endsAt: '2027-04-30T23:59:00+09:00', reports: ['MINI:profile'] };
  const made = await makeTest(app, fields);
  await finishPart(await makeExaminee(app, made));
  app.setClock('2027-04-02T09:30:00+09:00');
  const examinee = await makeExaminee(app, made);
  await finishPart(examinee, { part: examinee.parts[1] });
  const staff = await app.signIn(made.customer.loginId);

  expect((await staff.send(calls.downloadResultsCsv, { params: made })).body).toMatch(/,22,.*,2027\/03\/01,/);
  const pdf = await staff.send(calls.downloadReport, { params: examinee });
  expect((await readPages(pdf.rawPayload))[0].text).toMatch(/22歳.*2027\/03\/01/);
});

describe('after a retake is granted for one of two parts', () => {
  async function retaking() {
    const fields = { parts: bothParts, endsAt: '2027-04-30T23:59:00+09:00', offersCertificate: true };
    const made = await makeTest(app, fields);
    const examinee = await makeExaminee(app, made);
    for (const part of examinee.parts) await finishPart(examinee, { part });
    const { attempts } = await made.staff.call(calls.getAssistance, { params: examinee });
    const grant = (index) =>
      made.staff.call(calls.grantRetake, {
        params: examinee,
        body: { sittingId: attempts[index].id, reason: '依頼' },
      });
    await grant(attempts.findIndex(({ code }) => code === 'PFS'));
    return { made, grantOther: () => grant(attempts.findIndex(({ code }) => code !== 'PFS')) };
  }

  test('the list, the CSV and the PDF have the new day and the age on it', async () => {
    const { made } = await retaking();
    app.setClock('2027-04-02T09:30:00+09:00');
    const examinee = await makeExaminee(app, made);
    await finishPart(examinee);
    const staff = await app.signIn(made.customer.loginId);

    expect((await staff.call(calls.getExaminee, { params: examinee })).age).toBe(23);
    expect((await staff.send(calls.downloadResultsCsv, { params: made })).body).toMatch(
      /,23,.*,2027\/04\/02,09:30,/,
    );
    const pdf = await staff.send(calls.downloadReport, { params: examinee });
    expect((await readPages(pdf.rawPayload))[0].text).toMatch(/23歳.*2027\/04\/02/);
  });

  test('someone who never sits again has what stands in the exports, and no certificate for nothing', async () => {
    const [one, none] = [await retaking(), await retaking()];
    await none.grantOther();
    app.setClock('2027-05-01T09:00:00+09:00');
    await sweepOverdueSittings(app.services);
    const staff = await app.signIn('admin');
    const rowOf = async ({ made }) => {
      const csv = await staff.send(calls.downloadResultsCsv, { params: made, query: { scope: 'finished' } });
      return parse(csv.rawPayload, { bom: true, from_line: 2, columns: true })[0];
    };
    const certificate = ({ made }) => staff.send(calls.downloadCertificate, { params: made.seats[0] });

    expect(await rowOf(one)).toMatchObject({ 'PFS Q1': '', 'MINI Q1': '1' });
    expect(await rowOf(none)).toMatchObject({ 受検時間: '', 'MINI Q1': '' });
    expect((await certificate(one)).statusCode).toBe(200);
    expect((await certificate(none)).json().code).toBe('nothing_sat');
  });
});
