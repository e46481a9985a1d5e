import { setTimeout as sleep } from 'node:timers/promises';
import { isStillDue } from '../../../domain/invitations/timing.ts';
import type { Lane } from '../../../domain/mail/states.ts';
import { holdMs, maxDeferrals, retryPauseMs } from '../../../domain/mail/states.ts';
import { dayMs, minuteMs } from '../../../domain/time/durations.ts';
import { system } from '../../platform/database/system.ts';
import type { Mailer, Undelivered } from '../../platform/mailer.ts';
import type { Services } from '../../platform/services.ts';
import { wakeSender } from './operations.ts';
import { expireMails, type MailChanges, type StoredMail, updateMail } from './queries.ts';
import {
  claimNextMail,
  claimSending,
  countFailure,
  type Delay,
  deleteIdleHolds,
  findTenantDelay,
  findWaitingMail,
  hasDueMail,
  holdTenant,
  releaseAll,
  releaseTenant,
  reserveSendTime,
} from './queue-queries.ts';
import { lanes } from './tables.ts';

const recordLifeMs = 30 * dayMs;

/** How long a sender keeps a mail to itself. It is longer than all the deadlines of one attempt together. */
const claimMs = 5 * minuteMs;

/** A job hands over to a new one after this many mails, well before the job queue would consider it stuck. */
const mailsPerJob = 10;

const longestUrgentGapMs = 500;

const unclaimed = { isSending: false, claimedUntil: new Date(0) };

function later(services: Services, ms: number): Date {
  return new Date(services.now().getTime() + ms);
}

/** Waits for the lane's next send time, or for shutdown. Lanes are paced apart, so invitations never delay a reset. */
async function waitForTurn(services: Services, lane: Lane, stopping: AbortSignal): Promise<void> {
  const rateGapMs = minuteMs / services.settings.mailPerMinute;
  const gapMs = lane === 'urgent' ? Math.min(rateGapMs, longestUrgentGapMs) : rateGapMs;
  const now = services.now();
  const turn = await reserveSendTime(system(services).sql, lane, now, gapMs);
  await sleep(turn.getTime() - now.getTime(), undefined, { signal: stopping }).catch(() => {});
}

/** The final state of a mail that must not be sent after all, or undefined if it can be sent. */
async function findEnding(services: Services, mail: StoredMail): Promise<MailChanges | undefined> {
  // The mail server may have taken it before a crash, and nobody is to get a mail twice.
  if (mail.isSending) return { state: 'failed', failure: 'unconfirmed', cause: 'INTERRUPTED', body: null };
  if (mail.expiresAt <= services.now()) return { state: 'failed', body: null };
  // SMTP_URL was taken away since this was queued.
  if (!services.mailer) return { state: 'outbox' };
  const waiting = await findWaitingMail(system(services).sql, mail.id);
  if (waiting && !isStillDue(waiting, services.now())) return { state: 'withdrawn', body: null };
  return undefined;
}

/** Claims the next mail that can be sent. Unsendable ones are closed on the way, so that they use up no turn. */
async function claimSendable(
  services: Services,
  lane: Lane,
  stopping: AbortSignal,
): Promise<StoredMail | undefined> {
  const { sql, transaction } = system(services);
  while (!stopping.aborted) {
    const mail = await transaction((tx) => claimNextMail(tx, lane, services.now(), later(services, claimMs)));
    const ending = mail && (await findEnding(services, mail));
    if (!mail || !ending) return mail;
    await updateMail(sql, mail.id, ending);
  }
  return undefined;
}

function recordSent(services: Services, mail: StoredMail): Promise<void> {
  const sentAt = services.now();
  const cleared = { failure: null, cause: null, body: null };
  const attempts = mail.attempts + 1;
  return system(services).transaction(async (tx) => {
    await updateMail(tx, mail.id, { state: 'sent', sentAt, attempts, ...cleared });

    // A mail without a tenant is usually an admin's test after mending the settings, so its success lifts every hold.
    if (mail.partnerId === null) await releaseAll(tx, sentAt);
    else if (!(await releaseTenant(tx, mail.tenantId))) return;
    await wakeSender(services, tx, 'ordinary');
  });
}

function recordFailure(services: Services, mail: StoredMail, undelivered: Undelivered): Promise<void> {
  const { outcome, failure, cause } = undelivered;
  const attempts = mail.attempts + 1;
  const deferrals = mail.deferrals + (failure === 'recipient' ? 1 : 0);
  const next: MailChanges =
    outcome === 'deferred' && deferrals < maxDeferrals
      ? { ...unclaimed, nextAttemptAt: later(services, retryPauseMs(attempts)) }
      : { state: outcome === 'refused' ? 'refused' : 'failed', body: null };

  return system(services).transaction(async (tx) => {
    await updateMail(tx, mail.id, { ...next, attempts, deferrals, failure, cause });
    if (failure === 'recipient') return;

    // Failures are counted by tenant, because the server may object to one tenant's text alone.
    const { tenantId } = mail;
    const failures = await countFailure(tx, { tenantId, failure, cause, failedAt: services.now() });
    await holdTenant(tx, tenantId, later(services, holdMs(failures)));
    services.log.warn({ mailId: mail.id, failure, cause }, 'The mail server did not take a mail');
  });
}

async function deliver(
  services: Services,
  mailer: Mailer,
  mail: StoredMail,
  stopping: AbortSignal,
): Promise<void> {
  const { sql } = system(services);
  const beforeHandover = async (): Promise<void> => {
    if (!(await claimSending(sql, mail.id))) throw new Error('The mail is no longer waiting');
  };
  const message = { id: mail.id, to: mail.recipient, subject: mail.subject, text: mail.body ?? '' };
  const delivery = await mailer.send(message, { stopping, beforeHandover });

  if (delivery.outcome === 'sent') return recordSent(services, mail);
  if (delivery.outcome === 'stopped') return updateMail(sql, mail.id, unclaimed);
  return recordFailure(services, mail, delivery);
}

/** Sends a lane's due mail. Each mail is chosen only when its turn has come, so none waits in a fixed line. */
export async function sendDueMail(services: Services, lane: Lane, stopping: AbortSignal): Promise<void> {
  const { sql } = system(services);
  for (let count = 0; count < mailsPerJob && !stopping.aborted; count++) {
    if (!(await hasDueMail(sql, lane, services.now()))) return;
    await waitForTurn(services, lane, stopping);
    const mail = await claimSendable(services, lane, stopping);
    if (mail && services.mailer) await deliver(services, services.mailer, mail, stopping);
  }
  await wakeSender(services, sql, lane);
}

/** Wakes the senders for mail whose pause, hold or claim has run out, and for mail whose job was lost. */
export async function wakeSenders(services: Services): Promise<void> {
  const { sql } = system(services);
  for (const lane of lanes) {
    if (await hasDueMail(sql, lane, services.now())) await wakeSender(services, sql, lane);
  }
}

/** Why a tenant's mail is waiting for another attempt. Only admins may read the queue, so the caller checks access. */
export function findDelay(services: Services, tenantId: string): Promise<Delay | undefined> {
  return findTenantDelay(system(services).sql, tenantId);
}

export async function sweepMails(services: Services): Promise<void> {
  const { sql } = system(services);
  await expireMails(sql, services.now(), later(services, -recordLifeMs));
  await deleteIdleHolds(sql);
}
