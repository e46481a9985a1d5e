import type { Generated } from 'kysely';
import type { Scope } from '../../../domain/access/abilities.ts';
import type { Owner } from '../../../domain/access/tenants.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    apiKeys: Owner & {
      /** The key's id is also that of the account that it acts through. */
      id: string;
      tokenHash: Buffer;
      lastCharacters: string;
      /** The account that made the key, or null once that account is deleted with its customer. */
      createdBy: string | null;
      scopes: Scope[];
      lastUsedAt: Date | null;
      revokedAt: Date | null;
      namesVersion: Generated<number>;
    };
  }
}
