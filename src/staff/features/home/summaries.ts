import type { User } from '../../../contract/accounts.ts';
import type { Matter, MatterKind, MatterOf } from '../../../contract/home.ts';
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

/** A matter in words, and the screen on which it is dealt with. */
export interface Summary {
  subject: string;
  detail?: string;
  /** The screen that deals with it. Absent when only the server's settings can. */
  to?: string;
}

type TestMatter = Extract<Matter, { testId: string }>;

const settingScreens = { address: undefined, mailServer: mailPaths.outbox, issuer: invoicePaths.issuer };

function withQuery(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}

function examinees({ customerId, testId }: TestMatter, filters: Record<string, string>): string {
  return withQuery(examineePaths.list(customerId, testId), filters);
}

function testSummary(matter: TestMatter, user: User): Omit<Summary, 'subject'> {
  const { customerId, testId } = matter;
  switch (matter.kind) {
    case 'pausedIds':
      return { detail: home.pausedAt(matter.pausedAt) };
    case 'erasure':
      return { detail: home.erasure(matter.count, matter.eraseOn), to: privacyPaths.retention(customerId) };
    case 'closing': {
      const screen = user.abilities.includes('examinees.read') ? examineePaths.list : testPaths.edit;
      return { detail: home.closing(matter.count, matter.endsAt), to: screen(customerId, testId) };
    }
    case 'undelivered':
      return {
        detail: home.people(matter.refusedCount + matter.failedCount),
        to: withQuery(invitationPaths.ofTest(customerId, testId), {
          state: matter.refusedCount > 0 ? 'refused' : 'failed',
        }),
      };
    case 'timedOut':
      return {
        detail: home.people(matter.count),
        to: examinees(matter, { status: 'timedOut', verdict: '0' }),
      };
    case 'undecided':
      return {
        detail: home.people(matter.count),
        to: examinees(matter, { status: 'finished', verdict: '0' }),
      };
    case 'opening':
      return { detail: home.opening(matter.startsAt), to: testPaths.edit(customerId, testId) };
    case 'assigned':
      return {
        detail: home.assigned(matter.count, matter.seats),
        to:
          matter.count > 0
            ? examinees(matter, { status: 'finished' })
            : examineePaths.list(customerId, testId),
      };
  }
}

function companySummary(matter: MatterOf<Exclude<MatterKind, TestMatter['kind']>>, user: User): Summary {
  const counted = (subject: string, { count }: { count: number }, to: string): Summary => ({
    subject,
    detail: home.things(count),
    to,
  });

  switch (matter.kind) {
    case 'applications':
      return counted(home.fromCustomers, matter, applicationPaths.ofPartner(matter.partnerId));
    case 'declined':
      return counted(home.recent, matter, applicationPaths.ofCustomer(matter.customerId));
    case 'heldMail':
      return counted(home.waiting, matter, withQuery(mailPaths.outbox, { state: 'queued' }));
    case 'failedMail':
      return counted(home.recent, matter, withQuery(mailPaths.outbox, { state: 'failed' }));
    case 'failedBatches':
      return counted(home.recent, matter, withQuery(batchPaths.all, { state: 'failed' }));
    case 'unopenedFiles': {
      const { partnerId, customerId } = matter;
      const to = customerId ? filePaths.customerDownloads(customerId) : filePaths.partnerDownloads(partnerId);
      return counted(home.received, matter, to);
    }
    case 'lowStock':
      return {
        subject: user.partnerId ? matter.code : `${matter.partnerName} ${matter.code}`,
        detail: home.sellable(matter.count),
        to: withQuery(customerPaths.list(matter.partnerId), { tab: 'licences' }),
      };
    case 'unbilled':
      return {
        subject: home.unbilled(matter.month),
        to: withQuery(invoicePaths.list, { month: matter.month }),
      };
    case 'unset':
      return { ...home.settings[matter.setting], to: settingScreens[matter.setting] };
    case 'untrustedProxy':
      return home.proxy;
    case 'lockedAccount':
      return {
        subject: matter.loginId,
        detail: home.lockedUntil(matter.until),
        to: withQuery(logPaths.securityLog, { account: matter.loginId }),
      };
  }
}

export function summaryOf(matter: Matter, user: User): Summary {
  if (!('testId' in matter)) return companySummary(matter, user);
  const subject = user.customerId ? matter.testName : `${matter.customerName} ${matter.testName}`;
  return { subject, ...testSummary(matter, user) };
}
