import type { ReactNode } from 'react';
import { usePathParam } from '../../../ui/address.ts';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { norms } from '../messages.ts';
import { NormDetail } from '../norm-comparison.tsx';
import { ownShelf } from '../shelf.ts';

export function OwnNormPage(): ReactNode {
  const versionId = usePathParam('versionId');
  const normId = usePathParam('normId');
  return (
    <CustomerFrame title={norms.compareTitle}>
      {({ id }) => <NormDetail shelf={ownShelf(id, versionId)} normId={normId} />}
    </CustomerFrame>
  );
}
