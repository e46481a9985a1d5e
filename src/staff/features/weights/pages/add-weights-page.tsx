import type { ReactNode } from 'react';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { MasterEditor } from '../master-editor.tsx';
import { weights } from '../messages.ts';

export function AddWeightsPage(): ReactNode {
  return (
    <CustomerFrame title={weights.addTitle}>{({ id }) => <MasterEditor customerId={id} />}</CustomerFrame>
  );
}
