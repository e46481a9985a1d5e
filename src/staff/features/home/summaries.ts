import type { User } from '../../../contract/accounts.ts';
import type { Alert, AlertKind, AlertOf } from '../../../contract/home.ts';
import { applicationPaths } from '../applications/paths.ts';
import { batchPaths } from '../batches/paths.ts';
import { customerPaths } from '../customers/paths.ts';
import { examineePaths } from '../examinees/paths.ts';
import { filePaths } from '../files/paths.ts';
import { invitationPaths } from '../invitations/paths.ts';
import { invoicePaths } from '../invoices/paths.ts';
import { logPaths } from '../logs/paths.ts';
import { mailPaths } from '../mail/paths.ts';
import { privacyPaths } from '../privacy/paths.ts';
import { testPaths } from '../tests/paths.ts';
import { home } from './messages.ts';

/** An alert as the home page words it, with a link to the screen that deals with it. */
export interface Summary {
  subject: string;
  detail?: string;
  /** The link. Absent for an alert that only the server's settings can resolve. */
  to?: string;
}

type TestAlert = Extract<Alert, { testId: string }>;

const settingScreens = { address: undefined, mailServer: mailPaths.outbox, issuer: invoicePaths.issuer };

function withQuery(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}

function examinees({ customerId, testId }: TestAlert, filters: Record<string, string>): string {
  return withQuery(examineePaths.list(customerId, testId), filters);
}

function testSummary(alert: TestAlert, user: User): Omit<Summary, 'subject'> {
  const { customerId, testId } = alert;
  switch (alert.kind) {
    case 'pausedIds':
      return { detail: home.pausedAt(alert.pausedAt) };
    case 'erasure':
      return { detail: home.erasure(alert.count, alert.eraseOn), to: privacyPaths.retention(customerId) };
    case 'closing': {
      const screen = user.abilities.includes('examinees.read') ? examineePaths.list : testPaths.edit;
      return { detail: home.closing(alert.count, alert.endsAt), to: screen(customerId, testId) };
    }
    case 'undelivered':
      return {
        detail: home.people(alert.refusedCount + alert.failedCount),
        to: withQuery(invitationPaths.ofTest(customerId, testId), {
          state: alert.refusedCount > 0 ? 'refused' : 'failed',
        }),
      };
    case 'timedOut':
      return {
        detail: home.people(alert.count),
        to: examinees(alert, { status: 'timedOut', verdict: '0' }),
      };
    case 'undecided':
      return {
        detail: home.people(alert.count),
        to: examinees(alert, { status: 'finished', verdict: '0' }),
      };
    case 'opening':
      return { detail: home.opening(alert.startsAt), to: testPaths.edit(customerId, testId) };
    case 'assigned':
      return {
        detail: home.assigned(alert.count, alert.seats),
        to:
          alert.count > 0 ? examinees(alert, { status: 'finished' }) : examineePaths.list(customerId, testId),
      };
  }
}

function companySummary(alert: AlertOf<Exclude<AlertKind, TestAlert['kind']>>, user: User): Summary {
  const counted = (subject: string, { count }: { count: number }, to: string): Summary => ({
    subject,
    detail: home.things(count),
    to,
  });

  switch (alert.kind) {
    case 'applications':
      return counted(home.fromCustomers, alert, applicationPaths.ofPartner(alert.partnerId));
    case 'declined':
      return counted(home.recent, alert, applicationPaths.ofCustomer(alert.customerId));
    case 'heldMail':
      return counted(home.waiting, alert, withQuery(mailPaths.outbox, { state: 'queued' }));
    case 'failedMail':
      return counted(home.recent, alert, withQuery(mailPaths.outbox, { state: 'failed' }));
    case 'failedBatches':
      return counted(home.recent, alert, withQuery(batchPaths.all, { state: 'failed' }));
    case 'unopenedFiles': {
      const { partnerId, customerId } = alert;
      const to = customerId ? filePaths.customerDownloads(customerId) : filePaths.partnerDownloads(partnerId);
      return counted(home.received, alert, to);
    }
    case 'lowStock':
      return {
        subject: user.partnerId ? alert.code : `${alert.partnerName} ${alert.code}`,
        detail: home.sellable(alert.count),
        to: withQuery(customerPaths.list(alert.partnerId), { tab: 'licences' }),
      };
    case 'unbilled':
      return {
        subject: home.unbilled(alert.month),
        to: withQuery(invoicePaths.list, { month: alert.month }),
      };
    case 'unset':
      return { ...home.settings[alert.setting], to: settingScreens[alert.setting] };
    case 'untrustedProxy':
      return home.proxy;
    case 'lockedAccount':
      return {
        subject: alert.loginId,
        detail: home.lockedUntil(alert.until),
        to: withQuery(logPaths.securityLog, { account: alert.loginId }),
      };
  }
}

export function summaryOf(alert: Alert, user: User): Summary {
  if (!('testId' in alert)) return companySummary(alert, user);
  const subject = user.customerId ? alert.testName : `${alert.customerName} ${alert.testName}`;
  return { subject, ...testSummary(alert, user) };
}
