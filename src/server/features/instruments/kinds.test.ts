import { parse } from 'csv-parse/sync';
import readExcel from 'read-excel-file/node';
import { expect, test } from 'vitest';
import sums from '../../../../e2e/fixtures/packs/sums/pack.json';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();
const customer = await makeCustomer(app, await makePartner(app, { licences: { HABITS: 100, SUMS: 100 } }));
const testOf = (part, seats = 1) => makeTest(app, { parts: [part], seats }, customer);

async function excelRecord(made) {
  const { rawPayload } = await made.staff.send(calls.downloadResultsXlsx, { params: made });
  const [{ data }] = await readExcel(rawPayload);
  const headerRow = data.findIndex((cells) => cells.includes('受検者ID'));
  return Object.fromEntries(data[headerRow].map((heading, index) => [heading, data[headerRow + 1][index]]));
}

/** The first person's cells by heading. `headerRow` counts from 0. */
function firstRecord({ body }, headerRow) {
  const [headings, cells] = parse(body, { bom: true, relax_column_count: true }).slice(headerRow);
  return Object.fromEntries(headings.map((heading, index) => [heading, cells[index]]));
}

async function outputsOf(made, examinee) {
  const { results } = await made.staff.call(calls.getExaminee, { params: examinee });
  const pdf = await made.staff.send(calls.downloadReport, { params: examinee });
  return {
    result: results[0],
    pages: await readPages(new Uint8Array(pdf.rawPayload)),
    csv: firstRecord(await made.staff.send(calls.downloadResultsCsv, { params: made }), 1),
  };
}

test('a likert part gives raw scores in the list, the exports and a one-page PDF', async () => {
  const made = await testOf({ code: 'HABITS' });
  const examinee = await makeExaminee(app, made);
  await finishPart(examinee, { values: [5, 2, 2, 5] });

  const { result, pages, csv } = await outputsOf(made, examinee);
  expect(result).toMatchObject({ raw: { order: 4.5, sharing: 1.5 }, scores: null, consistency: null });
  expect(csv).toMatchObject({ 'HABITS Q1': '5', 'HABITS 段取り（素点）': '4.5' });
  expect(await excelRecord(made)).toMatchObject({ 'HABITS Q1': 5, 'HABITS 段取り（素点）': 4.5 });
  expect(Object.keys(csv)).not.toContain('HABITS 段取り');
  expect(pages).toHaveLength(1);
  for (const text of ['4.5', '素点（基準集団なし）', '手順を決めてから動く', '人を選ぶ判断には使わない']) {
    expect(pages[0].text).toContain(text);
  }
  const { items } = await made.staff.call(calls.listExaminees, { params: made });
  expect(Object.values(items[0].measures)).toEqual([{ raw: 4.5 }, { raw: 1.5 }]);
});

test('a keyed part keeps its draw and its key, and is scored by the drawn variant with blanks', async () => {
  const made = await testOf({ code: 'SUMS' });
  const examinee = await makeExaminee(app, made);
  const { client, part } = examinee;
  const { questions } = await client.call(calls.startPart, { params: part });
  const drawn = sums.items[0].variants.findIndex(({ text }) => text === questions[0].text);
  const { text, choices, answer } = sums.items[0].variants[drawn];
  const resumed = (await client.send(calls.startPart, { params: part })).json();
  expect(resumed.questions[0]).toStrictEqual({
    number: 1,
    format: 'choice',
    text,
    choices,
    mayBeBlank: true,
  });

  const save = (answers) => client.send(calls.saveAnswers, { params: part, body: { seq: 1, answers } });
  expect((await save({ 1: choices.length + 1 })).statusCode).toBe(422);
  await save({ 1: answer, 3: 1 });
  await client.call(calls.finishPart, { params: part, body: {} });

  const { result, pages, csv } = await outputsOf(made, examinee);
  expect(result).toMatchObject({ raw: { numbers: 1 }, scores: null });
  expect(csv).toMatchObject({ 'SUMS Q2': '', 'SUMS Q1 類題': `${drawn + 1}`, 'SUMS 計算（素点）': '1' });
  expect(await excelRecord(made)).toMatchObject({
    'SUMS Q1': answer,
    'SUMS Q2': null,
    'SUMS 計算（素点）': 1,
  });
  expect(pages.map((page) => page.text)).toEqual([expect.stringContaining('正答数1/3問')]);
  const research = await app.admin.send(calls.downloadRawData, { params: { code: 'SUMS' } });
  expect(firstRecord(research, 0)).toMatchObject({ 'Q1 類題': `${drawn + 1}`, '計算（素点）': '1' });
});

test('sittings draw different variants', async () => {
  const made = await testOf({ code: 'SUMS' }, 40);
  const asked = new Set();
  // Forty equal draws would happen once in 2^39 runs.
  for (let seat = 0; seat < 40 && asked.size < 2; seat += 1) {
    const { client, part } = await makeExaminee(app, made, { seat });
    asked.add((await client.call(calls.startPart, { params: part })).questions[0].text);
  }
  expect(asked.size).toBe(2);
});

test.each([
  [undefined, 20],
  [null, null],
  [5, 5],
])("a time limit of %s becomes %s, the pack's being 20", async (timeLimitMinutes, expected) => {
  const { client, part } = await makeExaminee(app, await testOf({ code: 'SUMS', timeLimitMinutes }));
  expect((await client.call(calls.getExamGuide, { params: part })).timeLimitMinutes).toBe(expected);
});
