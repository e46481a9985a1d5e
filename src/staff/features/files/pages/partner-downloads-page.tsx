import type { ReactNode } from 'react';
import { PartnerFrame } from '../../../ui/shell/partner-frame.tsx';
import { StoragePanel } from '../../quotas/quota-panels.tsx';
import { PartnerFiles } from '../company-files.tsx';
import { files } from '../messages.ts';

export function PartnerDownloadsPage(): ReactNode {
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
