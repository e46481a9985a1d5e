import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { examplePack } from '../../../documents/packs/examples.ts';
import { readPackFile } from '../../../documents/packs/read-pack-file.ts';
import { unresolved } from '../../../domain/instruments/pack-defaults.ts';
import {
  answerPart,
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  testBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { pdfText } from '../privacy/privacy.test-support.ts';
import { installFolder, installPacks } from './install.ts';

const app = await startTestApp();
const { admin } = app;
const customer = await makeCustomer(app, await makePartner(app, { licences: { PFS: 100, EQ: 100 } }));
const { partner } = customer;

const fileOf = (pack) => new File([JSON.stringify(pack)], 'pack.json');
const upload = (pack) => admin.call(calls.uploadPack, { file: fileOf(pack) });
const codeOf = async (call, request) => (await admin.send(call, request)).json().code;
const shipped = (folder) => JSON.parse(readFileSync(`instruments/${folder}/pack.json`, 'utf8'));
const textOf = ({ rawPayload }) => pdfText(new Uint8Array(rawPayload));
const offered = async (code) =>
  (await partner.client.call(calls.listInstruments)).items.find((item) => item.code === code);
const versionsOf = async (code) =>
  (await admin.call(calls.listInstrumentVersions)).items.filter((item) => item.code === code);

/** Simulates a restart, and then an upgrade to a release that ships this pack. */
async function upgradeWith(pack) {
  await installPacks(app.services);
  const release = path.join(app.services.settings.dataDir, `release-${pack.code}`);
  mkdirSync(path.join(release, 'pack'), { recursive: true });
  writeFileSync(path.join(release, 'pack', 'pack.json'), JSON.stringify(pack));
  await installFolder(app.services, release, 'shipped');
}

const table = (...rows) => ({ table: rows.map(([from, score]) => ({ from, score })) });
const item = (id, points) => ({ id, a: { text: `${id}のA` }, b: { text: `${id}のB` }, points });
const ownPfs = {
  code: 'PFS',
  version: 2,
  name: '<b>架空の出版社版</b>',
  kind: 'paired',
  choices: ['A', 'ややA', 'ややB', 'B'],
  scales: [
    { id: 'drive', name: '推進', conversion: table([0, 31], [3, 44], [6, 58], [8, 69]) },
    { id: 'care', name: '配慮', conversion: table([-2, 28], [1, 47], [4, 63]) },
    { id: 'order', name: '秩序', conversion: table([0, 40], [2.5, 52], [5, 66]) },
  ],
  items: [
    item('p1', { drive: [3, 2, 0, 0], care: [-1, 0, 1, 2] }),
    item('p2', { care: [2, 1, 0, -1], order: [0, 0, 1.5, 3] }),
    item('p3', { drive: [0, 1, 2, 4], order: [2, 1, 0, 0] }),
    item('p4', { drive: [2, 1, 0, 0] }),
  ],
  reports: [
    {
      id: 'own',
      name: '出版社の報告書',
      description: '独自のレイアウトです。',
      reader: 'staff',
      sections: [{ type: 'text', text: '出版社からの一文です。' }, { type: 'scores' }],
    },
  ],
};

test("a publisher's key and tables replace PFS for new tests, for good, and running tests keep theirs", async () => {
  const running = await makeTest(app, {}, customer);
  const earlier = await makeExaminee(app, running);
  await answerPart(earlier);

  const draft = await upload(ownPfs);
  expect(await offered('PFS')).toMatchObject({ version: 1 });
  const { questions } = await admin.call(calls.previewQuestions, { params: draft });
  expect(questions[0]).toStrictEqual({ number: 1, format: 'pair', a: 'p1のA', b: 'p1のB' });
  const sample = await admin.send(calls.previewReport, { params: { ...draft, key: 'PFS:own' } });
  expect(await textOf(sample)).toContain('出版社からの一文です。');

  await admin.call(calls.publishDraft, { params: draft });
  await upgradeWith({ ...unresolved(examplePack('likert')), code: 'PFS', version: 3 });
  expect(await offered('PFS')).toMatchObject({ version: 2, name: ownPfs.name, questionCount: 4 });

  const made = await makeTest(app, { reports: ['PFS:profile', 'PFS:own'] }, customer);
  const examinee = await makeExaminee(app, made);
  await finishPart(examinee, { values: [1, 3, 3, 2] });

  // Drive 3 + 2 + 1 = 6 reaches the row from 6. Care −1 + 0 stays in the first row, and so does order 1.5 + 0.
  const { results } = await made.staff.call(calls.getExaminee, { params: examinee });
  expect(results[0]).toMatchObject({ raw: { drive: 6, care: -1, order: 1.5 }, scores: [58, 28, 40] });
  const { items } = await made.staff.call(calls.listExaminees, { params: made });
  expect(Object.values(items[0].measures).map(({ score }) => score)).toEqual([58, 28, 40]);
  const csv = await made.staff.send(calls.downloadResultsCsv, { params: made });
  const [, headings, cells] = parse(csv.body, { bom: true, relax_column_count: true });
  expect(Number(cells[headings.indexOf('PFS 推進')])).toBe(58);
  const text = await textOf(await made.staff.send(calls.downloadReport, { params: examinee }));
  for (const words of [ownPfs.name, '58.0', '第2版', '出版社からの一文です。']) expect(text).toContain(words);

  await earlier.client.call(calls.finishPart, { params: earlier.part, body: {} });
  const edited = await made.staff.call(calls.listInstruments, { query: { testId: running.id } });
  expect(edited.items[0]).toMatchObject({ code: 'PFS', version: 1 });
  const dropped = await made.staff.send(calls.downloadSample, { query: { key: 'PFS:interview' } });
  expect(await textOf(dropped)).toMatch(/面接ガイド.*PFS第1版/);
  const kept = await made.staff.call(calls.getExaminee, { params: earlier });
  expect(kept.results[0].scores).toHaveLength(12);
  expect(await versionsOf('PFS')).toMatchObject([
    { version: 2, state: 'offered', testCount: 1 },
    { version: 1, state: 'superseded', testCount: 1 },
  ]);
});

test('a published version cannot be replaced, deleted or changed', async () => {
  const pack = { ...unresolved(examplePack('likert')), code: 'FIXED' };
  const replaced = await upload({ ...pack, name: '初稿' });
  const draft = await upload(pack);
  expect(await codeOf(calls.publishDraft, { params: replaced })).toBe('not_found');
  await admin.call(calls.publishDraft, { params: draft });

  const again = await admin.send(calls.uploadPack, { file: fileOf({ ...pack, name: '改変' }) });
  expect(again.json().faults).toEqual([{ place: 'version', message: expect.stringContaining('2以上') }]);
  expect(await codeOf(calls.discardDraft, { params: draft })).toBe('version_published');
  await upgradeWith({ ...pack, name: '改変' });
  expect(await offered('FIXED')).toMatchObject({ name: pack.name });
});

test('a retired instrument is not sold or set, stays retired, and still serves its tests', async () => {
  const parts = [{ code: 'EQ' }];
  const running = await makeTest(app, { parts }, customer);
  const [version] = await versionsOf('EQ');
  await admin.call(calls.setInstrumentRetired, { params: version, body: { isRetired: true } });
  await upgradeWith({ ...shipped('eq'), version: 2 });

  expect(await offered('EQ')).toBeUndefined();
  const refused = await admin.send(calls.createTest, { params: customer, body: testBody({ parts }) });
  expect(refused.json().errors).toEqual([
    { field: 'parts.0.code', message: expect.stringContaining('終了') },
  ]);
  const order = (quantity) => ({ params: partner, body: { code: 'EQ', quantity } });
  expect(await codeOf(calls.purchaseLicences, order(1))).toBe('invalid_input');
  const { items: stock } = await admin.call(calls.getStock, { params: partner });
  expect(stock.find(({ code }) => code === 'EQ')).toMatchObject({ reservedCount: 3 });
  await finishPart(await makeExaminee(app, running));

  await admin.call(calls.setInstrumentRetired, { params: version, body: { isRetired: false } });
  expect(await offered('EQ')).toMatchObject({ version: 1 });
});

test('a draft is published only with its pictures, which then travel in its downloads', async () => {
  const texts = ['見出し', '傾向', '場面', 'ヒント'];
  const example = unresolved(examplePack('likert'));
  const scales = example.scales.map((scale) => ({ ...scale, card: { texts, picture: 'a.jpg' } }));
  const pack = { ...example, code: 'CARDS', scales, neutralCard: { texts } };
  const picture = readFileSync('instruments/pfs/pictures/01.jpg');
  const first = await upload(pack);
  const adding = ({ id }, bytes, name = 'a.jpg') => ({ params: { id, name }, file: new File([bytes], name) });

  expect(await codeOf(calls.publishDraft, { params: first })).toBe('pictures_missing');
  expect(await codeOf(calls.uploadPackPicture, adding(first, '<svg/>'))).toBe('picture_invalid');
  expect(await codeOf(calls.uploadPackPicture, adding(first, picture, 'b.jpg'))).toBe('not_found');
  await admin.call(calls.uploadPackPicture, adding(first, picture));
  const mended = await upload(pack);
  await admin.call(calls.publishDraft, { params: mended });
  expect(await codeOf(calls.uploadPackPicture, adding(mended, picture))).toBe('version_published');

  for (const format of ['json', 'xlsx']) {
    const { rawPayload } = await admin.send(calls.downloadPack, { params: mended, query: { format } });
    const reading = await readPackFile(rawPayload);
    expect(unresolved(reading.pack)).toEqual(pack);
    expect(picture.equals(reading.pictures['a.jpg'])).toBe(true);
  }
});

test('a pack over 5 MB is refused', async () => {
  const file = new File([' '.repeat(5 * 2 ** 20 + 1)], 'pack.json');
  expect(await codeOf(calls.uploadPack, { file })).toBe('file_too_large');
});
