import type { ReactNode } from 'react';
import { PartnerFiles } from '../../features/files/company-files.tsx';
import { StoragePanel } from '../../features/quotas/quota-panels.tsx';
import { files } from '../../messages/files.ts';
import { PartnerFrame } from '../frames/partner-frame.tsx';

export default function PartnerDownloadsPage(): ReactNode {
  return (
    <PartnerFrame title={files.downloads}>
      {({ id }) => (
        <>
          <PartnerFiles partnerId={id} from="anyone" />
          <StoragePanel kind="partner" id={id} />
        </>
      )}
    </PartnerFrame>
  );
}
