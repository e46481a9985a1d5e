import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    auditEvents: {
      id: string;
      position: Generated<number>;
      at: Date;
      event: string;
      accountId: string | null;
      bySeatId: string | null;
      address: string | null;
      partnerId: string | null;
      customerId: string | null;
      testId: string | null;
      seatIds: string[];
      coversWholeTest: boolean;
      targetId: string | null;
      fields: string[];
      namesVersion: Generated<number>;
    };
    auditDetails: {
      eventId: string;
      address: string | null;
      typedLoginId: string | null;
      reason: string | null;
      note: string | null;
    };
    nameHistory: {
      subjectId: string;
      version: Generated<number>;
      name: string;
      /** Null for a company. */
      loginId: string | null;
      partnerId: string | null;
      customerId: string | null;
    };
  }
}
