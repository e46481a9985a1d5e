import { type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** Logs only an error's name, code, message and stack: a database error's other fields quote the row that failed. */
function describeError({ name, code, message, stack }: Error & { code?: string }): object {
  // PostgreSQL's class 22, and JSON.parse, quote in the message the value that they could not read.
  const quotesValue = /^22...$/.test(code ?? '') || name === 'SyntaxError';
  const safeMessage = quotesValue ? message.replace(/["'].*/s, '…') : message;
  return { type: name, code, message: safeMessage, stack: stack?.replace(message, () => safeMessage) };
}

export function createLog(settings: Settings): Log {
  return pino({ level: settings.logLevel, serializers: { err: describeError } });
}
