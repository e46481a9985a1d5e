import type { ReactNode } from 'react';
import { partnerCalls } from '../../../../contract/partners.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useRecord } from '../../../ui/api/use-record.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { companies } from '../../../ui/messages/companies.ts';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { QuotaPanel } from '../../quotas/quota-panels.tsx';
import { OwnDetailsForm } from '../own-details-form.tsx';

export function OwnDetailsPage(): ReactNode {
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
