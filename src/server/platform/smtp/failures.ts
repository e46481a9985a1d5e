import type { MailFailure } from '../../../domain/mail/states.ts';

/** An error as nodemailer reports it. */
export interface SmtpError {
  message: string;
  code?: string;
  /** Node's own code, where nodemailer has put one of its own over it. */
  originalCode?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** RFC 3463: no such mailbox or domain, a malformed or moved address, or a disabled or full mailbox. */
const recipientStatus = /^[45]\.(1\.(1|2|3|6|10)|2\.[12])$/;

/** Phrases that blame the recipient, for servers that give a vague status or, like Exim, none. */
const recipientWords = [
  /(unknown|no such|invalid|not a valid|bad|non-?existent) (user|recipient|mailbox|rcpt|local[ -]?part)/i,
  /(unknown|no such|non-?existent) (e?-?mail )?(address|account|person)/i,
  /(user|recipient|mailbox|address|account) (is |was )?(unknown|not (found|known)|does(n't| not) exist)/i,
  /(user|recipient|mailbox) (is )?(disabled|inactive|invalid|unavailable)/i,
  /unroute?able (mail domain|address)|no mailbox|recipient verify failed|user doesn't have an? /i,
  // Cisco's gateways
  /#5\.1\.0 address rejected/i,
  // Microsoft 365's words for an address that is not in its directory
  /5\.4\.1 recipient address rejected/i,
];

/** These phrases clear the recipient, even when the status blames it. */
const neverRecipient = /sender|relay(ing)? (access )?(denied|not)|authentication required/i;

/** Phrases that name a failure of the server. The first match wins. */
const serverWords: [MailFailure, RegExp][] = [
  ['quota', /\b5\.4\.5\b|quota|\b(rate|sending) limit|throttl|exceeded the max|too many (messages|mails)/i],
  ['noTls', /starttls|encryption required/i],
  ['signIn', /^53[045]|authenticat/i],
  ['sender', /\b5\.1\.[78]\b|sender|\bfrom address|send ?as|not verified/i],
  ['relay', /relay(?! recipient table)|rcpthosts/i],
];

/** Removes the addresses that a reply repeats, since an address could match any of the phrases. */
function withoutAddresses(response: string): string {
  return response
    .split(/\s+/)
    .filter((word) => !word.includes('@'))
    .join(' ');
}

/** Finds the status anywhere in a reply, since qmail puts it last. Part of an IP address does not match. */
function statusOf(words: string): string | undefined {
  return /(?<![\w.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\w)/.exec(words)?.[0];
}

/** Blames the recipient only on a plain sign: Postfix and Exim also refuse senders, relays and quotas at RCPT TO. */
function failureOfReply(error: SmtpError, response: string): MailFailure {
  const words = withoutAddresses(response);
  const [named] = serverWords.find(([, pattern]) => pattern.test(words)) ?? [];
  const hasRecipientStatus = recipientStatus.test(statusOf(words) ?? '') && !neverRecipient.test(words);
  const hasRecipientWords = !named && recipientWords.some((pattern) => pattern.test(words));
  if (error.command === 'RCPT TO' && (hasRecipientStatus || hasRecipientWords)) return 'recipient';

  if (named) return named;
  if (response.startsWith('4')) return 'busy';
  return error.command === 'MAIL FROM' ? 'sender' : 'rejected';
}

export function failureOf(error: SmtpError): MailFailure {
  const { code, originalCode = '', command, response, responseCode } = error;
  if (command === 'STARTTLS') return 'noTls';
  if (code === 'EAUTH') return 'signIn';
  if (response && responseCode) return failureOfReply(error, response);
  if (code === 'ETIMEDOUT') return 'timeout';
  if (/CERT|UNABLE_TO_VERIFY/.test(originalCode)) return 'certificate';
  return code === 'ETLS' || originalCode.startsWith('ERR_SSL') ? 'handshake' : 'connection';
}

/** Describes a failure by its codes only, since the server's text repeats the address. */
export function codesOf(error: SmtpError): string {
  const { code = 'EUNKNOWN', originalCode, response = '', responseCode } = error;
  return [originalCode ?? code, responseCode, statusOf(withoutAddresses(response))].filter(Boolean).join(' ');
}
