import { describe, expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { readPages } from '../../../documents/pdf/read-pdf.test-support.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { idsOf, isFlagged, makeSeason } from './season.test-support.ts';

const app = await startTestApp();

const total = (person) => person.measures['BMS.total']?.raw;
const line = { measure: 'BMS.total', line: 11 };
const engineers = { ...line, where: [{ on: 'fields.job', op: 'eq', value: '技術職' }] };

async function seasonOf(count: number) {
  const season = await makeSeason(app, count);
  const { owner, request, listed } = season;
  const preview = (body) => owner.call(calls.previewCutoff, request(body));
  return {
    ...season,
    preview,
    decide: async (body) => owner.call(calls.decide, request({ ...(await preview(body)), ...body })),
    withVerdict: async (verdict) => idsOf((await listed()).filter((person) => person.verdict === verdict)),
    setVerdict: ({ id, testId }, verdict) =>
      owner.call(calls.changeExaminees, { params: { id: testId }, body: { examineeIds: [id], verdict } }),
  };
}

describe('the preview', async () => {
  const { owner, request, listed, preview } = await seasonOf(30);
  const people = await listed();
  const count = (matches) => people.filter(matches).length;

  test('counts the people on each side, near the line and by gender', async () => {
    const seen = await preview(line);
    // Lord's band at 11 of 20 is 1.645·√(11·9/19) = 3.75, so it covers 8 to 14.
    expect(seen).toMatchObject({
      criteria: ['BMS 総合：11以上', expect.stringMatching(/^得点の算出条件：BMS 第1版、素点/)],
      aboveCount: count((person) => total(person) >= 11),
      belowCount: count((person) => total(person) < 11),
      unscoredCount: 2,
      flaggedAboveCount: count((person) => total(person) >= 11 && isFlagged(person)),
      band: {
        margin: expect.closeTo(3.755, 2),
        source: 'estimated',
        aboveCount: count((person) => total(person) >= 11 && total(person) <= 14),
        belowCount: count((person) => total(person) >= 8 && total(person) < 11),
      },
    });
    for (const bar of seen.distribution)
      expect(bar.count).toBe(count((person) => total(person) === bar.score));
    expect(seen.groups).toMatchObject(
      ['男性', '女性'].map((label, index) => ({
        label,
        size: 30,
        passCount: count((person) => person.gender === index + 1 && total(person) >= 11),
      })),
    );
  });

  test("agrees with the analysis screen's fairness check, and calls a provisional band assumed", async () => {
    const [measure, testId] = ['PFS.fit', people[0].testId];
    const seen = await preview({ testIds: [testId], measure, line: 50 });
    const { impactRatio, fisherTwoSidedP } = await owner.call(calls.checkFairness, {
      params: { id: testId },
      query: { code: 'PFS', measure, cutoff: 50 },
    });
    expect(seen.groups).toContainEqual(expect.objectContaining({ impactRatio, fisherTwoSidedP }));
    const { low, high } = people.find(({ measures }) => Math.abs(measures[measure].score - 50) < 10).measures[
      measure
    ].band;
    expect(seen.band).toMatchObject({ source: 'assumed', margin: expect.closeTo((high - low) / 2, 0) });
  });

  test('counts in the pass rates those whom a condition on another score keeps out', async () => {
    const where = [{ on: 'BMS.total', op: 'gte', value: 11 }];
    const seen = await preview({ where, measure: 'PFS.fit', line: 0 });
    const alone = await preview(line);
    expect(seen).toMatchObject({ aboveCount: alone.aboveCount, belowCount: 0, groups: alone.groups });
  });

  test('gives rates by a field, and none for a group of under ten', async () => {
    const { groups } = await preview({ ...line, by: 'fields.school' });
    expect(groups.map(({ label, size, rate }) => [label, size, rate !== null])).toEqual([
      ['架空2大学', 16, true],
      ['架空0大学', 14, true],
      ['架空1大学', 14, true],
      ['架空3大学', 14, true],
      ['（空欄）', 2, false],
    ]);
  });

  test('compares a number in rising quarters of the people, and a date by month', async () => {
    const sizesBy = async (by) =>
      (await preview({ ...line, by })).groups.map(({ label, size }) => [label, size]);
    expect(await sizesBy('fields.toeic')).toEqual([
      ['190〜760', 14],
      ['855〜1425', 14],
      ['1520〜2090', 14],
      ['2185〜2850', 16],
      ['（空欄）', 2],
    ]);
    const [april] = (await preview({ ...line, by: 'fields.joins' })).groups;
    const passCount = count((person) => person.fields.joins && total(person) >= 11);
    expect(april).toMatchObject({ label: '2028年4月', size: 58, passCount });
  });

  test.each([
    [{ where: [{ on: 'gender', op: 'eq', value: 1 }] }, 'not_a_ground'],
    [{ where: [{ on: 'NLP.scales.gist', op: 'gte', value: 3 }] }, 'not_a_ground'],
    [{ measure: 'NLP.scales.gist' }, 'not_a_ground'],
    [{ measure: 'PFS.stress' }, 'invalid_input'],
    [{ measure: 'fields.toeic' }, 'invalid_input'],
  ])('neither previews nor decides on %j', async (body, code) => {
    for (const call of [calls.previewCutoff, calls.decide]) {
      const response = await owner.send(
        call,
        request({ ...line, action: 'both', fingerprint: 'x', ...body }),
      );
      expect(response.json()).toMatchObject({ status: 422, code });
    }
  });
});

test('a decision changes only the undecided, is recorded, and its undoing leaves later changes alone', async () => {
  const { customer, owner, listed, decide, withVerdict, setVerdict } = await seasonOf(12);
  const pool = (await listed()).filter(({ fields }) => fields.job === '技術職');
  const [failedBefore, changedAfter, ...passed] = pool.filter((person) => total(person) >= 11);
  const failed = pool.filter((person) => total(person) < 11);
  await setVerdict(failedBefore, 2);

  const decision = await decide({ ...engineers, action: 'both', note: '一次選考' });
  expect(await withVerdict(1)).toEqual(idsOf([changedAfter, ...passed]));
  expect((await withVerdict(2)).sort()).toEqual(idsOf([failedBefore, ...failed]).sort());
  expect(decision).toMatchObject({
    testNames: expect.arrayContaining(['第1期', '第2期']),
    criteria: ['応募職種：技術職', 'BMS 総合：11以上', expect.any(String)],
    note: '一次選考',
    passCount: passed.length + 1,
    failCount: failed.length,
    decidedBy: '架空 花子',
  });

  // A verdict that staff changed and changed back is theirs, and no longer the decision's.
  await setVerdict(changedAfter, 2);
  await setVerdict(changedAfter, 1);
  const undo = () => owner.send(calls.undoDecision, { params: decision });
  const replies = (await Promise.all([undo(), undo()])).map((reply) => reply.json());
  expect(replies).toContainEqual({ total: passed.length + failed.length });
  expect(replies).toContainEqual(expect.objectContaining({ code: 'decision_undone' }));
  expect([await withVerdict(1), await withVerdict(2)]).toEqual([[changedAfter.id], [failedBefore.id]]);
  expect((await owner.call(calls.listDecisions, { params: customer })).items).toMatchObject([
    { id: decision.id, standingCount: 0, undoneBy: '架空 花子', undoneAt: expect.any(String) },
  ]);

  const logged = await app.sql
    .selectFrom('auditEvents')
    .selectAll()
    .where('targetId', '=', decision.id)
    .execute();
  const seatsOf = (name) => logged.filter(({ event }) => event === name).flatMap(({ seatIds }) => seatIds);
  expect(seatsOf('decision.made').sort()).toEqual(idsOf([changedAfter, ...passed, ...failed]).sort());
  expect(seatsOf('decision.undone').sort()).toEqual(idsOf([...passed, ...failed]).sort());
});

test('a decision applies to the people who were previewed, and only once', async () => {
  const { owner, request, listed, preview, withVerdict, setVerdict } = await seasonOf(8);
  const people = await listed();
  const send = async (fingerprint, action) =>
    (await owner.send(calls.decide, request({ ...line, fingerprint, action }))).json();

  const { fingerprint } = await preview(line);
  await setVerdict(
    people.find((person) => total(person) < 11),
    2,
  );
  expect(await send(fingerprint, 'both')).toMatchObject({ code: 'cutoff_outdated' });
  expect(await withVerdict(1)).toEqual([]);

  const replies = await Promise.all([send(fingerprint, 'pass'), send(fingerprint, 'pass')]);
  expect(replies.map(({ code }) => code).sort()).toEqual(['cutoff_outdated', undefined]);
  expect(await withVerdict(1)).toEqual(idsOf(people.filter((person) => total(person) >= 11)));
  expect(await send((await preview(line)).fingerprint, 'pass')).toMatchObject({ code: 'nobody_to_decide' });
});

test('a decision is not half undone while one of its tests is deleted', async () => {
  const { owner, waves, decide, withVerdict } = await seasonOf(2);
  const decision = await decide({ ...line, line: 0, action: 'pass' });
  await app.admin.call(calls.deleteTest, { params: waves[0], body: { name: '第1期' } });
  expect((await owner.send(calls.undoDecision, { params: decision })).json().code).toBe(
    'decided_test_deleted',
  );
  await app.admin.call(calls.restoreTest, { params: waves[0] });
  expect(await owner.call(calls.undoDecision, { params: decision })).toEqual({ total: 4 });
  expect(await withVerdict(1)).toEqual([]);
});

test("a person's data names the criteria behind their verdict, and erasure takes them out of the decision", async () => {
  const { customer, owner, listed, decide } = await seasonOf(2);
  await decide({ ...engineers, line: 0, action: 'pass' });
  const [person] = await listed();
  const { rawPayload } = await owner.send(calls.exportPersonalData, { params: person });
  expect(JSON.stringify(await readPages(rawPayload))).toContain('総合：0以上');

  await owner.call(calls.eraseExaminee, {
    params: person,
    body: { name: person.name, reason: '本人の請求' },
  });
  const { items } = await owner.call(calls.listDecisions, { params: customer });
  expect(items).toMatchObject([{ passCount: 4, standingCount: 3 }]);
});
