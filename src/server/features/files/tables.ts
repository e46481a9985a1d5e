import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    storedFiles: {
      id: string;
      partnerId: string;
      customerId: string | null;
      purpose: string;
      name: string;
      contentType: string;
      size: number;
      seatIds: Generated<string[]>;
      createdAt: Date;
      expiresAt: Date | null;
    };
    pendingFiles: {
      id: string;
      partnerId: string;
      customerId: string | null;
      /** The room that it holds in the company's quota. */
      size: number;
      createdAt: Date;
    };
    attachments: {
      /** The stored file's. */
      id: string;
      position: Generated<number>;
      partnerId: string;
      customerId: string | null;
      recipient: 'partner' | 'customer';
      openedAt: Date | null;
    };
    logos: {
      /** The stored file's. */
      id: string;
      partnerId: string;
      customerId: string | null;
    };
    fileRemovals: { id: string };
  }
}
