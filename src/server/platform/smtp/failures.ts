import type { MailFailure } from '../../../domain/mail/states.ts';

/** As nodemailer reports it. */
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

/** For servers that give no status, as Exim, or a vague one. */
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

/** These outweigh even a status that blames the recipient. */
const neverRecipient = /sender|relay(ing)? (access )?(denied|not)|authentication required/i;

/** The first that matches names the failure. */
const serverWords: [MailFailure, RegExp][] = [
  ['quota', /\b5\.4\.5\b|quota|\b(rate|sending) limit|throttl|exceeded the max|too many (messages|mails)/i],
  ['noTls', /starttls|encryption required/i],
  ['signIn', /^53[045]|authenticat/i],
  ['sender', /\b5\.1\.[78]\b|sender|\bfrom address|send ?as|not verified/i],
  ['relay', /relay(?! recipient table)|rcpthosts/i],
];

/** The reply without the addresses that it repeats, which may spell anything. */
function withoutAddresses(response: string): string {
  return response
    .split(/\s+/)
    .filter((word) => !word.includes('@'))
    .join(' ');
}

/** Most servers put the status first, and qmail last. Part of an IP address is none. */
function statusOf(words: string): string | undefined {
  return /(?<![\w.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\w)/.exec(words)?.[0];
}

/**
 * Postfix and Exim refuse a sender, a relay or a quota in reply to RCPT TO as well, so the command alone
 * proves nothing. A reply that does not plainly blame the recipient counts as the server's.
 */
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

/** Codes only, since the server's words repeat the address. */
export function codesOf(error: SmtpError): string {
  const { code = 'EUNKNOWN', originalCode, response = '', responseCode } = error;
  return [originalCode ?? code, responseCode, statusOf(withoutAddresses(response))].filter(Boolean).join(' ');
}
