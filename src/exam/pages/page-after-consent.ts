import type { Addresses } from '../visit/addresses.ts';
import type { Session } from '../visit/session.ts';

/** The page after consent: the environment check if a part is still to start and none is running, or else the menu. */
export function pageAfterConsent({ checksEnvironment, parts }: Session, to: Addresses): string {
  const has = (status: string): boolean => parts.some((part) => part.status === status && part.openForMs > 0);
  return checksEnvironment && has('notStarted') && !has('inProgress') ? to.checkConfirm : to.menu;
}
