import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { Answers } from '../../../domain/instruments/pack.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    pdfOutputs: TestIds & { seatId: string; count: Generated<number> };
    pseudonymSecret: { secret: Buffer };
    /** A view of the scored sittings whose examinees consented to research. */
    researchSittings: {
      id: string;
      seatId: string;
      answers: Answers;
      isCurrent: boolean;
      endedAt: Date | null;
      code: string;
      version: number;
    };
  }
}
