import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mochiaji } from '../../../cli/mochiaji.test-support.ts';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { makeCustomer, makePartner, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { answerTable, seedPeople } from './people.test-support.ts';

const app = await startTestApp();
const partner = await makePartner(app, {
  licences: { PFS: 9000, 'BA-J3': 9000, BIG5: 9000, EQ: 9000, BMS: 100 },
});
const customer = await makeCustomer(app, partner);
const staff = await app.signIn(customer.loginId);
const code = 'PFS';
const weights = { weights: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1] };

async function crowd(count: number, { part = { code }, owner = customer, ...options } = {}) {
  const test = await makeTest(app, { seats: count + 1, parts: [part] }, owner);
  return { ...test, ...(await seedPeople(app, test, count, options)) };
}

/** Every fourth person has more 挑戦 and less 平静. They are all men. */
const isStar = (index: number) => index % 4 === 0;
const stars = await crowd(240, {
  part: { code, weights },
  shape(profile, index) {
    if (!isStar(index)) return;
    profile[0] += 1;
    profile[11] -= 1;
  },
});
const plain = await crowd(60, { seed: 11 });

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const refusal = async (call, request, client = staff) => (await client.send(call, request)).json();
const listed = async (test) =>
  (await staff.call(calls.listExaminees, { params: test, query: { pageSize: 500, status: 'finished' } }))
    .items;

describe('screens, pickers and PDFs', () => {
  const textOf = async (test, body) => {
    const pdf = await staff.send(calls.downloadGroupReport, { params: test, body });
    return (await readPages(pdf.rawPayload)).map(({ text }) => text).join('');
  };

  test('count everyone who has a score on the part, though another part is unfinished', async () => {
    const parts = [{ code }, { code: 'EQ' }];
    const made = await makeTest(
      app,
      { seats: 70, parts, reports: ['31'], offersGroupSummary: true },
      customer,
    );
    await seedPeople(app, made, 60);
    await sql`
      update seats set status = 'inProgress', finished_at = null where test_id = ${made.id} and number between 41 and 60
    `.execute(app.sql);
    const question = { code, measure: 'PFS.scales.challenge', cutoff: 50 };
    const { male, female, impactRatio } = await staff.call(calls.checkFairness, {
      params: made,
      query: question,
    });
    const picked = (scoredIn) => staff.call(calls.listExaminees, { params: made, query: { scoredIn } });
    const text = await textOf(made, { ...question, report: '31' });

    expect((await staff.call(calls.getTrend, { params: made, query: { code } })).groups[0].size).toBe(60);
    expect([(await picked(code)).total, (await picked('EQ')).total]).toEqual([60, 0]);
    expect(await textOf(made, { report: '27' })).toContain('得点のある60名');
    for (const { pass } of [male, female]) expect(text).toContain(`30名のうち${pass}名が基準点以上`);
    expect(text).toContain(impactRatio.toFixed(4).slice(0, 4));
  });

  test('share the bins and the first cutoff of raw scores', async () => {
    const made = await makeTest(
      app,
      { seats: 30, parts: [{ code: 'BMS' }], offersGroupSummary: true },
      customer,
    );
    await seedPeople(app, made, 30);
    const query = { code: 'BMS' };
    const { measures } = await staff.call(calls.getTrend, { params: made, query });
    const { axis } = await staff.call(calls.getYardstick, { params: made, query });
    const { items } = await staff.call(calls.listCutoffMeasures, { params: made });
    const text = await textOf(made, { report: '27' });

    for (const { label, distributions } of measures) {
      const [{ mean, counts }] = distributions;
      expect(text).toContain(`${label}平均${mean.toFixed(2)}${counts.filter(Boolean).join('')}${axis.min}`);
    }
    expect(items.slice(0, 2)).toMatchObject([
      { key: 'BMS.total', defaultCutoff: 10 },
      { defaultCutoff: (axis.min + axis.max) / 2 },
    ]);
  });
});

describe('the trend', () => {
  test('agrees with the examinee list, for the fit and each scale', async () => {
    const trend = await staff.call(calls.getTrend, { params: stars, query: { code } });
    const people = await listed(stars);
    const flaggedCount = people.filter(({ parts }) => parts[0].flags.length > 0).length;
    expect(trend.groups).toMatchObject([{ size: 240, flaggedCount }]);
    expect(trend.measures).toHaveLength(13);

    for (const { key, distributions } of trend.measures) {
      const scores = people.map(({ measures }) => measures[key].score);
      const between = (from, to) => scores.filter((score) => score >= from && score < to).length;
      expect(distributions[0].counts[0]).toBe(between(-1000, 25));
      expect(distributions[0].counts[6]).toBe(between(50, 55));
      expect(distributions[0].counts[11]).toBe(between(75, 1000));
    }
    expect(trend.measures[1].distributions[0].mean).toBeCloseTo(
      mean(stars.people.map((p) => p.scores[0])),
      9,
    );
  });

  test("puts another test on the first one's norm and weights", async () => {
    const owner = await makeCustomer(app, partner);
    const earlier = await crowd(200, { owner });
    const params = { id: owner.id, versionId: earlier.versionId };
    const { id: normId } = await app.admin.call(calls.buildOwnNorm, { params, body: { name: '昨年' } });
    await app.admin.call(calls.adoptOwnNorm, { params, body: { normId } });
    const shape = (profile) => profile.splice(0, 1, profile[0] + 1);
    const later = await crowd(40, { owner, part: { code, weights }, seed: 3, shape });

    const trend = await app.admin.call(calls.getTrend, {
      params: later,
      query: { code, against: earlier.id },
    });
    const [fit, challenge] = trend.measures;
    expect(trend.isRescaled).toBe(true);
    expect(fit.distributions[1]).toMatchObject({ mean: expect.closeTo(50, 9), sd: expect.closeTo(10, 9) });
    expect(challenge.difference.value).toBeCloseTo(mean(later.people.map((p) => p.scores[0])) - 50, 9);
    expect(challenge.difference.low).toBeGreaterThan(0);
  });

  test('shows raw scores without a norm, and no difference for a small group', async () => {
    const part = { code: 'EQ' };
    const [first, second] = [await crowd(12, { part }), await crowd(9, { part })];
    const trend = await staff.call(calls.getTrend, { params: first, query: { ...part, against: second.id } });
    expect(trend.binStarts).toEqual([1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5]);
    expect(trend.measures[0].difference).toBeNull();
    const rawMean = mean(first.people.map(({ raw }) => Object.values(raw)[0]));
    expect(trend.measures[0].distributions[0].mean).toBeCloseTo(rawMean, 9);

    const body = { ...part, examineeIds: first.seats.slice(0, 5).map(({ id }) => id) };
    expect((await refusal(calls.proposeWeights, { params: first, body })).code).toBe(
      'standard_scores_needed',
    );
  });

  test("refuses an empty test, another instrument, and another customer's test even for the partner", async () => {
    const against = async (other, client = staff) =>
      (await refusal(calls.getTrend, { params: stars, query: { code, against: other.id } }, client)).code;
    const foreign = await crowd(1, { owner: await makeCustomer(app, partner) });
    expect(await against(await makeTest(app, {}, customer))).toBe('nobody_scored');
    expect(await against(await crowd(1, { part: { code: 'BA-J3' } }))).toBe('tests_not_comparable');
    expect(await against(foreign)).toBe('not_found');
    expect(await against(foreign, partner.client)).toBe('tests_not_comparable');
  });
});

test('candidates come in the order asked, with their error bands, and only from the test', async () => {
  const asking = (...seats) => ({
    params: stars,
    query: { code, examineeIds: seats.map(({ id }) => id).join() },
  });
  const { items } = await staff.call(calls.compareCandidates, asking(stars.seats[2], stars.seats[1]));
  expect(items.map(({ name }) => name)).toEqual(['架空 3', '架空 2']);
  const { score, high } = items[0].scales[0];
  expect([score, high]).toEqual([0, 9].map((band) => expect.closeTo(stars.people[2].scores[0] + band, 0.9)));

  expect((await refusal(calls.compareCandidates, asking(plain.seats[0]))).code).toBe('not_found');
  expect((await refusal(calls.compareCandidates, asking(stars.seats[240]))).detail).toContain(
    '得点がありません',
  );
  expect((await refusal(calls.compareCandidates, asking(...stars.seats.slice(0, 6)))).detail).toContain(
    '5名まで',
  );
});

describe('proposed weights', () => {
  const choosing = (test, seats) => ({
    params: test,
    body: { code, examineeIds: seats.map(({ id }) => id) },
  });

  test('find a planted profile, and can be saved as a master', async () => {
    const chosen = stars.seats.slice(0, 240).filter((_, index) => isStar(index));
    const proposal = await staff.call(calls.proposeWeights, choosing(stars, chosen));
    const proposed = proposal.scales.map(({ weight }) => weight);
    expect(proposal).toMatchObject({ chosenCount: 60, otherCount: 180, isSmallSample: false });
    expect((proposed[0] - proposed[11]) / Math.SQRT2).toBeGreaterThan(0.9);
    expect(proposal.auc.low).toBeGreaterThan(0.75);

    const body = { name: '提案', weights: proposed };
    const master = await staff.call(calls.createWeights, { params: customer, body });
    expect((await staff.call(calls.getWeights, { params: master })).weights).toEqual(proposed);
  });

  test('for a few people picked by chance come with a warning, and an interval that holds chance', async () => {
    const { isSmallSample, auc } = await staff.call(
      calls.proposeWeights,
      choosing(plain, plain.seats.slice(0, 8)),
    );
    expect(isSmallSample).toBe(true);
    expect(auc.low).toBeLessThan(0.5);
  });

  test('are refused with too few others, or with someone who has no score here', async () => {
    const detailOf = async (seats) => (await refusal(calls.proposeWeights, choosing(plain, seats))).detail;
    expect(await detailOf(plain.seats.slice(0, 57))).toContain('それ以外の人が3名');
    expect(await detailOf([...plain.seats.slice(55), stars.seats[0]])).toContain('2名には');
  });
});

describe('the fairness check', () => {
  test('counts by the scores that the list shows, a score on the cutoff passing', async () => {
    const people = await listed(stars);
    const fitOf = ({ measures }) => measures['PFS.fit'].score;
    const cutoff = people.map(fitOf).sort((a, b) => a - b)[170];
    const [men, women] = [1, 2].map((g) => people.filter((p) => p.gender === g && fitOf(p) >= cutoff).length);

    const query = { code, measure: 'PFS.fit', cutoff };
    const check = await staff.call(calls.checkFairness, { params: stars, query });
    expect(check).toMatchObject({
      male: { pass: men, fail: 120 - men },
      female: { pass: women, fail: 120 - women },
      impactRatio: expect.closeTo(women / men, 9),
      belowFourFifths: true,
    });
    expect(check.cohenD).toBeLessThan(-0.5);
  });

  test('says nothing of a group under ten', async () => {
    const query = { code, measure: 'PFS.scales.challenge', cutoff: 50 };
    const check = await staff.call(calls.checkFairness, { params: await crowd(19), query });
    expect(check.male.pass + check.male.fail).toBe(10);
    expect(check).toMatchObject({ female: null, impactRatio: null, fisherTwoSidedP: null, cohenD: null });
  });
});

test('a customer without the trend flag is refused every analysis and its own norms, and its partner is not', async () => {
  const owner = await makeCustomer(app, partner, { allowsTrend: false });
  const client = await app.signIn(owner.loginId);
  const test = await crowd(10, { owner });
  const examineeIds = test.seats.slice(0, 5).map(({ id }) => id);
  const requests = [
    [calls.getTrend, { params: test, query: { code } }],
    [calls.compareCandidates, { params: test, query: { code, examineeIds: examineeIds.join() } }],
    [calls.proposeWeights, { params: test, body: { code, examineeIds } }],
    [calls.checkFairness, { params: test, query: { code, measure: 'PFS.scales.challenge', cutoff: 50 } }],
    [calls.listOwnNorms, { params: { id: owner.id, versionId: test.versionId } }],
  ];
  for (const [call, request] of requests) {
    expect((await client.send(call, request)).statusCode).toBe(403);
    expect((await partner.client.send(call, request)).statusCode).toBe(200);
  }
});

test.each(['BIG5', 'BA-J3'])('the statistics of %s are those of `mochiaji analyze`', async (code) => {
  const { id: versionId } = await app.sql
    .selectFrom('instruments')
    .select('id')
    .where('code', '=', code)
    .executeTakeFirst();
  const withdrawConsent = app.sql.updateTable('seats').set({ consentCoversResearch: false });
  await withdrawConsent.execute();
  const read = () => app.admin.call(calls.getInstrumentStatistics, { params: { id: versionId } });
  expect(await read()).toMatchObject({
    size: 0,
    scales: expect.arrayContaining([expect.objectContaining({ n: 0 })]),
  });

  const test = await crowd(70, { part: { code } });
  await withdrawConsent.where('number', '>', 60).execute();
  const folder = await mkdtemp(path.join(tmpdir(), 'mochiaji-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = path.join(folder, 'answers.csv');
  await writeFile(file, answerTable(test.pack, test.people.slice(0, 60)));
  const { output } = await (await mochiaji(['analyze', '--pack', code, file, '--json'])).exited;

  const { size, scales } = await read();
  expect(size).toBe(60);
  expect(scales[0].reliability).toBeGreaterThan(0);
  const figures = scales.map(({ id, name: _, items, ...scale }) => [
    id,
    { ...scale, items: items.map(({ text: _, ...item }) => item) },
  ]);
  expect(Object.fromEntries(figures)).toEqual(JSON.parse(output).scales);
});
