import { normCalls } from '../../../contract/norms.ts';
import { normPaths } from './paths.ts';

const ownCalls = {
  list: normCalls.listOwnNorms,
  build: normCalls.buildOwnNorm,
  upload: normCalls.uploadOwnNorm,
  compare: normCalls.compareOwnNorm,
  adopt: normCalls.adoptOwnNorm,
};

const publisherCalls = {
  list: normCalls.listPublisherNorms,
  build: normCalls.buildPublisherNorm,
  upload: normCalls.uploadPublisherNorm,
  compare: normCalls.comparePublisherNorm,
  adopt: normCalls.adoptPublisherNorm,
};

/** One owner's norms for one instrument version. The publisher's and a customer's share their screens. */
export interface Shelf {
  isPublishers: boolean;
  calls: typeof ownCalls | typeof publisherCalls;
  /** The publisher's calls have no `id`, and ignore it. */
  params: { id: string; versionId: string };
  listPath: string;
  normPath: (normId: string) => string;
}

export function ownShelf(customerId: string, versionId: string): Shelf {
  return {
    isPublishers: false,
    calls: ownCalls,
    params: { id: customerId, versionId },
    listPath: `${normPaths.ownNorms(customerId)}?version=${versionId}`,
    normPath: (normId) => normPaths.ownNorm(customerId, versionId, normId),
  };
}

export function publisherShelf(versionId: string): Shelf {
  return {
    isPublishers: true,
    calls: publisherCalls,
    params: { id: '', versionId },
    listPath: normPaths.publisherNorms(versionId),
    normPath: (normId) => normPaths.publisherNorm(versionId, normId),
  };
}
