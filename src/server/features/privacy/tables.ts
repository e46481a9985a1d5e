import type { TestIds } from '../../../domain/access/tenants.ts';
import type { MailState } from '../../../domain/mail/states.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    retentionPeriods: { customerId: string; partnerId: string; months: number };
    retentionNotices: TestIds & { noticedOn: string; eraseOn: string; mailId: string; mailState: MailState };
  }
}
