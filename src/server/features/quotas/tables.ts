import type { Owner } from '../../../domain/access/owner.ts';
import type { MailQuotaKind, QuotaKind } from '../../../domain/quotas/quotas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    quotaLimits: Owner & { kind: QuotaKind; amount: number };
    mailCounts: Owner & { kind: MailQuotaKind; amount: number; expiresAt: Date };
    /** A view. */
    quotaUses: Owner & { kind: QuotaKind; amount: number; expiresAt: Date };
  }
}
