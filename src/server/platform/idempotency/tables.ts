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
      /** Set for a private reply, which may name anyone in the test. */
      testId: string | null;
      createdAt: Date;
    };
  }
}
