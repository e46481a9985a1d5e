import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import worked from '../../../domain/scoring/pfs-cases.json';
import { weightsByScale } from '../../migrations/0046-weights-by-scale.ts';
import {
  finishPart,
  makeCustomer,
  makeExaminee,
  makePartner,
  makeTest,
  testBody,
} from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { seedPeople } from '../analysis/people.test-support.ts';
import { queueByHand } from '../batches/batches.test-support.ts';

// An installation of its own, in which PFS has a second version with its first and sixth scales swapped.

const app = await startTestApp();
const honest = worked.cases.find((each) => each.name === 'honest');
const fit = Number(honest.fit.toFixed(1));
const withoutPictures = (key, value) => (key === 'picture' ? undefined : value);
const pfs = JSON.parse(readFileSync('instruments/pfs/pack.json', 'utf8'), withoutPictures);
const scaleIds = pfs.scales.map(({ id }) => id);
const swapped = (list) => list.with(0, list[5]).with(5, list[0]);
const body = { name: '架空の営業職', weights: worked.weights };
const elementNames = ['開拓心', ...Array(13).fill('')];

async function publish(changes) {
  const file = new File([JSON.stringify({ ...pfs, ...changes })], 'pack.json');
  const params = await app.admin.call(calls.uploadPack, { file });
  await app.admin.call(calls.publishDraft, { params });
  return params.id;
}

const partner = await makePartner(app, {
  licences: { PFS: 900, MINI: 10 },
  elementNames,
  allowsTestRequests: true,
});
const customer = await makeCustomer(app, partner);
const owner = await app.signIn(customer.loginId);
const weighted = (weights, fields = {}) =>
  makeTest(app, { parts: [{ code: 'PFS', weights }], ...fields }, customer);
const register = (fields) =>
  owner.call(calls.createWeights, { params: customer, body: { ...body, ...fields } });
const apply = () =>
  owner.call(calls.applyForTest, {
    params: customer,
    body: testBody({ parts: [{ code: 'MINI' }, { code: 'PFS', weights: body }], note: '' }),
  });
const weightsOf = async (made) =>
  (await app.admin.call(calls.getTest, { params: made })).parts.at(-1).weights;
const csvOf = async (params) => (await owner.send(calls.downloadWeights, { params })).body;

const master = await register({});
const masterCsv = await csvOf(master);
const application = await apply();
const old = await weighted(body, { seats: 200 });
const { versionId: oldVersionId } = await seedPeople(app, old, 200);
const oldVersion = { params: { id: customer.id, versionId: oldVersionId } };
const norm = await owner.call(calls.buildOwnNorm, { ...oldVersion, body: { name: '架空の基準' } });
await owner.call(calls.adoptOwnNorm, { ...oldVersion, body: { normId: norm.id } });

const onNorm = await weighted(null);
const spread = { mean: 40, sd: 5 };
const [typedOnNorm, edited] = [await register(spread), await register(spread)];

app.setClock('2027-03-01T10:01:00+09:00');
const newVersionId = await publish({ version: pfs.version + 1, scales: swapped(pfs.scales) });
app.setClock('2027-03-01T10:00:00+09:00');

async function profileOn(made) {
  const examinee = await makeExaminee(app, made);
  await finishPart(examinee, { values: honest.answers });
  return (await app.admin.call(calls.getExaminee, { params: examinee })).results[0].profile;
}

test.each([
  ['a master', () => owner.call(calls.getWeights, { params: master })],
  ['a copied test', () => weightsOf(old)],
  ["a program's bare list", () => body],
  ['a list keyed in another order', () => ({ scaleIds: swapped(scaleIds), weights: swapped(body.weights) })],
])('the weights of %s give the same fit on the new version', async (_, given) => {
  const made = await weighted(await given());
  const profile = await profileOn(made);

  expect(profile).toMatchObject({ version: pfs.version + 1, assessment: { fit } });
  expect(await weightsOf(made)).toMatchObject({ scaleIds, weights: body.weights });
});

test("a chosen master and a partner's element names follow their scales", async () => {
  const made = await weighted(null);
  const { scales } = await profileOn(made);
  const query = { weightId: master.id };
  const pdf = await app.admin.send(calls.downloadReport, { params: made.seats[0], query });

  expect((await readPages(pdf.rawPayload))[0].text).toMatch(new RegExp(`架空の営業職適合度.{0,20}${fit}`));
  expect(scales.find(({ name }) => name === '開拓心').id).toBe('challenge');
  expect((await app.admin.call(calls.listElements)).names[0]).toBe('挑戦');
});

test("a master's mean and SD apply only under the norm that they were typed for", async () => {
  const withoutNorm = await weighted(null);
  await profileOn(onNorm);
  await profileOn(withoutNorm);
  const appliesTo = async (made, typed) => {
    const [typedFit, impliedFit] = await Promise.all(
      [typed, master].map(async ({ id }) => {
        const pdf = await app.admin.send(calls.downloadReport, {
          params: made.seats[0],
          query: { weightId: id },
        });
        return (await readPages(pdf.rawPayload))[0].text.match(/架空の営業職適合度（.+?）([\d.]+)/)[1];
      }),
    );
    return typedFit !== impliedFit;
  };
  const edit = (changes) =>
    owner.call(calls.updateWeights, { params: edited, body: { ...body, ...spread, ...changes } });

  expect(await appliesTo(onNorm, typedOnNorm)).toBe(true);
  expect(await appliesTo(withoutNorm, typedOnNorm)).toBe(false);
  await edit({ version: 1 });
  expect(await appliesTo(withoutNorm, edited)).toBe(false);
  await edit({ mean: 41, version: 2 });
  expect(await appliesTo(withoutNorm, edited)).toBe(true);
  expect(await appliesTo(onNorm, edited)).toBe(false);
});

test("a master's file is the same, and one without names reads as before", async () => {
  const file = new File([body.weights.join()], 'w.csv');
  const { values } = await owner.call(calls.readWeightFile, { params: customer, file });

  expect(await csvOf(master)).toBe(masterCsv);
  expect(await csvOf(await register(values))).toBe(masterCsv);
});

test("the old version's norm is no longer named for new tests", async () => {
  const { items } = await owner.call(calls.listNormableVersions, { params: customer });
  const { parts } = await owner.call(calls.listTestNorms, { params: old });

  expect(items.slice(0, 2).map(({ id }) => id)).toEqual([newVersionId, oldVersionId]);
  expect(await owner.call(calls.listOwnNorms, oldVersion)).toMatchObject({
    currentLabel: (await profileOn(await weighted(null))).normLabel,
    newerVersion: pfs.version + 1,
  });
  expect(parts[0].choices.map(({ isCurrent }) => isCurrent)).toEqual([false, false]);
});

test('what 0.1.0 stored by position is keyed by the version that it was typed for', async () => {
  const [later, laterTest, laterPartner] = [await register({}), await weighted(body), await makePartner(app)];
  const retaken = await weighted(body);
  await profileOn(retaken);
  const [stale, kept] = [await queueByHand(app, retaken), await queueByHand(app, retaken)];
  await kept.run();
  const afterSwap = '2027-03-01T10:02:00+09:00';
  const asTyped = JSON.stringify(swapped(body.weights));
  await sql
    .raw(`
      alter table weight_masters drop column scale_ids, drop column norm_id;
      alter table rescorings drop column earlier_weights;
      update weight_masters set weights = array${asTyped}, updated_at = '${afterSwap}' where id = '${later.id}';
      update weight_masters set updated_at = '2027-03-01T09:00:00+09:00' where id = '${master.id}';
      update parts set weights = weights - 'scaleIds' || '{"weights": ${asTyped}}'
        where instrument_id = '${newVersionId}' and weights is not null;
      update parts set weights = weights - 'scaleIds';
      update applications set settings = settings #- '{parts,1,weights,scaleIds}';
      update partners set element_names = array['${[...swapped(elementNames)].join("','")}'], created_at = '${afterSwap}'
        where id = '${laterPartner.id}';
      update sittings set attempt = 2, started_at = '2027-03-05T09:00:00+09:00' where test_id = '${retaken.id}';
      update report_batches set (state, failure, file_id, started_at) =
        (select state, failure, file_id, '2027-02-01'::timestamptz from report_batches where id = '${kept.id}')
        where id = '${stale.id}';
      insert into audit_events (id, at, event, test_id, seat_ids, covers_whole_test, fields) values
        (gen_random_uuid(), '2027-02-02', 'sitting.retakeGranted', '${retaken.id}', '{${retaken.seats[0].id}}', false, '{}');
      ${weightsByScale}
    `)
    .execute(app.sql);

  const keyed = { scaleIds, weights: body.weights };
  for (const params of [master, later])
    expect(await owner.call(calls.getWeights, { params })).toMatchObject(keyed);
  const masters = [master, typedOnNorm, later].map((params) => owner.call(calls.getWeights, { params }));
  expect((await Promise.all(masters)).map(({ normId }) => normId)).toEqual([null, norm.id, null]);
  for (const made of [old, laterTest]) expect(await weightsOf(made)).toMatchObject(keyed);
  expect((await profileOn(laterTest)).assessment.fit).toBe(fit);
  const { settings } = await app.sql.selectFrom('applications').select('settings').executeTakeFirst();
  expect(settings.parts).toMatchObject([{ code: 'MINI', weights: null }, { weights: keyed }]);
  expect(
    await weightsOf(await partner.client.call(calls.approveApplication, { params: application })),
  ).toMatchObject(keyed);
  for (const params of [partner, laterPartner]) {
    const stored = app.sql.selectFrom('partners').select('elementNames').where('id', '=', params.id);
    expect(await stored.execute()).toEqual([{ elementNames }]);
  }
  expect((await app.admin.call(calls.getExaminee, { params: retaken.seats[0] })).startedAt).toMatch(
    /^2027-03-05/,
  );
  expect(await app.admin.call(calls.getBatch, { params: stale })).toMatchObject({
    failure: 'outdated',
    file: null,
  });
  expect(await app.admin.call(calls.getBatch, { params: kept })).toMatchObject({ state: 'done' });
});

// This test comes last, since it leaves PFS with other scales.
test('weights are refused by a version that has other scales, and still export under their own', async () => {
  const renamed = JSON.parse(JSON.stringify(pfs).replaceAll('"challenge"', '"venture"'));
  await publish({ ...renamed, version: pfs.version + 2 });
  const made = await weighted(null);
  await profileOn(made);
  const copy = testBody({ parts: [{ code: 'PFS', weights: await weightsOf(old) }] });
  const pdf = await app.admin.send(calls.downloadReport, {
    params: made.seats[0],
    query: { weightId: master.id },
  });
  const elements = await owner.call(calls.getWeightElements, { params: customer, query: { testId: old.id } });

  expect(
    (await app.admin.send(calls.createTest, { params: customer, body: copy })).json().errors,
  ).toMatchObject([{ field: 'parts.0.weights', message: expect.stringContaining('別の要素') }]);
  expect(pdf.json().code).toBe('weights_do_not_fit');
  expect(elements.scaleIds).toEqual(scaleIds);
  expect(await csvOf(master)).toBe(masterCsv);
});
