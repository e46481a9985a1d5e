import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { jobFormula } from '../../../domain/scoring/job-formula.ts';
import { fitsOf } from '../../../domain/scoring/job-preview.ts';
import shipped from '../../../domain/scoring/job-starters.json';
import worked from '../../../domain/scoring/pfs-cases.json';
import { shownScore } from '../../../domain/scoring/shown-score.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
} from '../../test-support/factories.ts';
import { password, startTestApp } from '../../test-support/test-app.ts';

const app = await startTestApp();
const honest = worked.cases.find((each) => each.name === 'honest');
const zeros = Array(12).fill(0);
const body = { name: '架空の技術職', weights: worked.weights, otherWeights: { BMS: { tables: 2 } } };

const partner = await makePartner(app, {
  licences: { PFS: 100, BMS: 100, NLP: 100 },
  elementNames: ['開拓心', ...Array(13).fill('')],
});
const customer = await makeCustomer(app, partner);
const staff = partner.client;
const register = (fields = {}) =>
  staff.call(calls.createWeights, { params: customer, body: { ...body, ...fields } });
const stored = (params) => staff.call(calls.getWeights, { params });

test('says which instruments count by raw scores, and only for a test of that customer', async () => {
  const made = await makeTest(app, { parts: [{ code: 'PFS' }, { code: 'BMS' }], seats: 1 }, customer);
  const query = { testId: made.id };
  const { items } = await staff.call(calls.listWeightScales, { params: customer, query });
  expect(Object.fromEntries(items.map(({ code, isRaw }) => [code, isRaw]))).toMatchObject({
    PFS: false,
    BMS: true,
    BIG5: true,
  });
  const other = await makeCustomer(app, partner);
  expect((await staff.send(calls.listWeightScales, { params: other, query })).statusCode).toBe(404);
});

test('the list is newest first, and sorts by name and by the time of the last change', async () => {
  const params = await makeCustomer(app, partner);
  for (const name of ['イ', 'う', 'あ'])
    await staff.call(calls.createWeights, { params, body: { ...body, name } });
  const list = async (query) => (await staff.call(calls.listWeights, { params, query })).items;
  const names = async (query) => (await list(query)).map(({ name }) => name).join('');
  expect(await names({})).toBe('あうイ');
  expect(await names({ sort: 'name' })).toBe('あイう');

  const { id, name, version } = (await list({})).at(-1);
  app.setClock('2027-03-01T11:00:00+09:00');
  await staff.call(calls.updateWeights, { params: { id }, body: { ...body, name, version } });
  expect(await names({ sort: 'updatedAt', order: 'desc' })).toMatch(/^イ/);
});

test('every starting point is on scales that can be weighed, and saves', async () => {
  const { items } = await staff.call(calls.listWeightScales, { params: customer });
  const scaleIds = items[0].scales.map(({ id }) => id);
  expect(items[0]).toMatchObject({ code: 'PFS', formCodes: ['PFS', 'BA-J3'] });
  expect(items[0].scales[0].name).toBe('開拓心');
  expect(items.map(({ code }) => code)).not.toContain('NLP');

  for (const {
    name,
    weights: { PFS, ...otherWeights },
  } of shipped.starters) {
    expect(scaleIds).toEqual(expect.arrayContaining(Object.keys(PFS)));
    const params = await register({ name, weights: scaleIds.map((id) => PFS[id] ?? 0), otherWeights });
    expect((await stored(params)).otherWeights).toEqual(otherWeights);
  }
});

test.each([
  ['otherWeights', '選考に使えない', { otherWeights: { NLP: { gist: 1 } } }],
  ['otherWeights', 'はありません', { otherWeights: { NONE: { gist: 1 } } }],
  ['otherWeights', '尺度「gist」', { otherWeights: { BMS: { gist: 1 } } }],
  ['otherWeights', '12要素', { otherWeights: { 'BA-J3': { challenge: 1 } } }],
  ['otherWeights', 'otherWeights には', { otherWeights: [1] }],
  ['otherWeights.BMS.tables', '0.001刻み', { otherWeights: { BMS: { tables: 0.0005 } } }],
  ['weights', 'すべての重みが同じ', { weights: Array(12).fill(1) }],
  ['weights', 'すべての重みが同じ', { weights: zeros, otherWeights: { BMS: { tables: 0 } } }],
])('a profile is refused at %s: %s', async (field, words, fault) => {
  const response = await staff.send(calls.createWeights, { params: customer, body: { ...body, ...fault } });
  expect(response.json().errors).toMatchObject([{ field, message: expect.stringContaining(words) }]);
});

test('an edit of the 14 numbers keeps the other weights, and an empty object removes them', async () => {
  const params = await register();
  await staff.call(calls.updateWeights, { params, body: { name: '改訂', weights: zeros, version: 1 } });
  const { token } = await app.anyone.call(calls.signIn, { body: { loginId: partner.loginId, password } });
  await app.server.inject({
    method: 'POST',
    url: '/api/weight/editWeightMaster',
    headers: { authorization: `Bearer ${token}` },
    payload: { weightid: params.id, id: customer.id, wt1: '1.5' },
  });
  expect(await stored(params)).toMatchObject({
    weights: zeros.with(0, 1.5),
    otherWeights: body.otherWeights,
  });

  await staff.call(calls.updateWeights, { params, body: { ...body, otherWeights: {}, version: 3 } });
  expect((await stored(params)).otherWeights).toEqual({});
});

test('an output that takes only the behaviour values says so, and refuses a profile without them', async () => {
  const examinee = await makeExaminee(app, await makeTest(app, {}, customer));
  await finishPart(examinee, { values: honest.answers });
  const outputsOf = async (params) => [
    await staff.send(calls.downloadReport, { params: examinee, query: { weightId: params.id } }),
    await staff.send(calls.downloadWeights, { params }),
  ];

  const [pdf, csv] = await outputsOf(await register());
  expect((await readPages(pdf.rawPayload)).map(({ text }) => text).join()).toContain(
    '架空の技術職（行動価値のみ）',
  );
  expect(csv.body).toContain('架空の技術職（行動価値のみ）');
  for (const refusal of await outputsOf(await register({ weights: zeros }))) {
    expect(refusal.json().code).toBe('no_behaviour_values');
  }
});

test("a preview has each person's scores, agrees with the candidate table, and is logged once", async () => {
  const made = await makeTest(app, { parts: [{ code: 'PFS' }, { code: 'BMS' }, { code: 'NLP' }] }, customer);
  const [whole, half] = [await makeExaminee(app, made), await makeExaminee(app, made, { seat: 1 })];
  for (const examinee of [whole, half]) await finishPart(examinee, { values: honest.answers });
  await finishPart(whole, { part: whole.parts[1], values: Array(20).fill(1) });

  const { bases, people } = await staff.call(calls.listJobScores, { params: made });
  const behaviourValues = await stored(await register({ otherWeights: {} }));
  const fit = expect.closeTo(honest.fit, 2);
  expect(bases.map(({ code }) => code)).toEqual(['PFS', 'BMS']);
  expect(people.map(({ name }) => name)).toEqual(['佐野 翼', '佐野 翼']);
  expect(fitsOf(jobFormula(behaviourValues, bases), bases, people)).toEqual([fit, fit]);

  const job = await register();
  const [previewed, unfinished] = fitsOf(jobFormula(await stored(job), bases), bases, people);
  const key = `jobs.${job.id}`;
  const { items } = await staff.call(calls.searchCandidates, {
    params: customer,
    body: { testIds: [made.id], sort: key },
  });
  expect(unfinished).toBeNull();
  expect(items.map(({ values }) => values[key])).toEqual([shownScore(previewed), null]);

  const events = app.sql.selectFrom('auditEvents').select(['testId', 'coversWholeTest']);
  expect(await events.where('event', '=', 'weights.previewed').execute()).toEqual([
    { testId: made.id, coversWholeTest: true },
  ]);
});

// This test comes last, since it leaves BMS with other scales.
test('weights on a scale that a new version drops outlive an edit, and cannot be given anew', async () => {
  const params = await register();
  const bms = JSON.parse(
    readFileSync('instruments/bms/pack.json', 'utf8').replaceAll('"tables"', '"charts"'),
  );
  const file = new File([JSON.stringify({ ...bms, version: bms.version + 1 })], 'pack.json');
  await app.admin.call(calls.publishDraft, { params: await app.admin.call(calls.uploadPack, { file }) });

  await staff.call(calls.updateWeights, { params, body: { ...body, name: '改訂', version: 1 } });
  expect(await stored(params)).toMatchObject({ name: '改訂', otherWeights: body.otherWeights });
  expect((await staff.send(calls.createWeights, { params: customer, body })).statusCode).toBe(422);
});
