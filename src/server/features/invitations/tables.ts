import type { Generated } from 'kysely';
import type { TestIds } from '../../../domain/access/tenants.ts';
import type { LanguageChoice, MailKind, MailLanguage, SentKind } from '../../../domain/invitations/kinds.ts';
import type { MailState } from '../../../domain/mail/states.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    mailingSettings: TestIds & {
      language: LanguageChoice;
      sendsCompletion: boolean;
      reminderDays: number[];
      reminderHour: number;
      remindedUntil: Date;
    };
    mailTemplates: TestIds & { kind: MailKind; language: MailLanguage; subject: string; body: string };
    mailMessages: TestIds & {
      id: Generated<string>;
      digest: string;
      subject: string;
      body: string;
      createdAt: Date;
    };
    seatMails: TestIds & {
      id: Generated<string>;
      seatId: string;
      round: number;
      kind: SentKind;
      messageId: string | null;
      state: Generated<MailState | 'pending'>;
      isCurrent: Generated<boolean>;
      createdAt: Date;
      sentAt: Date | null;
    };
    remainingNotices: { testId: string; noticeCount: number; isHeld: Generated<boolean> };
  }
}
