import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { sweepCounts } from './sweep.ts';

export const quotaJobs: Job[] = [defineSchedule('quotas.sweep', '50 * * * *', sweepCounts)];
