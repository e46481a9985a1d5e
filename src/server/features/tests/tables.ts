import type { Generated } from 'kysely';
import type { TestOptions } from '../../../contract/test-options.ts';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { SeatStatus } from '../../../domain/examinees/status.ts';
import type { ScaleNames } from '../../../domain/scoring/scale-name.ts';
import type { KeyedWeighting } from '../../../domain/scoring/weight-elements.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    tests: {
      id: Generated<string>;
      partnerId: string;
      customerId: string;
      key: string;
      name: string;
      nameKey: Generated<string>;
      startsAt: Date;
      endsAt: Date;
      graceMinutes: number;
      reports: string[];
      /** Read it with `optionsOf`, which fills the defaults. */
      options: Partial<TestOptions>;
      isVisible: Generated<boolean>;
      isPreview: Generated<boolean>;
      wasVisible: Generated<boolean>;
      grantedLicences: Generated<number>;
      version: Generated<number>;
      createdAt: Date;
      closedOutAt: Date | null;
      deletedAt: Date | null;
      purgedAt: Date | null;
    };
    allowances: { customerId: string; partnerId: string; total: Generated<number>; used: Generated<number> };
    seatCounts: TestIds & { status: SeatStatus; isErased: boolean; change: number; isFolded: boolean };
    testViewers: TestIds & { accountId: string };
    parts: TestIds & {
      id: Generated<string>;
      position: number;
      instrumentId: string;
      normId: string | null;
      scaleNames: ScaleNames;
      weights: KeyedWeighting | null;
      timeLimitMinutes: number | null;
      stressUsesThree: Generated<boolean>;
      /** True for a preview's part that runs on `previewPack`. */
      hidesKey: Generated<boolean>;
      isPreview: Generated<boolean>;
    };
  }
}
