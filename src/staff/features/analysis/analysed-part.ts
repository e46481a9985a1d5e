import type { PartScoring } from '../../../contract/analysis.ts';

/** The part of a test that is being analysed. */
export interface AnalysedPart extends PartScoring {
  customerId: string;
  testId: string;
  code: string;
}

export type PartMeasure = NonNullable<PartScoring['total']>;

/** The total if the part has one, and then its other measures, each with its axis. */
export function measuresOf({ total, measures, axis }: AnalysedPart): PartMeasure[] {
  return [...(total ? [total] : []), ...measures.map((measure) => ({ ...measure, axis }))];
}
