import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { writeJournal } from '../journal/write.ts';
import { backUpNightly } from './nightly.ts';

export const backupJobs: Job[] = [
  // Unlike a sweep it is retried, or a restart at that hour would cost a whole day's backup.
  { queue: { name: 'backups.nightly', retries: 2 }, schedule: '30 2 * * *', run: backUpNightly },
  defineSchedule('journal.write', '* * * * *', writeJournal),
];
