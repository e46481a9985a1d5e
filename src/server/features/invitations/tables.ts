import type { Generated } from 'kysely';
import type { LanguageChoice, MailKind, MailLanguage } from '../../../domain/invitations/kinds.ts';
import type { MailState } from '../../../domain/mail/states.ts';

interface OfTest {
  partnerId: string;
  customerId: string;
  testId: string;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    mailingSettings: OfTest & {
      language: LanguageChoice;
      sendsCompletion: boolean;
      reminderDays: number[];
      reminderHour: number;
      remindedUntil: Date;
    };
    mailTemplates: OfTest & { kind: MailKind; language: MailLanguage; subject: string; body: string };
    seatMails: OfTest & {
      id: Generated<string>;
      seatId: string;
      round: number;
      kind: MailKind;
      state: Generated<MailState | 'pending'>;
      isCurrent: Generated<boolean>;
      createdAt: Date;
      sentAt: Date | null;
    };
    remainingNotices: { testId: string; noticeCount: number; isHeld: Generated<boolean> };
  }
}
