import type { Generated, GeneratedAlways } from 'kysely';
import type { SavedView } from '../../../contract/saved-views.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    decisions: {
      id: Generated<string>;
      position: GeneratedAlways<number>;
      partnerId: string;
      customerId: string;
      testIds: string[];
      testNames: string[];
      criteria: string[];
      note: string;
      passCount: number;
      failCount: number;
      decidedBy: string | null;
      decidedAt: Date;
      namesVersion: Generated<number>;
      undoneBy: string | null;
      undoneAt: Date | null;
      undoneNamesVersion: number | null;
    };
    savedViews: {
      id: Generated<string>;
      partnerId: string;
      customerId: string;
      name: string;
      settings: Omit<SavedView, 'id' | 'name' | 'version'>;
      version: Generated<number>;
    };
  }
}
