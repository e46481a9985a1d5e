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

/** Whose norms a screen shows, the publisher's or a customer's, and for which instrument version. */
export interface NormScope {
  isPublisher: boolean;
  calls: typeof ownCalls | typeof publisherCalls;
  /** The publisher's calls have no `id`, and ignore it. */
  params: { id: string; versionId: string };
  listPath: string;
  normPath: (normId: string) => string;
}

export function customerScope(customerId: string, versionId: string): NormScope {
  return {
    isPublisher: false,
    calls: ownCalls,
    params: { id: customerId, versionId },
    listPath: `${normPaths.ownNorms(customerId)}?version=${versionId}`,
    normPath: (normId) => normPaths.ownNorm(customerId, versionId, normId),
  };
}

export function publisherScope(versionId: string): NormScope {
  return {
    isPublisher: true,
    calls: publisherCalls,
    params: { id: '', versionId },
    listPath: normPaths.publisherNorms(versionId),
    normPath: (normId) => normPaths.publisherNorm(versionId, normId),
  };
}
