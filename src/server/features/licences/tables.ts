import type { Generated } from 'kysely';
import type { EntryKind, EntryReason } from '../../../domain/licences/entries.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    licenceEntries: {
      id: Generated<number>;
      partnerId: string;
      code: string;
      kind: EntryKind;
      quantity: number;
      reason: EntryReason;
      customerId: string | null;
      testId: string | null;
      sittingId: string | null;
      accountId: string | null;
      createdAt: Date;
      namesVersion: Generated<number>;
    };
    licenceStock: { partnerId: string; code: string; purchased: number; reserved: number; finished: number };
    licenceMonths: {
      partnerId: string;
      customerId: string;
      month: string;
      code: string;
      reserved: number;
      finished: number;
    };
    licenceUsage: { partnerId: string; customerId: string; code: string; reserved: number; finished: number };
  }
}
