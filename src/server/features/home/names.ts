import type { FoundNames, homeCalls } from '../../../contract/home.ts';
import { can } from '../../../domain/access/abilities.ts';
import { matchesPerKind } from '../../../domain/home/limits.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { findCustomers, findPartners, findTests } from './name-queries.ts';

export function searchNames(
  context: StaffContext,
  { search, only }: Query<typeof homeCalls.searchNames>,
): Promise<FoundNames> {
  const { actor } = context;
  const limit = matchesPerKind[only ?? 'all'];
  const wantsTests = only !== 'companies' && can(actor, 'tests.read');

  return context.transaction(async (tx) => {
    // One more than the limit is read, to tell whether there are more.
    const partners = can(actor, 'partners.manage') ? await findPartners(tx, search, limit + 1) : [];
    const customers = can(actor, 'customers.list') ? await findCustomers(tx, search, limit + 1) : [];
    const tests = wantsTests ? await findTests(tx, search, limit + 1) : [];

    return {
      partners: partners.slice(0, limit),
      customers: customers.slice(0, limit),
      tests: tests.slice(0, limit).map((test) => ({ ...test, startsAt: toTokyoIso(test.startsAt) })),
      hasMore: [partners, customers, tests].some((found) => found.length > limit),
    };
  });
}
