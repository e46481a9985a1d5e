import { inverse } from 'ml-matrix';
import type { Answers, Pack, PairedPack } from '../instruments/pack.ts';
import { chosenValues } from '../instruments/questions.ts';
import { at, dot, sum } from './vectors.ts';

interface Design {
  /** Xᵀ: for each scale and question, +1 where the scale is A, −1 where it is B, otherwise 0. */
  sides: number[][];
  /** Turns the scales' net preferences into theta. */
  solver: number[][];
}

const designs = new WeakMap<PairedPack, Design>();

function solveDesign(pack: PairedPack): Design {
  const sides = pack.scales.map(({ id }) =>
    pack.items.map(({ a, b }) => Number(a.scale === id) - Number(b.scale === id)),
  );
  // XᵀX is singular, because differences leave the overall level free. Adding 1 to every cell makes
  // it invertible for a connected design and picks the solution that sums to zero.
  const normalMatrix = sides.map((row) => sides.map((column) => dot(row, column) + 1));
  return { sides, solver: inverse(normalMatrix).to2DArray() };
}

function designOf(pack: PairedPack): Design {
  const design = designs.get(pack) ?? solveDesign(pack);
  designs.set(pack, design);
  return design;
}

/** The answer that leans neither way. With an even number of choices it lies between two. */
export function midpoint(pack: Pack): number {
  return (pack.choices.length + 1) / 2;
}

/** Each answer as a preference for A: with five choices, +2 is clearly A and −2 clearly B. */
export function preferencesOf(pack: PairedPack, answers: Answers): number[] {
  return chosenValues(pack, answers).map((answer, index) => {
    if (answer === null) throw new RangeError(`Question ${index + 1} has no valid answer`);
    return midpoint(pack) - answer;
  });
}

/**
 * The least-squares solution of theta_A − theta_B = preference that sums to zero,
 * and the share of the preferences' variation that it explains.
 */
export function solvePairs(
  pack: PairedPack,
  preferences: number[],
): { theta: number[]; consistency: number | null } {
  const { sides, solver } = designOf(pack);
  const net = sides.map((row) => dot(row, preferences));
  const theta = solver.map((row) => dot(row, net));
  const variation = dot(preferences, preferences);
  return { theta, consistency: variation === 0 ? null : Math.min(1, dot(theta, net) / variation) };
}

/** For each scale, the variance of theta when each answer has an error of variance 1: the diagonal of (XᵀX)⁺. */
export function errorVariances(pack: PairedPack): number[] {
  const { solver } = designOf(pack);
  // Adding 1 to every cell of XᵀX added 1/n² to every cell of its inverse.
  return solver.map((row, index) => at(row, index) - 1 / solver.length ** 2);
}

/** For each scale, the furthest from 0 that its theta can be. */
export function thetaLimits(pack: PairedPack): number[] {
  const { sides, solver } = designOf(pack);
  const questions = pack.items.map((_, question) => sides.map((row) => at(row, question)));
  return solver.map((row) => (midpoint(pack) - 1) * sum(questions.map((signs) => Math.abs(dot(row, signs)))));
}

/** What theta leaves unexplained of each preference. */
export function residualsOf(pack: PairedPack, preferences: number[]): number[] {
  const { sides } = designOf(pack);
  const { theta } = solvePairs(pack, preferences);
  return preferences.map((preference, question) => {
    const signs = sides.map((row) => at(row, question));
    return preference - dot(signs, theta);
  });
}

/** For each scale, how many answers were the strongest choice in its favour. */
export function clearWins(pack: PairedPack, preferences: number[]): number[] {
  const strongest = midpoint(pack) - 1;
  return designOf(pack).sides.map(
    (row) => row.filter((side, question) => side * at(preferences, question) === strongest).length,
  );
}
