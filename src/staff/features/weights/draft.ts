import type { WeighableInstrument } from '../../../contract/weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { type InstrumentWeights, withoutZeros } from '../../../domain/scoring/job-profile.ts';
import { toWeightStep } from '../../../domain/scoring/weight-rules.ts';
import { fromTyped, type TypedWeights } from './weight-values.ts';

/** A profile's weights while they are edited. The sliders and the 14 fields both change it. */
export interface Draft {
  typed: TypedWeights;
  otherWeights: InstrumentWeights;
}

/** Every weight by instrument and scale. A behaviour value whose field holds no number is NaN. */
export function weightsOf({ typed, otherWeights }: Draft, scaleIds: string[]): InstrumentWeights {
  const { weights } = fromTyped(typed);
  const behaviourValues = Object.fromEntries(scaleIds.map((id, index) => [id, weights[index] ?? 0]));
  return { [behaviourValueCode]: behaviourValues, ...otherWeights };
}

/** A draft of these weights. It has no typed mean or SD, because those describe one set of weights only. */
export function draftOf(all: InstrumentWeights, scaleIds: string[]): Draft {
  const { [behaviourValueCode]: behaviourValues = {}, ...others } = all;
  const weights = scaleIds.map((id) => String(behaviourValues[id] || 0));
  return { typed: { weights, mean: '', sd: '' }, otherWeights: withoutZeros(others) };
}

export function withWeight(
  draft: Draft,
  scaleIds: string[],
  { code, scaleId, weight }: { code: string; scaleId: string; weight: number },
): Draft {
  const all = weightsOf(draft, scaleIds);
  const changed = draftOf({ ...all, [code]: { ...all[code], [scaleId]: weight } }, scaleIds);
  return code === behaviourValueCode ? changed : { ...changed, typed: draft.typed };
}

/** Keeps the weights on scales that these instruments have. */
export function limitedTo(all: InstrumentWeights, instruments: WeighableInstrument[]): InstrumentWeights {
  const kept = instruments.map(({ code, scales }) => [
    code,
    Object.fromEntries(scales.map(({ id }) => [id, all[code]?.[id] ?? 0])),
  ]);
  return withoutZeros(Object.fromEntries(kept));
}

export const lastStop = 3;

/** The weight of one slider stop. Only the weights' ratios matter, so typed ones of any size can span the slider. */
export function stopSizeOf(all: InstrumentWeights): number {
  const sizes = Object.values(all)
    .flatMap((byScale) => Object.values(byScale))
    .filter(Number.isFinite)
    .map(Math.abs);
  if (sizes.every((size) => Number.isInteger(size) && size <= lastStop)) return 1;
  return Math.max(0.001, Math.max(...sizes) / lastStop);
}

/** The stop nearest to a weight. A weight that counts never stands at 0. */
export function stopOf(weight: number, stopSize: number): number {
  if (!weight) return 0;
  return Math.sign(weight) * Math.min(lastStop, Math.max(1, Math.round(Math.abs(weight) / stopSize)));
}

export function weightAt(stop: number, stopSize: number): number {
  return toWeightStep(stop * stopSize);
}
