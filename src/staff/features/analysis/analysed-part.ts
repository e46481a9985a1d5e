import type { PartYardstick } from '../../../contract/analysis.ts';

/** The part of a test that is being analysed. */
export interface AnalysedPart extends PartYardstick {
  customerId: string;
  testId: string;
  code: string;
}
