export const batchFormats = ['pdf', 'zip'] as const;
export type BatchFormat = (typeof batchFormats)[number];

export const batchStates = ['queued', 'running', 'done', 'failed'] as const;
export type BatchState = (typeof batchStates)[number];

export const batchFailures = ['cancelled', 'outdated', 'refused', 'storageFull', 'error'] as const;

/**
 * `outdated` is for a job or a file whose results have changed since. `refused` is for a test that was deleted,
 * or whose PDF rules were met when the job was asked for and no longer are.
 */
export type BatchFailure = (typeof batchFailures)[number];

export const batchLifeDays = 14;

export function isLive(state: BatchState): boolean {
  return state === 'queued' || state === 'running';
}
