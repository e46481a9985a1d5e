import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { KeyedWeighting } from '../../../domain/scoring/weight-elements.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    normAdoptions: {
      position: Generated<number>;
      instrumentId: string;
      partnerId: string | null;
      customerId: string | null;
      normId: string | null;
      createdAt: Date;
    };
    rescorings: TestIds & {
      id: string;
      partId: string;
      state: 'running' | 'done' | 'failed';
      reachedNumber: number;
      lastNumber: number;
      rescoredCount: number;
      requestedAt: Date;
      /** The part's weights as they stood under each norm that it has left, by that norm's id or `none`. */
      earlierWeights: Record<string, KeyedWeighting | null>;
    };
  }
}
