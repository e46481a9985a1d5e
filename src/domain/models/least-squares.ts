import { inverse } from 'ml-matrix';
import { at, dot, sum } from '../arrays.ts';
import type { PairItem } from '../formats/pair.ts';
import type { Answers, Pack } from '../instruments/pack.ts';
import type { Faults } from '../instruments/pack-error.ts';
import { chosenValues, midpoint } from '../instruments/questions.ts';
import type { Model } from './model.ts';

interface Design {
  /** Xᵀ: for each scale and question, +1 where the scale is A, −1 where it is B, otherwise 0. */
  sides: number[][];
  /** Turns the scales' net preferences into theta. */
  solver: number[][];
}

const designs = new WeakMap<Pack, Design>();

export function pairsOf({ items }: Pack): PairItem[] {
  return items.filter((item) => item.format === 'pair');
}

function solveDesign(pack: Pack): Design {
  const sides = pack.scales.map(({ id }) =>
    pairsOf(pack).map(({ a, b }) => Number(a.scale === id) - Number(b.scale === id)),
  );
  // XᵀX is singular, because differences leave the overall level free. Adding 1 to every cell makes
  // it invertible for a connected design and picks the solution that sums to zero.
  const normalMatrix = sides.map((row) => sides.map((column) => dot(row, column) + 1));
  return { sides, solver: inverse(normalMatrix).to2DArray() };
}

function designOf(pack: Pack): Design {
  const design = designs.get(pack) ?? solveDesign(pack);
  designs.set(pack, design);
  return design;
}

/** Turns each answer into a preference for A: with five choices, +2 is clearly A and −2 clearly B. */
export function preferencesOf(pack: Pack, answers: Answers): number[] {
  return chosenValues(pack, answers).map((answer, index) => {
    if (answer === null) throw new RangeError(`Question ${index + 1} has no valid answer`);
    return midpoint(pack) - answer;
  });
}

/**
 * Finds the least-squares solution of theta_A − theta_B = preference that sums to zero. The consistency is the share
 * of the preferences' variation that this solution explains.
 */
export function solvePairs(
  pack: Pack,
  preferences: number[],
): { theta: number[]; consistency: number | null } {
  const { sides, solver } = designOf(pack);
  const net = sides.map((row) => dot(row, preferences));
  const theta = solver.map((row) => dot(row, net));
  const variation = dot(preferences, preferences);
  return { theta, consistency: variation === 0 ? null : Math.min(1, dot(theta, net) / variation) };
}

/** For each scale, the variance of theta when each answer has an error of variance 1: the diagonal of (XᵀX)⁺. */
export function errorVariances(pack: Pack): number[] {
  const { solver } = designOf(pack);
  // Adding 1 to every cell of XᵀX added 1/n² to every cell of its inverse.
  return solver.map((row, index) => at(row, index) - 1 / solver.length ** 2);
}

/** For each scale, the largest absolute value that its theta can take. */
function thetaLimits(pack: Pack): number[] {
  const { sides, solver } = designOf(pack);
  const questions = pack.items.map((_, question) => sides.map((row) => at(row, question)));
  return solver.map((row) => (midpoint(pack) - 1) * sum(questions.map((signs) => Math.abs(dot(row, signs)))));
}

/** For each question, the part of the preference that theta does not explain. */
export function residualsOf(pack: Pack, preferences: number[]): number[] {
  const { sides } = designOf(pack);
  const { theta } = solvePairs(pack, preferences);
  return preferences.map((preference, question) => {
    const signs = sides.map((row) => at(row, question));
    return preference - dot(signs, theta);
  });
}

/** For each scale, how many answers were the strongest choice in its favour. */
function clearWins(pack: Pack, preferences: number[]): number[] {
  const strongest = midpoint(pack) - 1;
  return designOf(pack).sides.map(
    (row) => row.filter((side, question) => side * at(preferences, question) === strongest).length,
  );
}

/** Scales can be placed on one line only if a chain of pairs joins each to every other. */
function* unconnectedScales(pack: Pack): Faults {
  const pairs = pairsOf(pack);
  const reached = new Set([at(pairs, 0).a.scale]);
  // A Set's iterator also visits what is added on the way.
  for (const id of reached) {
    for (const { a, b } of pairs) {
      if (a.scale === id) reached.add(b.scale);
      if (b.scale === id) reached.add(a.scale);
    }
  }
  const apart = pack.scales.filter((scale) => !reached.has(scale.id)).map((scale) => `「${scale.id}」`);
  if (apart.length > 0) {
    yield {
      path: 'items',
      message: `尺度${apart.join('')}がほかの尺度とつながらず、採点できません。両者を比べる設問を追加してください。`,
    };
  }
}

/** A scale's score is its theta: its priority among the scales, found from all the pairs together. */
export const leastSquares: Model = {
  givesPriorities: true,
  faults: unconnectedScales,
  score(pack, answers) {
    const { theta, consistency } = solvePairs(pack, preferencesOf(pack, answers));
    return { raw: theta, consistency };
  },
  ranges: (pack) => thetaLimits(pack).map((max) => ({ min: -max, max })),
  tieBreaks: (pack, answers) => clearWins(pack, preferencesOf(pack, answers)),
};
