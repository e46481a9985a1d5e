import type { Owner } from '../../../domain/access/tenants.ts';
import type { CountedKind, DailyKind, QuotaKind } from '../../../domain/quotas/quotas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    quotaLimits: Owner & { kind: QuotaKind; amount: number };
    dailyCounts: Owner & { kind: DailyKind; amount: number; expiresAt: Date };
    /** This is a view, and cannot be written. */
    quotaUses: Owner & { kind: CountedKind; amount: number; expiresAt: Date };
  }
}
