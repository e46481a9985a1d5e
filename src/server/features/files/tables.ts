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
      /** The bytes of the company's quota that are reserved for the file. */
      size: number;
      createdAt: Date;
    };
    attachments: {
      /** The id of the stored file. */
      id: string;
      position: Generated<number>;
      partnerId: string;
      customerId: string | null;
      recipient: 'partner' | 'customer';
      openedAt: Date | null;
    };
    logos: {
      id: string;
      partnerId: string;
      customerId: string | null;
    };
    fileRemovals: { id: string };
  }
}
