import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Panel } from '../../../ui/panel.tsx';
import { AdminFrame } from '../../../ui/shell/admin-frame.tsx';
import { partners } from '../messages.ts';
import { PartnerEditor } from '../partner-editor.tsx';

export function AddPartnerPage(): ReactNode {
  // Choosing this screen from the menu again is a new visit, and brings a blank form.
  const visit = useLocation().key;

  return (
    <AdminFrame title={partners.add}>
      <Panel>
        <PartnerEditor key={visit} />
      </Panel>
    </AdminFrame>
  );
}
