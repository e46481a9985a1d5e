import type { Generated } from 'kysely';
import type { InstrumentWeights } from '../../../domain/scoring/job-profile.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    weightMasters: {
      id: Generated<string>;
      partnerId: string;
      customerId: string;
      number: number;
      name: string;
      scaleIds: string[];
      weights: number[];
      mean: number | null;
      sd: number | null;
      otherWeights: InstrumentWeights;
      normId: string | null;
      version: Generated<number>;
      updatedAt: Date;
    };
  }
}
