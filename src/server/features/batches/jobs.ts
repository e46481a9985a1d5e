import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { batchQueue, smallBatchQueue } from './operations.ts';
import { renderBatch } from './render.ts';
import { failAbandonedBatches } from './sweep.ts';

export const batchJobs: Job[] = [
  { queue: batchQueue, concurrency: 3, run: renderBatch },
  { queue: smallBatchQueue, concurrency: 2, run: renderBatch },
  defineSchedule('batches.sweep', '50 * * * *', failAbandonedBatches),
];
