import type { User } from '../../../contract/accounts.ts';
import type { Matter, MatterKind, MatterOf } from '../../../contract/home.ts';
import { home } from '../../messages/home.ts';
import { paths } from '../../ui/paths.ts';

/** A matter in words, and the screen on which it is dealt with. */
export interface Line {
  subject: string;
  detail?: string;
  /** Absent for what only the server's settings can mend. */
  to?: string;
}

type TestMatter = Extract<Matter, { testId: string }>;

const settingScreens = { address: undefined, mailServer: paths.outbox, issuer: paths.issuer };

function withQuery(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}

function examinees({ customerId, testId }: TestMatter, filters: Record<string, string>): string {
  return withQuery(paths.examineeList(customerId, testId), filters);
}

function testLine(matter: TestMatter, user: User): Omit<Line, 'subject'> {
  const { customerId, testId } = matter;
  switch (matter.kind) {
    case 'pausedIds':
      return { detail: home.pausedAt(matter.pausedAt) };
    case 'erasure':
      return { detail: home.erasure(matter.count, matter.eraseOn), to: paths.retention(customerId) };
    case 'closing': {
      const screen = user.abilities.includes('examinees.read') ? paths.examineeList : paths.editTest;
      return { detail: home.closing(matter.count, matter.endsAt), to: screen(customerId, testId) };
    }
    case 'undelivered':
      return {
        detail: home.people(matter.refusedCount + matter.failedCount),
        to: withQuery(paths.invitations(customerId, testId), {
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
      return { detail: home.opening(matter.startsAt), to: paths.editTest(customerId, testId) };
    case 'assigned':
      return {
        detail: home.assigned(matter.count, matter.seats),
        to:
          matter.count > 0
            ? examinees(matter, { status: 'finished' })
            : paths.examineeList(customerId, testId),
      };
  }
}

function officeLine(matter: MatterOf<Exclude<MatterKind, TestMatter['kind']>>, user: User): Line {
  const counted = (subject: string, { count }: { count: number }, to: string): Line => ({
    subject,
    detail: home.things(count),
    to,
  });

  switch (matter.kind) {
    case 'applications':
      return counted(home.fromCustomers, matter, paths.partnerApplications(matter.partnerId));
    case 'declined':
      return counted(home.recent, matter, paths.customerApplications(matter.customerId));
    case 'heldMail':
      return counted(home.waiting, matter, withQuery(paths.outbox, { state: 'queued' }));
    case 'failedMail':
      return counted(home.recent, matter, withQuery(paths.outbox, { state: 'failed' }));
    case 'failedBatches':
      return counted(home.recent, matter, withQuery(paths.allBatches, { state: 'failed' }));
    case 'unopenedFiles': {
      const { partnerId, customerId } = matter;
      const to = customerId ? paths.customerDownloads(customerId) : paths.partnerDownloads(partnerId);
      return counted(home.received, matter, to);
    }
    case 'lowStock':
      return {
        subject: user.partnerId ? matter.code : `${matter.partnerName} ${matter.code}`,
        detail: home.sellable(matter.count),
        to: withQuery(paths.customerList(matter.partnerId), { tab: 'licences' }),
      };
    case 'unbilled':
      return { subject: home.unbilled(matter.month), to: withQuery(paths.invoices, { month: matter.month }) };
    case 'unset':
      return { ...home.settings[matter.setting], to: settingScreens[matter.setting] };
    case 'untrustedProxy':
      return home.proxy;
    case 'lockedAccount':
      return {
        subject: matter.loginId,
        detail: home.lockedUntil(matter.until),
        to: withQuery(paths.securityLog, { account: matter.loginId }),
      };
  }
}

export function lineOf(matter: Matter, user: User): Line {
  if (!('testId' in matter)) return officeLine(matter, user);
  const subject = user.customerId ? matter.testName : `${matter.customerName} ${matter.testName}`;
  return { subject, ...testLine(matter, user) };
}
