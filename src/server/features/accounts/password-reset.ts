import type { ownAccountCalls } from '../../../contract/own-account.ts';
import { Problem } from '../../../contract/problems.ts';
import { resetLinkMinutes } from '../../../domain/access/limits.ts';
import { minuteMs } from '../../../domain/time/durations.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import type { Context } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';
import { deleteAttempts } from '../../platform/throttling/attempt-queries.ts';
import { throttledBySource } from '../../platform/throttling/attempts.ts';
import { countAgainst, counterOf, countIfWithinLimit } from '../../platform/throttling/failure-limits.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { queueMail } from '../mail/operations.ts';
import { admitReset } from '../quotas/enforcement.ts';
import { listKnownBrowsers, rememberBrowser } from './browser-queries.ts';
import { findById, findByLoginId, type Identity } from './identity-queries.ts';
import { aboutAccount, changeCredentials, hashNewPassword } from './operations.ts';
import {
  countResetLinks,
  deleteExpiredResetLinks,
  insertResetLink,
  isResetLinkLive,
  lockAccount,
  takeResetLink,
} from './queries.ts';
import { lockSecondFactor } from './second-factor-queries.ts';
import { systemNameOf } from './sign-in.ts';
import { browserKey, staffKey } from './throttle.ts';

function resetMail(account: Identity, url: string, expiresAt: Date): { subject: string; text: string } {
  const lines = [
    `${account.name} 様`,
    '',
    `ログインID「${account.loginId}」のパスワード再設定を受け付けました。`,
    '次のURLを開いて、新しいパスワードを設定してください。',
    '',
    url,
    '',
    `このURLは、${formatDateTime(expiresAt)}（日本時間）まで、1回だけ使えます。`,
    'お心当たりがない場合は、このメールを削除してください。パスワードは変更されません。',
  ];
  return { subject: `【${systemNameOf(account)}】パスワード再設定のご案内`, text: lines.join('\n') };
}

// Anyone can request a reset link, so this limits how many mails a stranger can put in an inbox in an hour.
const maxLiveLinks = 3;

interface ResetRequest {
  accountId: string | null;
}

export const resetQueue: Queue<ResetRequest> = { name: 'accounts.mailResetLink', retries: 3 };

/** Queues a reset mail. An unknown ID causes the same work, so that the time taken does not reveal which IDs exist. */
export function requestPasswordReset(context: Context, loginId: string): Promise<void> {
  return throttledBySource(context, 'resetsBySource', (source) =>
    system(context).transaction(async (tx) => {
      const now = context.now();
      await countAgainst(tx, source, now);
      const account = await findByLoginId(tx, loginId);
      // A request over either limit is dropped silently, because a refusal would reveal whether the account exists.
      const counter = account ? counterOf('resetsByAccount', account.accountId) : counterOf('staffInAll');
      if (!(await countIfWithinLimit(tx, counter, now))) return;

      await context.jobs.enqueue(tx, resetQueue, { accountId: account?.accountId ?? null });
      await context.audit(tx, {
        ...(account && aboutAccount(account, account.accountId)),
        personal: { typedLoginId: loginId },
      });
    }),
  );
}

/** Makes a link with which an account's password can be set once. */
export async function issueResetLink(
  { settings }: Services,
  tx: Sql,
  accountId: string,
  expiresAt: Date,
): Promise<string> {
  const token = newToken();
  await insertResetLink(tx, { tokenHash: hashToken(token), accountId, expiresAt });
  // The token goes in the fragment, which reaches no server's log and no Referer header.
  return `${settings.baseUrl}/resetPassword#${token}`;
}

export async function mailResetLink(services: Services, { accountId }: ResetRequest): Promise<void> {
  if (!accountId) return;
  const now = services.now();

  await system(services).transaction(async (tx) => {
    await lockAccount(tx, accountId);
    const account = await findById(tx, accountId);
    if (!account?.email || (await countResetLinks(tx, accountId, now)) >= maxLiveLinks) return;
    if (!(await admitReset(services, tx, account, account.email))) return;

    const expiresAt = new Date(now.getTime() + resetLinkMinutes * minuteMs);
    const url = await issueResetLink(services, tx, accountId, expiresAt);
    const { email, partnerId, customerId } = account;
    await queueMail(services, tx, {
      ...resetMail(account, url, expiresAt),
      to: email,
      priority: 'urgent',
      expiresAt,
      about: partnerId ? { partnerId, customerId } : undefined,
    });
  });
}

/** Sets a new password from a reset link. It signs nobody in, so the second factor is still asked for. */
export async function resetPassword(
  context: Context,
  { token, newPassword }: Body<typeof ownAccountCalls.resetPassword>,
  browserHash: Buffer | null,
): Promise<void> {
  const now = context.now();
  // The link is checked first, so that a made-up token does not cost a hash.
  if (!(await isResetLinkLive(system(context).sql, hashToken(token), now)))
    throw new Problem('reset_link_invalid');
  const passwordHash = await hashNewPassword(context, newPassword, 'newPassword');

  await system(context).transaction(async (tx) => {
    const link = await takeResetLink(tx, hashToken(token), now);
    const account = link && (await findById(tx, link.accountId));
    if (!account) throw new Problem('reset_link_invalid');

    const { accountId, loginId } = account;
    const browsers = await listKnownBrowsers(tx, accountId);
    await changeCredentials(context, tx, accountId, { passwordHash });
    // With a second factor the failure counts stay, or each mail would allow ten more guesses at the code.
    const hasFactor = Boolean((await lockSecondFactor(tx, accountId))?.confirmedAt);
    if (!hasFactor) await deleteAttempts(tx, [staffKey(loginId), ...browsers.map(browserKey)]);
    // A known browser can sign in while a stranger keeps the ID locked. With a second factor, no new one becomes known.
    if (browserHash && (!hasFactor || browsers.some(({ tokenHash }) => tokenHash.equals(browserHash))))
      await rememberBrowser(tx, { accountId, tokenHash: browserHash }, now);
    await context.audit(tx, { ...aboutAccount(account, accountId), accountId });
  });
}

export function sweepResetLinks(services: Services): Promise<void> {
  return deleteExpiredResetLinks(system(services).sql, services.now());
}
