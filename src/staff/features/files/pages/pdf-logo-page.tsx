import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { PartnerFrame } from '../../../ui/shell/frames.tsx';
import { LogoEditor } from '../logo-editor.tsx';
import { logos } from '../messages.ts';

export function PdfLogoPage(): ReactNode {
  return (
    <PartnerFrame title={logos.pdfTitle}>
      {({ id }) => (
        <Panel>
          <LogoEditor of="partner" companyId={id} />
        </Panel>
      )}
    </PartnerFrame>
  );
}
