import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { partnerCalls } from '../../../../contract/partners.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useRecord } from '../../../ui/api/use-record.ts';
import { Loaded } from '../../../ui/loaded.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { QuotaPanel } from '../../quotas/quota-panels.tsx';
import { partners } from '../messages.ts';
import { PartnerEditor } from '../partner-editor.tsx';
import { partnerPaths } from '../paths.ts';

function AdminsPage({ id }: { id: string }): ReactNode {
  const details = useRecord(partnerCalls.getPartnerDetails, { params: { id } });

  return (
    <AdminFrame title={partners.edit} subject={details.data?.name}>
      <Panel>
        <Loaded query={details}>{(partner) => <PartnerEditor partner={partner} />}</Loaded>
      </Panel>
      {details.data && <QuotaPanel kind="partner" id={id} name={details.data.name} />}
    </AdminFrame>
  );
}

export function EditPartnerPage(): ReactNode {
  const id = usePathParam('id');
  const canManage = useCan()('partners.manage');
  // A partner must not give itself licences, so it gets its own form.
  return canManage ? <AdminsPage id={id} /> : <Navigate to={partnerPaths.editOwn(id)} replace />;
}
