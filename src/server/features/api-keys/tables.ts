import type { Generated } from 'kysely';
import type { Scope } from '../../../domain/access/abilities.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    apiKeys: {
      /** Also the id of the account that the key acts through. */
      id: string;
      partnerId: string;
      customerId: string | null;
      tokenHash: Buffer;
      lastCharacters: string;
      /** Null once that account is deleted with its customer. */
      createdBy: string | null;
      scopes: Scope[];
      lastUsedAt: Date | null;
      revokedAt: Date | null;
      namesVersion: Generated<number>;
    };
  }
}
