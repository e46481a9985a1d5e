import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import parallelJson from '../../../instruments/ba-j3/pack.json';
import big5Json from '../../../instruments/big5/pack.json';
import bmsJson from '../../../instruments/bms/pack.json';
import brandJson from '../../../instruments/brand/pack.json';
import eqJson from '../../../instruments/eq/pack.json';
import pfsJson from '../../../instruments/pfs/pack.json';
import { dot, sum } from '../arrays.ts';
import { readPack } from '../instruments/read-pack.ts';
import { assessFit } from './assessment.ts';
import { missingCodes } from './job-formula.ts';
import { jobBasesOf, jobMeasures } from './job-measure.ts';
import { behaviourValuesOf } from './job-profile.ts';
import { exactValue, shownValue } from './measures.ts';
import { scoreSitting } from './score-sitting.ts';
import { seededRandom, simulateAnswers } from './simulate.ts';
import { reordered, scaleIdsOf, underNorm } from './weight-elements.ts';

const [pfs, parallel, big5, bms, brand, eq] = [
  pfsJson,
  parallelJson,
  big5Json,
  bmsJson,
  brandJson,
  eqJson,
].map((json) => readPack(json).pack);
const scaleIds = scaleIdsOf(pfs);
const zeros = scaleIds.map(() => 0);
const jobMeasure = (profile, parts) => jobMeasures([profile], parts)[0] ?? null;
const partOf = (pack, norm = null) => ({ pack, norm, normId: norm && 'norm' });
const profileOf = (fields) => ({
  id: 'id',
  name: '架空の営業職',
  scaleIds,
  weights: zeros,
  mean: null,
  sd: null,
  normId: null,
  otherWeights: {},
  ...fields,
});
const normOf = (pack, reliability, correlations) => ({
  name: '架空',
  size: 300,
  createdOn: '2027-01-01',
  version: 1,
  scales: Object.fromEntries(pack.scales.map(({ id }) => [id, { mean: 0, sd: 1, reliability }])),
  correlations,
});

it('equals the fit under the same master, when only the behaviour values are weighed', () => {
  const thousandths = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
  const twelve = (value) => fc.array(value, { minLength: 12, maxLength: 12 });
  const master = fc.record({
    weights: twelve(fc.oneof(fc.constant(0), thousandths(-3, 3), thousandths(-1000, 1000))).filter(
      (weights) => new Set(weights).size > 1,
    ),
    mean: fc.option(thousandths(-500, 500), { freq: 2 }),
    sd: fc.option(thousandths(1, 500), { freq: 2 }),
    normId: fc.constantFrom(null, 'norm', 'another'),
  });
  const pack = fc
    .tuple(fc.constantFrom(pfs, parallel), fc.shuffledSubarray(pfs.scales, { minLength: 12 }))
    .map(([form, scales]) => ({ ...form, scales }));
  const correlations = twelve(thousandths(-0.9, 0.9)).map((loadings) =>
    loadings.map((a, i) => loadings.map((b, j) => (i === j ? 1 : a * b))),
  );
  const norm = fc.option(
    fc.tuple(fc.option(thousandths(0, 1)), correlations).map((values) => normOf(pfs, ...values)),
    { freq: 2 },
  );

  fc.assert(
    fc.property(master, pack, norm, twelve(thousandths(10, 90)), (master, pack, norm, scores) => {
      const [profile, part] = [profileOf(master), partOf(pack, norm)];
      const fit = assessFit(part, scores, reordered(underNorm(profile, part.normId), scaleIdsOf(pack)));
      const measure = jobMeasure(profile, [partOf(bms), part]);
      const exact = exactValue(measure, { [pack.code]: { raw: {}, scores } });

      expect(shownValue(measure, exact)).toBe(fit.score);
      const band = measure.margin === null ? null : [exact - measure.margin, exact + measure.margin];
      expect(band?.map((end) => shownValue(measure, end))).toEqual(
        fit.band ? [fit.band.low, fit.band.high] : undefined,
      );
    }),
    { numRuns: 1000, seed: 1 },
  );
});

describe('a profile over several instruments', () => {
  const profile = profileOf({ weights: zeros.with(0, 2), otherWeights: { BMS: { tables: 1 } } });
  const results = { PFS: { raw: {}, scores: zeros.map(() => 50).with(0, 60) } };

  it('counts a raw score by its position in its range, with an assumed band and no reference', () => {
    const measure = jobMeasure(profile, [partOf(pfs), partOf(bms)]);
    // 挑戦 adds 2 × 10, and 8 right of 10 adds 1 × 12. The spreads are 20 and 10.
    const value = exactValue(measure, { ...results, BMS: { raw: { tables: 8 }, scores: null } });
    expect(value).toBeCloseTo(50 + (10 * 32) / Math.hypot(20, 10), 9);
    expect(measure).toMatchObject({ key: 'jobs.id', isErrorAssumed: true, axis: { reference: null } });
    // The binomial SD of 10 questions is at most √2.5, and each right answer counts 4 points.
    expect(measure.margin).toBeCloseTo(
      (10 * Math.hypot(2 * 9, 1.645 * 4 * Math.sqrt(2.5))) / Math.hypot(20, 10),
      9,
    );
    expect(exactValue(measure, results)).toBeNull();
  });

  it("takes a normed scale's band from its reliability, and has none without one", () => {
    const measure = jobMeasure(profile, [partOf(pfs), partOf(bms, normOf(bms, 0.75))]);
    expect(measure.margin).toBeCloseTo((10 * Math.hypot(2 * 9, 8.225)) / Math.hypot(20, 10), 9);
    expect(measure).toMatchObject({ isErrorAssumed: true, axis: { reference: 50 } });
    expect(jobMeasure(profile, [partOf(pfs), partOf(bms, normOf(bms, null))]).margin).toBeNull();
  });

  it.each([
    ['is not in the test', []],
    ['has other scales', [{ ...bms, scales: bms.scales.slice(0, 1) }]],
    ['is not for selection', [{ ...bms, notForSelection: true }]],
  ])('gives no fit where an instrument %s', (_case, packs) => {
    const parts = [pfs, ...packs].map((pack) => partOf(pack));
    expect(jobMeasure(profile, parts)).toBeNull();
    expect(missingCodes(profile, jobBasesOf(parts))).toEqual(['BMS']);
  });

  it('takes a parallel form only where the instrument itself is absent', () => {
    const second = { ...bms, code: 'BMS-2', parallelTo: 'BMS' };
    const codesIn = (...packs) =>
      jobMeasure(
        profile,
        packs.map((pack) => partOf(pack)),
      ).terms.map(({ code }) => code);
    expect(codesIn(parallel, second)).toEqual(['BA-J3', 'BMS-2']);
    expect(codesIn(parallel, second, pfs, bms)).toEqual(['PFS', 'BMS']);
  });

  it('lends its behaviour values under a name that says so, and that fits', () => {
    expect(behaviourValuesOf(profile).name).toBe('架空の営業職（行動価値のみ）');
    const long = behaviourValuesOf({ ...profile, name: '𠮷'.repeat(20) });
    expect(long.name).toBe(`${'𠮷'.repeat(15)}…（行動価値のみ）`);
    expect(behaviourValuesOf({ ...profile, weights: zeros })).toBeNull();
  });
});

// This is the figure in docs/authoring/scoring.md.
it('gives an equal weight about the same influence on every shipped instrument', () => {
  const packs = [pfs, big5, bms, brand, eq];
  const otherWeights = Object.fromEntries(
    packs.slice(1).map(({ code, scales }) => [code, { [scales[0].id]: 1 }]),
  );
  const { terms } = jobMeasure(
    profileOf({ weights: zeros.with(0, 1), otherWeights }),
    packs.map((pack) => partOf(pack)),
  );
  const random = seededRandom(1);
  const influences = packs.map((pack, index) => {
    const shares = Array.from({ length: 500 }, () => {
      const score = scoreSitting(pack, simulateAnswers(pack, random, 'honest'), {
        norm: null,
        seconds: null,
      });
      return exactValue({ offset: 0, terms: [terms[index]] }, { [pack.code]: score });
    });
    const deviations = shares.map((share) => share - sum(shares) / shares.length);
    return Math.sqrt(dot(deviations, deviations));
  });
  for (const influence of influences) {
    expect(influence / influences[0]).toBeGreaterThan(0.75);
    expect(influence / influences[0]).toBeLessThan(1.33);
  }
});
