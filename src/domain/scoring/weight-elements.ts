import { defaultElementNames, renamedScales, scaleElementCount } from '../instruments/elements.ts';
import type { Pack } from '../instruments/pack.ts';
import type { Weighting } from './fit.ts';
import { scaleName } from './scale-name.ts';
import { at } from './vectors.ts';

export interface WeightLabels {
  scales: string[];
  mean: string;
  sd: string;
}

/** `elementNames` are a partner's own, blank where it keeps the standard name. */
export function weightLabels(pack: Pack, elementNames: string[]): WeightLabels {
  const scaleNames = renamedScales(pack, elementNames);
  const element = (index: number): string => elementNames[index] || at(defaultElementNames(pack), index);
  return {
    scales: pack.scales.map((scale) => scaleName(scale, scaleNames)),
    mean: element(scaleElementCount),
    sd: element(scaleElementCount + 1),
  };
}

/** Weights as they are stored and sent: each belongs to the scale at its place in `scaleIds`. */
export interface KeyedWeighting extends Weighting {
  scaleIds: string[];
}

export interface MasterWeighting extends KeyedWeighting {
  /** The norm whose scores the mean and SD describe. Null is the pack's own conversion. */
  normId: string | null;
}

/** A master as a part on this norm takes it: a mean and SD that were typed for another give way to the implied ones. */
export function underNorm(
  { name, scaleIds, weights, mean, sd, normId }: MasterWeighting,
  partNormId: string | null,
): KeyedWeighting {
  return { name, scaleIds, weights, ...(normId === partNormId ? { mean, sd } : { mean: null, sd: null }) };
}

export function scaleIdsOf({ scales }: Pick<Pack, 'scales'>): string[] {
  return scales.map(({ id }) => id);
}

/** In any order. */
export function areSameScales(left: string[], right: string[]): boolean {
  return left.toSorted().join() === right.toSorted().join();
}

/** The same weights, listed in the order of `scaleIds`. Null when they weigh other scales. */
export function reordered<Keyed extends KeyedWeighting>(keyed: Keyed, scaleIds: string[]): Keyed | null {
  if (keyed.weights.length !== scaleIds.length || !areSameScales(keyed.scaleIds, scaleIds)) return null;
  return { ...keyed, scaleIds, weights: scaleIds.map((id) => at(keyed.weights, keyed.scaleIds.indexOf(id))) };
}

/** A master weighs the 12 behaviour values, so it suits that instrument and its parallel forms. */
export function takesMasters(pack: Pack, behaviourValuePack: Pack | undefined): boolean {
  if (!behaviourValuePack || pack.scales.length !== scaleElementCount) return false;
  return areSameScales(scaleIdsOf(pack), scaleIdsOf(behaviourValuePack));
}
