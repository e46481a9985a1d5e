import type { ReactNode } from 'react';
import type { User } from '../../../contract/accounts.ts';
import type { Reply } from '../../../contract/call.ts';
import { customerCalls } from '../../../contract/customers.ts';
import { partnerCalls } from '../../../contract/partners.ts';
import { customerPaths } from '../../features/customers/paths.ts';
import { partnerPaths } from '../../features/partners/paths.ts';
import { testPaths } from '../../features/tests/paths.ts';
import { usePathParam } from '../address.ts';
import { useUser } from '../api/session.ts';
import { useCall } from '../api/use-call.ts';
import { Loaded } from '../loaded.tsx';
import { shell } from '../messages/shell.ts';
import type { MenuPlace } from './menu.ts';
import { type Crumb, Page, type PageProps } from './page.tsx';
import { homeOf } from './paths.ts';

/** The company that a component is about, where one component serves partners and customers. */
export interface Company {
  kind: 'partner' | 'customer';
  id: string;
}

export type Customer = Reply<typeof customerCalls.getCustomer>;

// Each breadcrumb trail starts at the highest page that the user may open.

export function adminCrumbs(user: User): Crumb[] {
  return user.abilities.includes('partners.manage') ? [{ label: shell.home, to: partnerPaths.list }] : [];
}

/** The user's own breadcrumbs, for a page that is about no company in particular. */
export function ownCrumbs(user: User): Crumb[] {
  return user.companyName ? [{ label: user.companyName, to: homeOf(user) }] : adminCrumbs(user);
}

function partnerCrumbs(user: User, partner: { id: string; name: string }): Crumb[] {
  if (!user.abilities.includes('customers.list')) return [];
  return [...adminCrumbs(user), { label: partner.name, to: customerPaths.list(partner.id) }];
}

export function customerCrumbs(user: User, customer: Customer): Crumb[] {
  return [
    ...partnerCrumbs(user, { id: customer.partnerId, name: customer.partnerName }),
    { label: customer.name, to: testPaths.list(customer.id) },
  ];
}

export function customerMenu({ id, name, partnerId, partnerName }: Customer): MenuPlace {
  return { name: 'customer', id, companyName: name, partnerId, partnerName };
}

/** Frames a page under the admin's menu. */
export function AdminFrame(props: Pick<PageProps, 'title' | 'subject' | 'actions' | 'children'>): ReactNode {
  return <Page crumbs={adminCrumbs(useUser())} {...props} />;
}

interface Props {
  title: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** What the page is about, if that is one thing of the partner's. */
  subject?: ReactNode;
  /** The menu entry to mark, on a page that has none of its own. */
  section?: string;
  children: (partner: Reply<typeof partnerCalls.getPartner>) => ReactNode;
}

/** Frames a page about the partner whose id is the route's `:id`. */
export function PartnerFrame({ title, subject, section, actions, children }: Props): ReactNode {
  const user = useUser();
  const query = useCall(partnerCalls.getPartner, { params: { id: usePathParam('id') } });

  return (
    <Loaded query={query}>
      {(partner) => (
        <Page
          title={title}
          subject={subject}
          actions={actions}
          crumbs={partnerCrumbs(user, partner)}
          menu={{ name: 'partner', id: partner.id, companyName: partner.name, section }}
        >
          {children(partner)}
        </Page>
      )}
    </Loaded>
  );
}

interface CustomerFrameProps {
  title: string;
  /** The customer's id, for a route whose `:id` is something else. */
  customerId?: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children: (customer: Customer) => ReactNode;
}

/** Frames a page about the customer whose id is the route's `:id`. */
export function CustomerFrame({ title, customerId, actions, children }: CustomerFrameProps): ReactNode {
  const user = useUser();
  const routeId = usePathParam('id');
  const query = useCall(customerCalls.getCustomer, { params: { id: customerId ?? routeId } });

  return (
    <Loaded query={query}>
      {(customer) => (
        <Page
          title={title}
          actions={actions}
          crumbs={customerCrumbs(user, customer)}
          menu={customerMenu(customer)}
        >
          {children(customer)}
        </Page>
      )}
    </Loaded>
  );
}
