import { defineSchedule, type Job } from '../../platform/jobs/job.ts';
import { sendDueMail, sweepMails, wakeSenders } from './delivery.ts';
import { ordinaryQueue, urgentQueue } from './operations.ts';

// Several senders to a lane, so that one hung connection holds up no other mail.
export const mailJobs: Job[] = [
  {
    queue: urgentQueue,
    concurrency: 3,
    run: (services, _payload, { stopping }) => sendDueMail(services, 'urgent', stopping),
  },
  {
    queue: ordinaryQueue,
    concurrency: 2,
    run: (services, _payload, { stopping }) => sendDueMail(services, 'ordinary', stopping),
  },
  defineSchedule('mail.retry', '* * * * *', wakeSenders),
  defineSchedule('mail.sweep', '40 * * * *', sweepMails),
];
