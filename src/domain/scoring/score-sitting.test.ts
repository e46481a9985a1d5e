import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import pfsJson from '../../../instruments/pfs/pack.json';
import { sum } from '../arrays.ts';
import { readPack } from '../instruments/read-pack.ts';
import worked from './pfs-cases.json';
import { scoreSitting } from './score-sitting.ts';

const pfs = readPack(pfsJson).pack;
const seeded = { seed: 36, numRuns: 200 };

const toAnswers = (values) => Object.fromEntries(values.map((value, index) => [index + 1, value]));
const score = (pack, values, norm = null) => scoreSitting(pack, toAnswers(values), { norm, seconds: null });
const workedAnswers = (name) => worked.cases.find((each) => each.name === name).answers;
const near = (values) => values.map((value) => expect.closeTo(value, 9));

function packOf(pairs, choiceCount = 5) {
  const scaleCount = Math.max(...pairs.flat()) + 1;
  return readPack({
    code: 'T',
    version: 1,
    name: '検査',
    kind: 'paired',
    choices: Array.from({ length: choiceCount }, (_, index) => `選択肢${index}`),
    scales: Array.from({ length: scaleCount }, (_, index) => ({ id: `s${index}`, name: '尺度' })),
    items: pairs.map(([a, b], index) => ({
      id: `q${index}`,
      a: { scale: `s${a}`, text: 'A' },
      b: { scale: `s${b}`, text: 'B' },
    })),
  }).pack;
}

const valuesFor = (pack) =>
  fc.array(fc.integer({ min: 1, max: pack.choices.length }), {
    minLength: pack.items.length,
    maxLength: pack.items.length,
  });

// A random tree keeps the design connected; the extra pairs add cycles and repeats.
const anySitting = fc
  .record({
    parents: fc.array(fc.nat(), { minLength: 1, maxLength: 39, size: 'max' }),
    extras: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 40, size: 'max' }),
    choiceCount: fc.integer({ min: 2, max: 9 }),
  })
  .map(({ parents, extras, choiceCount }) => {
    const tree = parents.map((parent, index) => [index + 1, parent % (index + 1)]);
    const more = extras.map((pair) => pair.map((end) => end % (parents.length + 1)));
    return packOf([...tree, ...more.filter(([a, b]) => a !== b)], choiceCount);
  })
  .chain((pack) => fc.tuple(fc.constant(pack), valuesFor(pack)));

/** For each scale, the sum of a value per question as A, less its sum as B. */
function netByScale(pack, values) {
  const net = Object.fromEntries(pack.scales.map(({ id }) => [id, 0]));
  for (const [index, { a, b }] of pack.items.entries()) {
    net[a.scale] += values[index];
    net[b.scale] -= values[index];
  }
  return Object.values(net);
}

describe('PFS', () => {
  it.each(worked.cases)('matches the worked case $name', ({ answers, thetaTimes72, scores, consistency }) => {
    const result = score(pfs, answers);
    expect(Object.values(result.raw)).toEqual(near(thetaTimes72.map((value) => value / 72)));
    expect(result.scores).toEqual(near(scores));
    expect(result.consistency).toEqual(consistency === null ? null : expect.closeTo(consistency, 9));
  });

  it('agrees with the closed form of its design', () => {
    const property = fc.property(valuesFor(pfs), (values) => {
      const preferences = values.map((value) => 3 - value);
      const net = netByScale(pfs, preferences);
      const theta = net.map((value, i) => (12 * value - sum(i < 6 ? net.slice(0, 6) : net.slice(6))) / 72);
      expect(Object.values(score(pfs, values).raw)).toEqual(near(theta));
    });
    fc.assert(property, seeded);
  });

  it.each([undefined, 0, 6, 2.5, Number.NaN, '3'])('refuses the answer %s', (value) => {
    expect(() => score(pfs, workedAnswers('honest').with(6, value))).toThrow('Question 7');
  });
});

describe('any connected design', () => {
  const holds = (check) =>
    fc.assert(
      fc.property(anySitting, ([pack, values]) => check(pack, values, score(pack, values))),
      seeded,
    );

  it('gives thetas that sum to zero', () => {
    holds((_pack, _values, { raw }) => {
      expect(sum(Object.values(raw))).toBeCloseTo(0, 9);
    });
  });

  it('negates theta when every answer is mirrored', () => {
    holds((pack, values, { raw }) => {
      const mirrored = values.map((value) => pack.choices.length + 1 - value);
      expect(Object.values(score(pack, mirrored).raw)).toEqual(near(Object.values(raw).map((v) => -v)));
    });
  });

  it('leaves residuals orthogonal to every scale', () => {
    holds((pack, values, { raw }) => {
      const residuals = pack.items.map(
        ({ a, b }, index) => (pack.choices.length + 1) / 2 - values[index] - (raw[a.scale] - raw[b.scale]),
      );
      expect(netByScale(pack, residuals)).toEqual(near(pack.scales.map(() => 0)));
    });
  });

  it('keeps consistency within 0 to 1', () => {
    holds((_pack, _values, { consistency }) => {
      fc.pre(consistency !== null);
      expect(consistency).toBeGreaterThanOrEqual(0);
      expect(consistency).toBeLessThanOrEqual(1);
    });
  });
});

describe('ranking', () => {
  it.each(['all3', 'all1'])('is empty for %s, where every theta is 0', (name) => {
    expect(score(pfs, workedAnswers(name)).ranking).toEqual([]);
  });

  it('gives a full tie to the earlier scale', () => {
    expect(score(pfs, workedAnswers('tie_1_2')).ranking).toEqual(pfs.scales.map(({ id }) => id));
  });

  it('gives a tie to the scale with more clear answers in its favour', () => {
    const pack = packOf([
      [0, 2],
      [0, 2],
      [2, 1],
      [2, 1],
    ]);
    const { raw, ranking } = score(pack, [2, 2, 5, 3]);
    expect(raw.s0).toBeCloseTo(raw.s1, 9);
    expect(ranking).toEqual(['s1', 's0', 's2']);
  });
});

describe('with a norm', () => {
  const pack = packOf([[0, 1]]);
  const s0 = { mean: 1.5, sd: 0.5, reliability: 0.7 };
  const s1 = { mean: -1.5, sd: 0.1, reliability: 0.7 };

  it('standardises without clamping, and ranks by the standard score', () => {
    const { scores, ranking } = score(pack, [1], { scales: { s0, s1 } });
    expect(scores).toEqual(near([40, 100]));
    expect(ranking).toEqual(['s1', 's0']);
  });

  it('refuses a missing scale or an SD of 0', () => {
    expect(() => score(pack, [1], { scales: { s0 } })).toThrow('s1');
    expect(() => score(pack, [1], { scales: { s0, s1: { ...s1, sd: 0 } } })).toThrow('s1');
  });
});
