import type { Generated } from 'kysely';
import type { Owner } from '../../../domain/access/tenants.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    storedFiles: Owner & {
      id: string;
      purpose: string;
      name: string;
      contentType: string;
      size: number;
      seatIds: Generated<string[]>;
      createdAt: Date;
      expiresAt: Date | null;
    };
    /** `size` is the bytes of the company's quota that are reserved for the file. */
    pendingFiles: Owner & { id: string; size: number; createdAt: Date };
    attachments: Owner & {
      /** The id of the stored file. */
      id: string;
      position: Generated<number>;
      recipient: 'partner' | 'customer';
      openedAt: Date | null;
    };
    logos: Owner & { id: string };
    fileRemovals: { id: string };
  }
}
