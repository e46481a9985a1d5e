import type { User } from '../../../contract/accounts.ts';
import type { Reply } from '../../../contract/call.ts';
import type { customerCalls } from '../../../contract/customers.ts';
import { customerPaths } from '../../features/customers/paths.ts';
import { partnerPaths } from '../../features/partners/paths.ts';
import { testPaths } from '../../features/tests/paths.ts';
import { shell } from '../messages/shell.ts';
import type { Crumb } from './page.tsx';
import { homeOf } from './paths.ts';

export type Customer = Reply<typeof customerCalls.getCustomer>;

// Each trail starts at the highest page that this user may open.

export function adminCrumbs(user: User): Crumb[] {
  return user.abilities.includes('partners.manage') ? [{ label: shell.home, to: partnerPaths.list }] : [];
}

/** For a page that is about no company in particular. */
export function ownCrumbs(user: User): Crumb[] {
  return user.companyName ? [{ label: user.companyName, to: homeOf(user) }] : adminCrumbs(user);
}

export function partnerCrumbs(user: User, partner: { id: string; name: string }): Crumb[] {
  if (!user.abilities.includes('customers.list')) return [];
  return [...adminCrumbs(user), { label: partner.name, to: customerPaths.list(partner.id) }];
}

export function customerCrumbs(user: User, customer: Customer): Crumb[] {
  return [
    ...partnerCrumbs(user, { id: customer.partnerId, name: customer.partnerName }),
    { label: customer.name, to: testPaths.list(customer.id) },
  ];
}
