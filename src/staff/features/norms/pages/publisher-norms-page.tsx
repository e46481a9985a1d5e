import type { ReactNode } from 'react';
import { VersionFrame } from '../../instruments/version-frame.tsx';
import { norms } from '../messages.ts';
import { NormList } from '../norm-list.tsx';
import { publisherShelf } from '../shelf.ts';

export function PublisherNormsPage(): ReactNode {
  return (
    <VersionFrame title={norms.title}>{({ id }) => <NormList shelf={publisherShelf(id)} />}</VersionFrame>
  );
}
