import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { fileCalls } from '../../../../contract/files.ts';
import { usePathParam } from '../../../ui/address.ts';
import { useCan } from '../../../ui/api/session.ts';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { PartnerFiles } from '../company-files.tsx';
import { files } from '../messages.ts';
import { filePaths } from '../paths.ts';
import { SendPanel } from '../send-panel.tsx';

export function PartnerAttachmentsPage(): ReactNode {
  const can = useCan();
  const partnerId = usePathParam('id');
  // The partner is at the receiving end of these files.
  if (!can(fileCalls.attachToPartner.access))
    return <Navigate to={filePaths.partnerDownloads(partnerId)} replace />;

  return (
    <PartnerFrame title={files.attachments}>
      {({ name }) => (
        <>
          <SendPanel call={fileCalls.attachToPartner} companyId={partnerId} recipientName={name} />
          <PartnerFiles partnerId={partnerId} from="admin" />
        </>
      )}
    </PartnerFrame>
  );
}
