import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { RosterMode } from '../../../domain/rosters/plan.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    rosterUploads: TestIds & {
      id: Generated<string>;
      position: Generated<number>;
      fileId: string | null;
      mode: RosterMode;
      includesStarted: boolean;
      rowCount: number;
      changedCount: number;
      skippedCount: number;
      fieldKeys: Generated<string[]>;
      createdAt: Date;
    };
  }
}
