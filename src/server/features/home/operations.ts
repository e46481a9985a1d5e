import type { Topic } from '../../../contract/home.ts';
import { type Ability, can, type Role } from '../../../domain/access/abilities.ts';
import { alertsPerKind } from '../../../domain/home/limits.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { AlertFinder } from './finder.ts';
import * as office from './office-alerts.ts';
import * as tests from './test-alerts.ts';

/** Each role's alerts, the most urgent first, with the ability needed to act on each. */
const alertsByRole: Record<Role, [AlertFinder, Ability][]> = {
  admin: [
    [office.heldMail, 'outbox.read'],
    [office.failedMail, 'outbox.read'],
    [office.failedBatches, 'logs.read'],
    [office.lockedAccounts, 'logs.read'],
    [office.lowStock, 'partners.manage'],
    [office.unbilled, 'invoices.manage'],
    [office.unset, 'invoices.manage'],
  ],
  partner: [
    [tests.pausedIds, 'examinees.assist'],
    [office.applications, 'applications.decide'],
    [office.lowStock, 'licences.read'],
    [tests.closing, 'tests.manage'],
    [office.unopenedFiles, 'partnerFiles.manage'],
  ],
  customer: [
    [tests.pausedIds, 'examinees.assist'],
    [tests.erasure, 'privacy.manage'],
    [tests.closing, 'tests.manage'],
    [tests.undelivered, 'examinees.invite'],
    [tests.timedOut, 'examinees.assist'],
    [office.declined, 'applications.use'],
    [tests.undecided, 'examinees.edit'],
    [tests.opening, 'tests.manage'],
    [office.unopenedFiles, 'files.read'],
  ],
};

export async function getHome(
  context: StaffContext,
  { hasUntrustedProxy }: { hasUntrustedProxy: boolean },
): Promise<{ topics: Topic[] }> {
  const { actor } = context;
  const finders =
    actor.duty === 'viewer'
      ? [tests.assigned]
      : alertsByRole[actor.role].filter(([, ability]) => can(actor, ability)).map(([find]) => find);

  const topics: Topic[] = [];
  if (actor.role === 'admin' && hasUntrustedProxy) {
    topics.push({ kind: 'untrustedProxy', matters: [{ kind: 'untrustedProxy' }], hasMore: false });
  }
  for (const find of finders) {
    const alerts = await find(context);
    const kind = alerts[0]?.kind;
    if (!kind) continue;
    const hasMore = alerts.length > alertsPerKind;
    topics.push({ kind, matters: alerts.slice(0, alertsPerKind), hasMore });
  }
  return { topics };
}
