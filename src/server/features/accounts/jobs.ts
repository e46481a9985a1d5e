import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { mailResetLink, resetQueue, sweepResetLinks } from './password-reset.ts';
import { sweepSessions } from './sign-in.ts';
import { sweepAttempts } from './throttle.ts';

export const accountJobs: Job[] = [
  { queue: resetQueue, run: mailResetLink },
  defineSchedule('accounts.sweep', '*/10 * * * *', async (services) => {
    await sweepSessions(services);
    await sweepAttempts(services);
    await sweepResetLinks(services);
  }),
];
