import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { dispatchMails, dispatchQueue } from './dispatch.ts';
import { sendDueReminders } from './reminders.ts';
import { sendHeldNotices } from './seat-events.ts';

export const invitationJobs: Job[] = [
  { queue: dispatchQueue, run: dispatchMails },
  defineSchedule('invitations.remind', '*/5 * * * *', sendDueReminders),
  defineSchedule('invitations.sendHeldNotices', '2 * * * *', sendHeldNotices),
];
