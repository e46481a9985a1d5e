import type { ReactNode } from 'react';
import { customerCalls } from '../../../contract/customers.ts';
import { usePathParam } from '../address.ts';
import { useUser } from '../api/session.ts';
import { useCall } from '../api/use-call.ts';
import { Loaded } from '../loaded.tsx';
import { type Customer, customerCrumbs } from './frames.tsx';
import { Page } from './page.tsx';

interface Props {
  title: string;
  /** For a route whose `:id` is not the customer's. */
  customerId?: string;
  children: (customer: Customer) => ReactNode;
}

/** A page about the customer whose id is the route's `:id`. */
export function CustomerFrame({ title, customerId, children }: Props): ReactNode {
  const user = useUser();
  const routeId = usePathParam('id');
  const query = useCall(customerCalls.getCustomer, { params: { id: customerId ?? routeId } });

  return (
    <Loaded query={query}>
      {(customer) => (
        <Page
          title={title}
          subject={customer.name}
          crumbs={customerCrumbs(user, customer)}
          menu={{ name: 'customer', id: customer.id, partnerId: customer.partnerId }}
        >
          {children(customer)}
        </Page>
      )}
    </Loaded>
  );
}
