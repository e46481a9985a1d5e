import type { Addresses } from '../visit/addresses.ts';
import type { Session } from '../visit/session.ts';

/** The device check comes before a part is started, and never stands between a person and a running clock. */
export function pageAfterConsent({ checksEnvironment, parts }: Session, to: Addresses): string {
  const has = (status: string): boolean => parts.some((part) => part.status === status && part.openForMs > 0);
  return checksEnvironment && has('notStarted') && !has('inProgress') ? to.checkConfirm : to.menu;
}
