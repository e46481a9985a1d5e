export const batchFormats = ['pdf', 'zip'] as const;
export type BatchFormat = (typeof batchFormats)[number];

export const batchStates = ['queued', 'running', 'done', 'failed'] as const;
export type BatchState = (typeof batchStates)[number];

export const batchFailures = ['cancelled', 'outdated', 'refused', 'storageFull', 'error'] as const;

/**
 * A batch is `outdated` when its results have changed since it was asked for. It is `refused` when its test was
 * deleted, or no longer meets the PDF rules that it met then.
 */
export type BatchFailure = (typeof batchFailures)[number];

export const batchLifeDays = 14;

/** A test may have this many jobs waiting or running. */
export const maxLiveBatches = 5;

/** Jobs of up to this many people have workers of their own. */
export const maxSmallBatch = 100;

export function isBatchActive(state: BatchState): boolean {
  return state === 'queued' || state === 'running';
}
