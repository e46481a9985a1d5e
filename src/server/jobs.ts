import { mailResetLink, resetQueue, sweepResetLinks } from './features/accounts/password-reset.ts';
import { sweepStaffSessions } from './features/accounts/sign-in.ts';
import { sweepKnownBrowsers } from './features/accounts/throttle.ts';
import { backUpNightly } from './features/backups/nightly.ts';
import { batchQueue, smallBatchQueue } from './features/batches/operations.ts';
import { renderBatch } from './features/batches/render.ts';
import { removalQueue, removeFromStorage, sweepFiles } from './features/files/removal.ts';
import {
  failAbandonedBatches,
  indexWaitingSeats,
  sumSeatCounts,
  sweepIdempotencyKeys,
  sweepQuotaCounts,
} from './features/housekeeping/operations.ts';
import { storeInstalledPictures } from './features/instruments/pictures.ts';
import { sendDueNotices } from './features/interviews/notices.ts';
import { dispatchMails, dispatchQueue } from './features/invitations/dispatch.ts';
import { sendDueReminders } from './features/invitations/reminders.ts';
import { sendHeldNotices } from './features/invitations/seat-events.ts';
import { writeJournal } from './features/journal/write.ts';
import { sendDueMail, sweepMails, wakeSenders } from './features/mail/delivery.ts';
import { ordinaryQueue, urgentQueue } from './features/mail/operations.ts';
import { rescore } from './features/norms/rescore.ts';
import { rescoringQueue } from './features/norms/rescoring.ts';
import { sweepPreviews } from './features/previews/operations.ts';
import { sweepRetention } from './features/privacy/sweep.ts';
import { sweepExamSessions } from './features/sittings/sign-in.ts';
import { sweepOverdueSittings } from './features/sittings/time-outs.ts';
import { purgeDeletedTests } from './features/test-lifecycle/purge.ts';
import { deliverWebhook, sweepDeliveries } from './features/webhooks/delivery.ts';
import { webhookQueue } from './features/webhooks/queue.ts';
import { defineSchedule, type Job } from './platform/jobs/job.ts';
import { sweepAttempts } from './platform/throttling/attempts.ts';

/** Every queue and schedule, by area. The names are stored with waiting jobs, so none may change. */
export const featureJobs: Job[] = [
  // Platform and foundation
  defineSchedule('idempotency.sweep', '25 * * * *', sweepIdempotencyKeys),
  // Each mail queue has several senders, so that one hung connection holds up no other mail.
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
  defineSchedule('journal.write', '* * * * *', writeJournal),
  defineSchedule('files.storePictures', '*/10 * * * *', storeInstalledPictures),

  // Tenants
  defineSchedule('quotas.sweep', '50 * * * *', sweepQuotaCounts),
  { queue: resetQueue, run: mailResetLink },
  defineSchedule('accounts.sweep', '*/10 * * * *', async (services) => {
    await sweepStaffSessions(services);
    await sweepAttempts(services);
    await sweepKnownBrowsers(services);
    await sweepResetLinks(services);
  }),
  { queue: removalQueue, run: removeFromStorage },
  defineSchedule('files.sweep', '40 * * * *', sweepFiles),

  // Preparation
  defineSchedule('tests.foldCounts', '* * * * *', sumSeatCounts),
  defineSchedule('examinees.index', '* * * * *', indexWaitingSeats),

  // Testing
  defineSchedule('sittings.sweepSessions', '20 * * * *', sweepExamSessions),
  defineSchedule('sittings.sweepOverdue', '* * * * *', sweepOverdueSittings),
  defineSchedule('previews.sweep', '25 * * * *', sweepPreviews),
  { queue: dispatchQueue, run: dispatchMails },
  defineSchedule('invitations.remind', '*/5 * * * *', sendDueReminders),
  defineSchedule('invitations.sendHeldNotices', '2 * * * *', sendHeldNotices),
  { queue: webhookQueue, concurrency: 4, run: deliverWebhook },
  defineSchedule('webhooks.sweep', '50 3 * * *', sweepDeliveries),

  // Reporting
  defineSchedule('interviews.sendNotices', '* * * * *', sendDueNotices),
  { queue: batchQueue, concurrency: 3, run: renderBatch },
  { queue: smallBatchQueue, concurrency: 2, run: renderBatch },
  defineSchedule('batches.sweep', '50 * * * *', failAbandonedBatches),
  { queue: rescoringQueue, concurrency: 2, run: rescore },

  // Operation
  defineSchedule('privacy.retention', '10 3,9,15,21 * * *', sweepRetention),
  defineSchedule('tests.purge', '50 * * * *', purgeDeletedTests),
  // A backup is retried, unlike a sweep, or a restart at that hour would cost a whole day's backup.
  { queue: { name: 'backups.nightly', retries: 2 }, schedule: '30 2 * * *', run: backUpNightly },
];
