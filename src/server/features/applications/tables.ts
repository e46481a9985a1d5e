import type { Generated } from 'kysely';
import type { TestSettings } from '../../../contract/test-settings.ts';
import type { ApplicationState } from '../../../domain/tests/applications.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    applications: {
      id: Generated<string>;
      position: Generated<number>;
      partnerId: string;
      customerId: string;
      /** `normIds` holds, by instrument code, the norm that a new test would have taken when the customer applied. */
      settings: TestSettings & { normIds?: Record<string, string | null> };
      note: string;
      state: Generated<ApplicationState>;
      reply: Generated<string>;
      testId: string | null;
      createdAt: Date;
      decidedAt: Date | null;
    };
  }
}
