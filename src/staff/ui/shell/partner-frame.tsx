import type { ReactNode } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { partnerCalls } from '../../../contract/partners.ts';
import { usePathParam } from '../address.ts';
import { useUser } from '../api/session.ts';
import { useCall } from '../api/use-call.ts';
import { Loaded } from '../loaded.tsx';
import { partnerCrumbs } from './frames.tsx';
import { Page } from './page.tsx';

interface Props {
  title: string;
  children: (partner: Reply<typeof partnerCalls.getPartner>) => ReactNode;
}

/** A page about the partner whose id is the route's `:id`. */
export function PartnerFrame({ title, children }: Props): ReactNode {
  const user = useUser();
  const query = useCall(partnerCalls.getPartner, { params: { id: usePathParam('id') } });

  return (
    <Loaded query={query}>
      {(partner) => (
        <Page
          title={title}
          subject={partner.name}
          crumbs={partnerCrumbs(user, partner)}
          menu={{ name: 'partner', id: partner.id }}
        >
          {children(partner)}
        </Page>
      )}
    </Loaded>
  );
}
