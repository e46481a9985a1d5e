import type { Reply } from '../../../contract/call.ts';
import type { ownAccountCalls } from '../../../contract/own-account.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findById, type IdentityWithHash } from './identity-queries.ts';
import { aboutAccount, changeCredentials, hashNewPassword } from './operations.ts';
import { passwordMatches } from './passwords.ts';
import { drawRecoveryCodes, drawSecret, spendCode } from './second-factor.ts';
import {
  deleteSecondFactor,
  lockSecondFactor,
  storeSecret,
  updateSecondFactor,
} from './second-factor-queries.ts';
import { deleteSessionsOf } from './session-queries.ts';
import { systemNameOf } from './sign-in.ts';
import { throttled } from './throttle.ts';

// Staff transactions cannot read secrets, so these operations use the table owner, on the caller's own account only.

type Calls = typeof ownAccountCalls;

function aboutOwnAccount({ actor }: StaffContext): AuditSubject {
  return aboutAccount(actor, actor.accountId);
}

async function loadOwnAccount(context: StaffContext): Promise<IdentityWithHash> {
  return orNotFound(await findById(system(context).sql, context.actor.accountId));
}

/** Asks for the current password again, so that someone who finds a screen left open gets no further. */
async function requirePassword(context: StaffContext, password: string): Promise<IdentityWithHash> {
  const account = await loadOwnAccount(context);
  return throttled(context, account.loginId, async () => {
    if (await passwordMatches(account.hash, password)) return account;
    await context.transaction((tx) =>
      context.audit(tx, { ...aboutOwnAccount(context), event: 'account.passwordCheckFailed' }),
    );
    throw invalidField('currentPassword', '現在のパスワードが違います。もう一度入力してください。');
  });
}

export async function getOwnAccount(context: StaffContext): Promise<Reply<Calls['getOwnAccount']>> {
  const { accountId, email } = await loadOwnAccount(context);
  const factor = await lockSecondFactor(system(context).sql, accountId);
  return {
    email,
    hasSecondFactor: Boolean(factor?.confirmedAt),
    recoveryCodesLeft: factor?.recoveryHashes.length ?? 0,
  };
}

export async function changePassword(
  context: StaffContext,
  { currentPassword, newPassword }: Body<Calls['changePassword']>,
): Promise<void> {
  const { accountId } = await requirePassword(context, currentPassword);
  const passwordHash = await hashNewPassword(context, newPassword, 'newPassword');
  await context.transaction(async (tx) => {
    await changeCredentials(context, tx, accountId, { passwordHash });
    await context.audit(tx, aboutOwnAccount(context));
  });
}

export async function beginSecondFactor(
  context: StaffContext,
  password: string,
): Promise<Reply<Calls['beginSecondFactor']>> {
  const account = await requirePassword(context, password);
  const key = drawSecret(systemNameOf(account), account.loginId);
  await system(context).transaction(async (tx) => {
    if (!(await storeSecret(tx, account.accountId, key.secret))) throw new Problem('second_factor_on');
    await context.audit(tx, aboutOwnAccount(context));
  });
  return key;
}

/** Turns the second factor on, and ends the account's other sessions, which never gave a code. */
export async function confirmSecondFactor(
  context: StaffContext,
  code: string,
): Promise<Reply<Calls['confirmSecondFactor']>> {
  const { accountId, loginId } = await loadOwnAccount(context);
  const { codes, hashes } = drawRecoveryCodes();

  return throttled(context, loginId, () =>
    system(context).transaction(async (tx) => {
      const now = context.now();
      const factor = await lockSecondFactor(tx, accountId);
      if (!factor || factor.confirmedAt) throw new Problem('second_factor_not_begun');
      if (!(await spendCode(tx, factor, code, now))) {
        throw invalidField(
          'code',
          '確認コードが違います。認証アプリに表示されている6桁の数字を入力してください。',
        );
      }
      await updateSecondFactor(tx, accountId, { confirmedAt: now, recoveryHashes: hashes });
      await deleteSessionsOf(tx, accountId, context.tokenHash);
      await context.audit(tx, aboutOwnAccount(context));
      return { recoveryCodes: codes };
    }),
  );
}

export async function disableSecondFactor(context: StaffContext, password: string): Promise<void> {
  const { accountId } = await requirePassword(context, password);
  await context.transaction(async (tx) => {
    await deleteSecondFactor(tx, accountId);
    await context.audit(tx, aboutOwnAccount(context));
  });
}
