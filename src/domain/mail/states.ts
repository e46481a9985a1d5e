import { hourMs, minuteMs } from '../time/durations.ts';

/**
 * `outbox` is for a system without a mail server: such mail is never sent, not even once there is one.
 * `withdrawn` mail was no longer due when its turn came.
 */
export const mailStates = ['outbox', 'queued', 'sent', 'refused', 'failed', 'withdrawn'] as const;
export type MailState = (typeof mailStates)[number];

/** `urgent` mail has a lane of its own. Within a tenant's other mail, `normal` goes before `bulk`. */
export type Priority = 'urgent' | 'normal' | 'bulk';
export type Lane = 'urgent' | 'ordinary';

/** Why the last attempt at a mail failed. Only `recipient` is about the address that the mail is for. */
export const mailFailures = [
  'recipient',
  'sender',
  'relay',
  'quota',
  'signIn',
  'noTls',
  'certificate',
  'handshake',
  'connection',
  'timeout',
  'busy',
  'rejected',
  'unconfirmed',
] as const;
export type MailFailure = (typeof mailFailures)[number];

const firstPauseMs = 15_000;

/** A tenant's mail is held from the third failure in a row, since one or two may be those mails' own fault. */
const failuresBeforeHold = 3;
const longestHoldMs = 10 * minuteMs;

/** A mail is given up once the mail server has deferred its address this often, which takes about half a day. */
export const maxDeferrals = 20;

/** How long a mail waits after its nth failed attempt. */
export function retryPauseMs(attempts: number): number {
  return Math.min(firstPauseMs * 2 ** (attempts - 1), hourMs);
}

/** How long all of a tenant's mail waits after so many failures in a row. */
export function holdMs(failures: number): number {
  if (failures < failuresBeforeHold) return 0;
  return Math.min(minuteMs * 2 ** (failures - failuresBeforeHold), longestHoldMs);
}
