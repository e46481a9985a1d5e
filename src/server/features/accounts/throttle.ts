import { knownBrowserMs } from '../../../domain/access/throttle.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { deleteAttempts } from '../../platform/throttling/attempt-queries.ts';
import { throttledBy } from '../../platform/throttling/attempts.ts';
import { hashToken } from '../../platform/tokens.ts';
import {
  deleteBrowsersBefore,
  findBrowserOfSession,
  type KnownBrowser,
  listKnownBrowsers,
} from './browser-queries.ts';
import { lockAccount } from './queries.ts';

export function staffKey(loginId: string): Buffer {
  return hashToken(`staff ${loginId.toLowerCase()}`);
}

/** A browser that has signed in to the account has a count of its own, which no stranger can raise. */
export function browserKey({ accountId, tokenHash }: KnownBrowser): Buffer {
  return hashToken(`browser ${accountId} ${tokenHash.toString('hex')}`);
}

/** Clears the failure counts of the login ID and of the account's known browsers. */
export async function clearStaffAttempts(tx: Sql, accountId: string, loginId: string): Promise<void> {
  const browsers = await listKnownBrowsers(tx, accountId);
  await deleteAttempts(tx, [staffKey(loginId), ...browsers.map(browserKey)]);
}

/** Unlocks an account whose credentials an owner reset. It needs its own transaction, so call it after the commit. */
export function liftLockOut(services: Services, accountId: string): Promise<void> {
  return system(services).transaction(async (tx) => {
    const account = await lockAccount(tx, accountId);
    if (account) await clearStaffAttempts(tx, accountId, account.loginId);
  });
}

/** `throttledBy` for someone who is signed in. Failures are counted for the browser that signed in, or else for the ID. */
export async function throttled<Result>(
  context: StaffContext,
  loginId: string,
  check: () => Promise<Result>,
): Promise<Result> {
  const browser = await findBrowserOfSession(system(context).sql, context.tokenHash);
  return throttledBy(context, browser ? browserKey(browser) : staffKey(loginId), check);
}

export function sweepKnownBrowsers(services: Services): Promise<void> {
  return deleteBrowsersBefore(system(services).sql, new Date(services.now().getTime() - knownBrowserMs));
}
