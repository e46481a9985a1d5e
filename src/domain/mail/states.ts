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
