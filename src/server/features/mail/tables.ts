import type { Generated } from 'kysely';
import type { Lane, MailFailure, MailState, Priority } from '../../../domain/mail/states.ts';

/** The table `mail_pace` has one row for each lane. */
export const lanes: Lane[] = ['urgent', 'ordinary'];

declare module '../../platform/database/tables.ts' {
  interface Tables {
    mails: {
      id: string;
      partnerId: string | null;
      customerId: string | null;
      seatId: string | null;
      recipient: string;
      subject: string;
      body: string | null;
      state: MailState;
      priority: Generated<Priority>;
      tenantId: Generated<string>;
      attempts: Generated<number>;
      deferrals: Generated<number>;
      nextAttemptAt: Generated<Date>;
      claimedUntil: Generated<Date>;
      isSending: Generated<boolean>;
      failure: MailFailure | null;
      cause: string | null;
      createdAt: Date;
      expiresAt: Date;
      sentAt: Date | null;
    };
    mailPace: { lane: Lane; lastTurn: Date; lastTenantId: string };
    mailHolds: {
      tenantId: string;
      failures: number;
      failure: MailFailure;
      cause: string;
      failedAt: Date;
      heldUntil: Date;
    };
  }
}
