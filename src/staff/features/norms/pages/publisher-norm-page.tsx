import type { ReactNode } from 'react';
import { usePathParam } from '../../../ui/address.ts';
import { VersionFrame } from '../../instruments/version-frame.tsx';
import { norms } from '../messages.ts';
import { NormDetail } from '../norm-comparison.tsx';
import { publisherShelf } from '../shelf.ts';

export function PublisherNormPage(): ReactNode {
  const normId = usePathParam('normId');
  return (
    <VersionFrame title={norms.compareTitle}>
      {({ id }) => <NormDetail shelf={publisherShelf(id)} normId={normId} />}
    </VersionFrame>
  );
}
