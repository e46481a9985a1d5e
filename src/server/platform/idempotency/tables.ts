import '../database/tables.ts';

declare module '../database/tables.ts' {
  interface Tables {
    idempotentRequests: {
      accountId: string;
      keyHash: Buffer;
      fingerprint: Buffer | null;
      /** JSON, which for a private reply is encrypted. */
      reply: string | null;
      seatIds: string[];
      /** The test is recorded for a private reply, which may name anyone in it. */
      testId: string | null;
      createdAt: Date;
    };
  }
}
