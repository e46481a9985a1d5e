import type { Generated } from 'kysely';
import type { Duty, Role } from '../../../domain/access/abilities.ts';
import type { FailureCount } from '../../../domain/access/failure-limits.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    accounts: {
      id: Generated<string>;
      role: Role;
      duty: Duty;
      partnerId: string | null;
      customerId: string | null;
      loginId: string;
      name: string;
      email: string;
      createdAt: Date;
      position: Generated<number>;
      version: Generated<number>;
      removedAt: Date | null;
    };
    passwords: { accountId: string; hash: string };
    staffSessions: {
      id: Generated<string>;
      tokenHash: Buffer;
      accountId: string;
      address: string | null;
      browserHash: Buffer | null;
      createdAt: Date;
      lastSeenAt: Date;
      expiresAt: Date;
    };
    passwordResets: { tokenHash: Buffer; accountId: string; expiresAt: Date };
    secondFactors: {
      accountId: string;
      secret: string;
      confirmedAt: Date | null;
      lastStep: Generated<number>;
      recoveryHashes: Generated<string[]>;
    };
    signInAttempts: { key: Buffer; count: number; lastAt: Date; exemptUntil: Date | null };
    failureCounts: FailureCount & { key: Buffer; testId: string | null };
    knownBrowsers: { id: Generated<string>; accountId: string; tokenHash: Buffer; signedInAt: Date };
  }
}
