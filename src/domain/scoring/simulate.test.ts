import { expect, it } from 'vitest';
import pfsJson from '../../../instruments/pfs/pack.json';
import { readPack } from '../instruments/read-pack.ts';
import { scoreSitting } from './score-sitting.ts';
import { seededRandom, simulateAnswers } from './simulate.ts';

const pfs = readPack(pfsJson).pack;

function inconsistentShare(style) {
  const random = seededRandom(1);
  const scores = Array.from({ length: 10_000 }, () =>
    scoreSitting(pfs, simulateAnswers(pfs, random, style), { norm: null, seconds: null }),
  );
  const flagged = scores.filter(({ flags }) => flags.some((flag) => flag.endsWith('Consistency')));
  return flagged.length / scores.length;
}

// These are the figures in docs/authoring/scoring.md.
it.each([
  ['honest', 0.05],
  ['careless', 0.81],
])('has the consistency flags catch %s answers at a rate of %f', (style, share) => {
  expect(inconsistentShare(style)).toBeCloseTo(share, 2);
});

it.each(['honest', 'careless'])('uses every choice and no other value when %s', (style) => {
  const pack = { ...pfs, choices: ['A', 'ややA', 'ややB', 'B'] };
  const values = Object.values(simulateAnswers(pack, seededRandom(7), style));
  expect(new Set(values)).toEqual(new Set([1, 2, 3, 4]));
});

it('puts the same element first in 43% of retests', () => {
  const random = seededRandom(1);
  // A simulation draws its profile first, with two values a scale; replaying them gives the same person.
  const topOf = (profileDraws) => {
    const replay = [...profileDraws];
    const answers = simulateAnswers(pfs, () => replay.shift() ?? random(), 'honest');
    return scoreSitting(pfs, answers, { norm: null, seconds: null }).ranking[0];
  };
  const repeats = Array.from({ length: 10_000 }, () => {
    const profileDraws = Array.from({ length: 2 * pfs.scales.length }, random);
    const [first, second] = [topOf(profileDraws), topOf(profileDraws)];
    return first === second;
  });
  expect(repeats.filter(Boolean).length / repeats.length).toBeCloseTo(0.43, 2);
}, 30_000);
