import { givesPriorities } from '../models/models.ts';
import type { PartSettings } from './assessment.ts';
import { stressName } from './assessment-facts.ts';
import { stressScaleIds } from './fit.ts';
import { type ScaleNames, scaleName } from './scale-name.ts';
import { errorText } from './standard-scores.ts';

type ScoredPart = PartSettings & { scaleNames: ScaleNames };

/** A score that people can be sorted by. It rises with a weighted sum of its part's scales. */
export interface Measure {
  /** The measure's key, such as `PFS.fit`, `PFS.stress` or `PFS.scales.challenge`. */
  key: string;
  label: string;
  /** The error band of a scale, as text. A fit has none here, because its band comes with each person's levels. */
  error?: string;
  terms: { scaleId: string; index: number; weight: number }[];
}

export const measureKeys = {
  fit: (code: string): string => `${code}.fit`,
  stress: (code: string): string => `${code}.stress`,
  scale: (code: string, scaleId: string): string => `${code}.scales.${scaleId}`,
};

/** Lists a part's measures: fit and stress coexistence if it has them, and then each scale. */
export function measuresOf({ pack, norm, scaleNames, weights, stressUsesThree }: ScoredPart): Measure[] {
  const terms = (weightOf: (scaleId: string, index: number) => number): Measure['terms'] =>
    pack.scales
      .map(({ id }, index) => ({ scaleId: id, index, weight: weightOf(id, index) }))
      .filter(({ weight }) => weight !== 0);
  const measures: Measure[] = [];

  if (weights) {
    const weighted = terms((_, index) => weights.weights[index] ?? 0);
    measures.push({ key: measureKeys.fit(pack.code), label: '適合度', terms: weighted });
  }
  if (pack.stress) {
    const ids = stressScaleIds(pack, stressUsesThree);
    const names = pack.scales
      .filter(({ id }) => ids.includes(id))
      .map((scale) => scaleName(scale, scaleNames));
    measures.push({
      key: measureKeys.stress(pack.code),
      label: stressName(names, givesPriorities(pack)),
      terms: terms((id) => Number(ids.includes(id))),
    });
  }
  for (const scale of pack.scales) {
    const key = measureKeys.scale(pack.code, scale.id);
    measures.push({
      key,
      label: scaleName(scale, scaleNames),
      error: errorText({ pack, norm }, [scale]),
      terms: terms((id) => Number(id === scale.id)),
    });
  }
  return measures;
}

/** The orders that every test's list of examinees offers, besides its scores. */
export const plainSorts = ['number', 'kana', 'testedAt'] as const;
export type PlainSort = (typeof plainSorts)[number];
