import type { Shortfall } from '../../../contract/problems/quotas.ts';
import { Problem } from '../../../contract/problems.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import {
  type CountedKind,
  type DailyKind,
  type MailQuotaKind,
  minCountedSize,
  withdrawalLimit,
} from '../../../domain/quotas/quotas.ts';
import { dayMs } from '../../../domain/time/durations.ts';
import { tokyoDate, tokyoInstant, toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Services } from '../../platform/services.ts';
import { findNextFileExpiry, insertDailyCount, readLimit, readUse, wasMailedSince } from './queries.ts';

async function limitOf(tx: Sql, owner: Owner, kind: CountedKind): Promise<number> {
  if (kind === 'withdrawals') return withdrawalLimit(owner);
  return readLimit(tx, owner, kind === 'resetMails' ? 'noticeMails' : kind);
}

async function findShortfall(
  tx: Sql,
  owner: Owner,
  kind: CountedKind,
  needed: number,
  now: Date,
): Promise<Omit<Shortfall, 'freesAt'> | null> {
  const used = await readUse(tx, owner, kind, now);
  const limit = await limitOf(tx, owner, kind);
  if (used + needed > limit) return { used, limit, needed, isPartnerWide: false };
  if (!owner.customerId) return null;

  const partner = { partnerId: owner.partnerId, customerId: null };
  const partnerShortfall = await findShortfall(tx, partner, kind, needed, now);
  return partnerShortfall && { used, limit, needed, isPartnerWide: true };
}

/** A partner and its customers share a limit, so they check and record their use one at a time. */
function lockQuota(tx: Sql, { partnerId }: Owner, kind: CountedKind): Promise<void> {
  return lockByName(tx, `quota ${kind} ${partnerId}`);
}

/** Refuses early if storage is full, but reserves nothing: `storeFile` makes the final check. */
export async function checkStorage(
  services: Services,
  tx: Sql,
  owner: Owner,
  bytes = minCountedSize,
): Promise<void> {
  const now = services.now();
  const shortfall = await findShortfall(tx, owner, 'storage', bytes, now);
  if (!shortfall) return;
  const expiry = await findNextFileExpiry(tx, owner, now);
  throw new Problem('storage_quota_exceeded', { ...shortfall, freesAt: expiry && toTokyoIso(expiry) });
}

/** Checks the storage quota and locks it until `tx` ends. Record the bytes in `tx`, as a pending file's size. */
export async function reserveStorage(
  services: Services,
  tx: Sql,
  owner: Owner,
  bytes: number,
): Promise<void> {
  await lockQuota(tx, owner, 'storage');
  await checkStorage(services, tx, owner, bytes);
}

function startOfDay(now: Date): Date {
  return tokyoInstant(tokyoDate(now), '00:00');
}

function endOfDay(now: Date): Date {
  return new Date(startOfDay(now).getTime() + dayMs);
}

async function findDailyRefusal(
  tx: Sql,
  owner: Owner,
  kind: DailyKind,
  amount: number,
  now: Date,
): Promise<Problem | null> {
  const shortfall = amount > 0 && (await findShortfall(tx, owner, kind, amount, now));
  if (!shortfall) return null;
  const freesAt = endOfDay(now);
  const retryAfterSeconds = Math.ceil((freesAt.getTime() - now.getTime()) / 1000);
  const details = { ...shortfall, freesAt: toTokyoIso(freesAt), retryAfterSeconds };
  if (kind === 'withdrawals') return new Problem('withdrawal_limit_exceeded', details);
  return new Problem('mail_quota_exceeded', {
    ...details,
    kind: kind === 'resetMails' ? 'noticeMails' : kind,
  });
}

/** Refuses early if the mail quota is used up, but counts nothing: `countMails` makes the final check. */
export async function checkMails(
  services: Services,
  tx: Sql,
  owner: Owner,
  kind: MailQuotaKind,
  amount: number,
): Promise<void> {
  const refusal = await findDailyRefusal(tx, owner, kind, amount, services.now());
  if (refusal) throw refusal;
}

async function countOrRefuse(
  services: Services,
  tx: Sql,
  { partnerId, customerId }: Owner,
  kind: DailyKind,
  amount: number,
): Promise<Problem | null> {
  if (amount === 0) return null;
  const owner = { partnerId, customerId };
  await lockQuota(tx, owner, kind);
  const now = services.now();
  const refusal = await findDailyRefusal(tx, owner, kind, amount, now);
  if (!refusal) await insertDailyCount(tx, { ...owner, kind, amount, expiresAt: endOfDay(now) });
  return refusal;
}

/** Counts the mails that `tx` queues, or refuses them all. Take any other lock first. */
export async function countMails(
  services: Services,
  tx: Sql,
  owner: Owner,
  kind: MailQuotaKind,
  amount = 1,
): Promise<void> {
  const refusal = await countOrRefuse(services, tx, owner, kind, amount);
  if (refusal) throw refusal;
}

async function admit(services: Services, tx: Sql, owner: Owner, kind: DailyKind): Promise<boolean> {
  if (!(await countOrRefuse(services, tx, owner, kind, 1))) return true;
  const { partnerId, customerId } = owner;
  services.log.warn({ partnerId, customerId, kind }, 'A notice was not sent, because the quota is used up');
  return false;
}

/** Counts a notice that no caller is waiting for, and so cannot be refused. False if it must not be sent. */
export function admitNotice(services: Services, tx: Sql, owner: Owner): Promise<boolean> {
  return admit(services, tx, owner, 'noticeMails');
}

/**
 * Counts a password reset mail, in the table owner's `tx`. Resets have a quota of their own, because a company chooses
 * its accounts' names and addresses. An address counts once a day, or a stranger could use the quota up.
 */
export async function admitReset(
  services: Services,
  tx: Sql,
  { partnerId, customerId }: { partnerId: string | null; customerId: string | null },
  address: string,
): Promise<boolean> {
  if (!partnerId || (await wasMailedSince(tx, partnerId, address, startOfDay(services.now())))) return true;
  return admit(services, tx, { partnerId, customerId }, 'resetMails');
}

/** Runs `withdraw` if the day's limit allows its seats. They are counted afterwards, so that the quota is locked last. */
export async function countWithdrawals(
  services: Services,
  tx: Sql,
  owner: Owner,
  seatCount: number,
  withdraw: () => Promise<void>,
): Promise<void> {
  const early = await findDailyRefusal(tx, owner, 'withdrawals', seatCount, services.now());
  if (early) throw early;
  await withdraw();
  const refusal = await countOrRefuse(services, tx, owner, 'withdrawals', seatCount);
  if (refusal) throw refusal;
}
