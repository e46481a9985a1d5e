import type { accountCalls, User } from '../../../contract/accounts.ts';
import { Problem } from '../../../contract/problems.ts';
import { abilitiesOf } from '../../../domain/access/abilities.ts';
import { signInHours } from '../../../domain/access/limits.ts';
import type { Actor } from '../../../domain/access/tenants.ts';
import { hourMs, minuteMs } from '../../../domain/time/durations.ts';
import type { Context, StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import type { Services } from '../../platform/services.ts';
import { clearAttempts, throttledBy, throttledBySource } from '../../platform/throttling/attempts.ts';
import {
  type Counter,
  countAgainst,
  counterOf,
  countIfWithinLimit,
} from '../../platform/throttling/failure-limits.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { apiKeyPrefix } from '../api-keys/operations.ts';
import { touchApiKey } from '../api-keys/queries.ts';
import { findKnownBrowser, rememberBrowser } from './browser-queries.ts';
import {
  findByApiKey,
  findByLoginId,
  findBySession,
  type Identity,
  type IdentityWithHash,
  lockPassword,
} from './identity-queries.ts';
import { passwordMatches } from './passwords.ts';
import { spendCode } from './second-factor.ts';
import { lockSecondFactor } from './second-factor-queries.ts';
import { deleteExpiredSessions, deleteSession, insertSession, touchSession } from './session-queries.ts';
import { browserKey, staffKey } from './throttle.ts';
import { isInterviewer } from './viewer-queries.ts';

/** `browserHash` is the hash of the cookie that identifies a browser. A program has none. */
type SignIn = Body<typeof accountCalls.signIn> & { browserHash: Buffer | null };

interface SignedIn {
  token: string;
  user: User;
}

// The last use of a session or key is written at most once a minute, not on every call.
const touchIntervalMs = minuteMs;

export function systemNameOf({ systemName }: Identity): string {
  return systemName || 'Mochiaji';
}

async function toUser({ db }: Services, identity: Identity): Promise<User> {
  return {
    ...identity,
    id: identity.accountId,
    systemName: systemNameOf(identity),
    abilities: abilitiesOf(identity),
    isInterviewer: identity.duty === 'viewer' && (await db.as(identity, isInterviewer)),
  };
}

async function passesSecondFactor(tx: Sql, accountId: string, { code }: SignIn, now: Date): Promise<boolean> {
  const factor = await lockSecondFactor(tx, accountId);
  if (!factor?.confirmedAt) return true;
  if (!code) throw new Problem('code_required');
  return spendCode(tx, factor, code, now);
}

/** Opens a session for an account whose password was right. Returns the token, or undefined for a wrong code. */
function openSession(
  context: Context,
  account: IdentityWithHash,
  input: SignIn,
): Promise<string | undefined> {
  const { accountId, partnerId, customerId } = account;
  const { browserHash } = input;
  const now = context.now();

  return system(context).transaction(async (tx) => {
    if (!(await lockPassword(tx, account))) throw new Problem('sign_in_failed');
    if (!(await passesSecondFactor(tx, accountId, input, now))) return undefined;

    const token = newToken();
    await insertSession(tx, {
      tokenHash: hashToken(token),
      accountId,
      address: context.address,
      browserHash,
      createdAt: now,
      lastSeenAt: now,
      expiresAt: new Date(now.getTime() + signInHours * hourMs),
    });
    if (browserHash) {
      const browser = { accountId, tokenHash: browserHash };
      await rememberBrowser(tx, browser, now);
      // The browser's old failures are cleared, or one that a password change had forgotten would come back locked.
      await clearAttempts(tx, browserKey(browser));
    }
    await context.audit(tx, { partnerId, customerId, accountId });
    return token;
  });
}

async function checkSignIn(context: Context, input: SignIn, source?: Counter): Promise<SignedIn> {
  const account = await findByLoginId(system(context).sql, input.loginId);
  const matches = await passwordMatches(account?.hash, input.password);
  if (account && matches) {
    const token = await openSession(context, account, input);
    if (token) return { token, user: await toUser(context, account) };
  }

  await system(context).transaction(async (tx) => {
    const now = context.now();
    if (source) await countAgainst(tx, source, now);
    // Failures on a real account are always logged, so that no flood hides them. The account's own limit keeps them few.
    const hasRoom = await countIfWithinLimit(tx, counterOf('staffInAll'), now);
    if (!account && !hasRoom) return;
    await context.audit(tx, {
      event: 'account.signInFailed',
      partnerId: account?.partnerId,
      customerId: account?.customerId,
      targetId: account?.accountId,
      personal: { typedLoginId: input.loginId },
    });
  });
  throw new Problem(matches ? 'wrong_code' : 'sign_in_failed');
}

export async function signIn(context: Context, input: SignIn): Promise<SignedIn> {
  const { loginId, browserHash } = input;
  const browser = browserHash && (await findKnownBrowser(system(context).sql, loginId, browserHash));
  if (browser) return throttledBy(context, browserKey(browser), () => checkSignIn(context, input));

  return throttledBySource(context, 'staffBySource', (source) =>
    throttledBy(context, staffKey(loginId), () => checkSignIn(context, input, source)),
  );
}

/** Reads the account afresh for each call, so a change of duty, a removal or a hiding counts at once. */
async function authenticate(services: Services, token: string): Promise<Identity | undefined> {
  const sql = system(services).frequentSql;
  const tokenHash = hashToken(token);
  const now = services.now();

  const identity = await findBySession(sql, tokenHash, now);
  if (identity && now.getTime() - identity.lastSeenAt.getTime() >= touchIntervalMs) {
    await touchSession(sql, tokenHash, now);
  }
  return identity;
}

/** Like a sign-in, a key is read afresh for each call, so revoking it or hiding its company counts at once. */
export async function authenticateStaffOrKey(services: Services, token: string): Promise<Actor | undefined> {
  if (!token.startsWith(apiKeyPrefix)) return authenticate(services, token);

  const { sql } = system(services);
  const now = services.now();
  const key = await findByApiKey(sql, hashToken(token));
  if (key && now.getTime() - (key.lastUsedAt?.getTime() ?? 0) >= touchIntervalMs) {
    await touchApiKey(sql, key.accountId, now);
  }
  return key;
}

export async function currentUser(services: Services, token: string | undefined): Promise<User | null> {
  const identity = token ? await authenticate(services, token) : undefined;
  return identity ? toUser(services, identity) : null;
}

export function signOut(context: StaffContext): Promise<void> {
  return system(context).transaction(async (tx) => {
    await deleteSession(tx, context.tokenHash);
    await context.audit(tx, { partnerId: context.actor.partnerId, customerId: context.actor.customerId });
  });
}

export function sweepStaffSessions(services: Services): Promise<void> {
  return deleteExpiredSessions(system(services).sql, services.now());
}
