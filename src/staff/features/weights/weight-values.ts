import type { Weighting } from '../../../domain/scoring/fit.ts';
import { toNumber } from '../../ui/form/typed-values.ts';

/** A weighting as it stands in the fields. */
export type TypedWeights = { weights: string[]; mean: string; sd: string };

export function zeroWeights(count: number): Weighting {
  return { weights: Array.from({ length: count }, () => 0), mean: null, sd: null };
}

const toText = (value: number | null): string => (Number.isFinite(value) ? String(value) : '');

export function toTyped({ weights, mean, sd }: Weighting): TypedWeights {
  return { weights: weights.map(toText), mean: toText(mean), sd: toText(sd) };
}

/** A weighting as text, in the order of `scaleIds`. A scale that it lacks is left blank. */
export function toTypedFor(scaleIds: string[], given: Weighting & { scaleIds?: string[] }): TypedWeights {
  const givenIds = given.scaleIds ?? scaleIds;
  return toTyped({
    ...given,
    weights: scaleIds.map((id) => given.weights[givenIds.indexOf(id)] ?? Number.NaN),
  });
}

/** Reads the typed weights. Text that is not a number becomes NaN, which the contract refuses. */
export function fromTyped({ weights, mean, sd }: TypedWeights): Weighting {
  return {
    weights: weights.map((typed) => toNumber(typed) ?? Number.NaN),
    mean: toNumber(mean) ?? null,
    sd: toNumber(sd) ?? null,
  };
}
