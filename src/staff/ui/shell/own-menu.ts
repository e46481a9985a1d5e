import type { User } from '../../../contract/accounts.ts';
import type { MenuProps } from './menu.tsx';

/** For a page that is about no company in particular. */
export function ownMenu({ partnerId, customerId }: User): MenuProps {
  if (customerId) return { name: 'customer', id: customerId };
  return partnerId ? { name: 'partner', id: partnerId } : { name: 'admin' };
}
