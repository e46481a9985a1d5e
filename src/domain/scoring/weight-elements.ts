import { at } from '../arrays.ts';
import { defaultElementNames, renamedScales, scaleElementCount } from '../instruments/elements.ts';
import type { Pack } from '../instruments/pack.ts';
import type { Weighting } from './fit.ts';
import { scaleName } from './scale-name.ts';

export interface WeightLabels {
  scales: string[];
  mean: string;
  sd: string;
}

/** Labels a weighting's fields. `elementNames` are a partner's own, blank where it keeps the standard name. */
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

/** Adapts a master to a part's norm. A mean and SD typed for another norm give way to those the weights imply. */
export function underNorm(
  { name, scaleIds, weights, mean, sd, normId }: MasterWeighting,
  partNormId: string | null,
): KeyedWeighting {
  return { name, scaleIds, weights, ...(normId === partNormId ? { mean, sd } : { mean: null, sd: null }) };
}

export function scaleIdsOf({ scales }: Pick<Pack, 'scales'>): string[] {
  return scales.map(({ id }) => id);
}

/** Whether two lists hold the same scale ids, in any order. */
export function areSameScales(left: string[], right: string[]): boolean {
  return left.toSorted().join() === right.toSorted().join();
}

/** Lists the same weights in the order of `scaleIds`, or gives null if they weigh other scales. */
export function reordered<Keyed extends KeyedWeighting>(keyed: Keyed, scaleIds: string[]): Keyed | null {
  if (keyed.weights.length !== scaleIds.length || !areSameScales(keyed.scaleIds, scaleIds)) return null;
  return { ...keyed, scaleIds, weights: scaleIds.map((id) => at(keyed.weights, keyed.scaleIds.indexOf(id))) };
}

/** Whether a pack can take weight masters. They weigh the 12 behaviour values, so it must have those scales. */
export function takesMasters(pack: Pack, behaviourValuePack: Pack | undefined): boolean {
  if (!behaviourValuePack || pack.scales.length !== scaleElementCount) return false;
  return areSameScales(scaleIdsOf(pack), scaleIdsOf(behaviourValuePack));
}
