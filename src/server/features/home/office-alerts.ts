import type { Alert } from '../../../contract/home.ts';
import { longestWaitMs } from '../../../domain/access/throttle.ts';
import { isLoopback } from '../../../domain/examinees/links.ts';
import { windowDays } from '../../../domain/home/limits.ts';
import { monthOf } from '../../../domain/invoices/months.ts';
import { tokyoDate, toTokyoIso } from '../../../domain/time/tokyo.ts';
import { lockedUntil } from '../../platform/throttling/attempts.ts';
import { staffKey } from '../accounts/throttle.ts';
import { listUnbilledMonths } from '../invoices/queries.ts';
import { readIssuer } from '../invoices/terms-queries.ts';
import { findHeldMail } from '../mail/queries.ts';
import { type AlertFinder, readLimit, startOfDay } from './finder.ts';
import {
  countDeclinedApplications,
  countFailedBatches,
  countFailedMail,
  countPendingApplications,
  countUnopenedFiles,
  listGuessedLoginIds,
  listLowStock,
} from './office-queries.ts';

/** More accounts are checked than can be shown, because most failed sign-ins are slips that lock nothing. */
const guessedLimit = 50;

function unlessNone(alert: Alert & { count: number }): Alert[] {
  return alert.count > 0 ? [alert] : [];
}

export const lowStock: AlertFinder = async (context) => {
  const since = startOfDay(context, -windowDays.sales);
  const stock = await context.transaction((tx) => listLowStock(tx, since, readLimit));
  return stock.map((row) => ({ ...row, kind: 'lowStock' }));
};

export const unbilled: AlertFinder = async (context) => {
  const thisMonth = monthOf(tokyoDate(context.now()));
  const months = await context.transaction(listUnbilledMonths);
  return months.filter((month) => month < thisMonth).map((month) => ({ kind: 'unbilled', month }));
};

export const unset: AlertFinder = async ({ settings, mailer, transaction }) => {
  const { issuer } = await transaction(readIssuer);
  const alerts: Alert[] = [];
  if (isLoopback(settings.baseUrl)) alerts.push({ kind: 'unset', setting: 'address' });
  if (!mailer) alerts.push({ kind: 'unset', setting: 'mailServer' });
  if (!issuer) alerts.push({ kind: 'unset', setting: 'issuer' });
  return alerts;
};

export const heldMail: AlertFinder = async ({ transaction }) => {
  const held = await transaction(findHeldMail);
  return held ? [{ kind: 'heldMail', count: held.count }] : [];
};

export const failedMail: AlertFinder = async (context) => {
  const since = startOfDay(context, -windowDays.back);
  const { count } = await context.transaction((tx) => countFailedMail(tx, since));
  return unlessNone({ kind: 'failedMail', count });
};

export const failedBatches: AlertFinder = async (context) => {
  const since = startOfDay(context, -windowDays.back);
  const { count } = await context.transaction((tx) => countFailedBatches(tx, since));
  return unlessNone({ kind: 'failedBatches', count });
};

export const lockedAccounts: AlertFinder = async (context) => {
  const since = new Date(context.now().getTime() - longestWaitMs);
  const alerts: Alert[] = [];
  for (const loginId of await context.transaction((tx) => listGuessedLoginIds(tx, since, guessedLimit))) {
    const until = await lockedUntil(context, [staffKey(loginId)]);
    if (until) alerts.push({ kind: 'lockedAccount', loginId, until: toTokyoIso(until) });
  }
  return alerts;
};

export const applications: AlertFinder = async ({ actor: { partnerId }, transaction }) => {
  if (!partnerId) return [];
  const { count } = await transaction((tx) => countPendingApplications(tx, partnerId));
  return unlessNone({ kind: 'applications', partnerId, count });
};

export const declined: AlertFinder = async (context) => {
  const { customerId } = context.actor;
  if (!customerId) return [];
  const since = startOfDay(context, -windowDays.back);
  const { count } = await context.transaction((tx) => countDeclinedApplications(tx, customerId, since));
  return unlessNone({ kind: 'declined', customerId, count });
};

export const unopenedFiles: AlertFinder = async ({ actor: { partnerId, customerId }, transaction }) => {
  if (!partnerId) return [];
  const { count } = await transaction((tx) => countUnopenedFiles(tx, { partnerId, customerId }));
  return unlessNone({ kind: 'unopenedFiles', partnerId, customerId, count });
};
