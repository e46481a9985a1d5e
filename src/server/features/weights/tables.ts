import type { Generated } from 'kysely';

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
      normId: string | null;
      version: Generated<number>;
      updatedAt: Date;
    };
  }
}
