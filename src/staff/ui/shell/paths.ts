import type { User } from '../../../contract/accounts.ts';
import { customerPaths } from '../../features/customers/paths.ts';
import { interviewPaths } from '../../features/interviews/paths.ts';
import { partnerPaths } from '../../features/partners/paths.ts';
import { testPaths } from '../../features/tests/paths.ts';
export const shellPaths = {
  about: '/about',
  error: '/error',
  forbidden: '/forbidden',
};

/** The list on which a user lands after signing in. */
export function homeOf({ partnerId, customerId, isInterviewer }: User): string {
  if (isInterviewer) return interviewPaths.today;
  if (customerId) return testPaths.list(customerId);
  return partnerId ? customerPaths.list(partnerId) : partnerPaths.list;
}
