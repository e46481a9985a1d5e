import type { PartScoring } from '../../../contract/analysis.ts';

/** The part of a test that is being analysed. */
export interface AnalysedPart extends PartScoring {
  customerId: string;
  testId: string;
  code: string;
}
