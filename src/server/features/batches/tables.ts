import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { BatchFailure, BatchFormat, BatchState } from '../../../domain/reports/batches.ts';
import type { MasterWeighting } from '../../../domain/scoring/weight-elements.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    reportBatches: TestIds & {
      id: Generated<string>;
      position: Generated<number>;
      accountId: string;
      format: BatchFormat;
      seatIds: string[];
      reports: Generated<string[]>;
      weights: MasterWeighting | null;
      state: Generated<BatchState>;
      failure: BatchFailure | null;
      run: Generated<number>;
      done: Generated<number>;
      total: number;
      fileId: string | null;
      createdAt: Date;
      startedAt: Date | null;
      updatedAt: Date;
      namesVersion: Generated<number>;
    };
  }
}
