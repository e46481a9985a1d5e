import type { ReactNode } from 'react';
import { partnerCalls } from '../../../contract/partners.ts';
import { OwnDetailsForm } from '../../features/partners/own-details-form.tsx';
import { QuotaPanel } from '../../features/quotas/quota-panels.tsx';
import { companies } from '../../messages/companies.ts';
import { usePathParam } from '../../ui/address.ts';
import { useRecord } from '../../ui/api/use-record.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PartnerFrame } from '../frames/partner-frame.tsx';

export default function OwnDetailsPage(): ReactNode {
  const details = useRecord(partnerCalls.getPartnerDetails, { params: { id: usePathParam('id') } });

  return (
    <PartnerFrame title={companies.edit}>
      {({ id, name }) => (
        <>
          <Panel>
            <Loaded query={details}>{(partner) => <OwnDetailsForm partner={partner} />}</Loaded>
          </Panel>
          <QuotaPanel kind="partner" id={id} name={name} />
        </>
      )}
    </PartnerFrame>
  );
}
