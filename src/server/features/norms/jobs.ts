import type { Job } from '../../platform/jobs/job.ts';
import { rescore } from './rescore.ts';
import { rescoringQueue } from './rescoring.ts';

export const normJobs: Job[] = [{ queue: rescoringQueue, concurrency: 2, run: rescore }];
