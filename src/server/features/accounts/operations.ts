import { invalidField, Problem } from '../../../contract/problems.ts';
import { passwordFault } from '../../../domain/access/password-rule.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { Context, StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { forgetBrowsersOf } from './browser-queries.ts';
import { hashPassword } from './passwords.ts';
import {
  type Company,
  deleteResetLinks,
  insertAccount,
  isLoginIdTaken,
  type NewAccount,
  updateLoginId,
  updatePassword,
} from './queries.ts';
import { deleteSessionsOf } from './session-queries.ts';

function loginIdTaken(): Problem {
  return new Problem('login_id_taken', {
    errors: [{ field: 'loginId', message: 'ログインIDが重複しています。' }],
  });
}

/** The subject of an audit event about an account. */
export function aboutAccount({ partnerId, customerId }: Company, accountId: string): AuditSubject {
  return { partnerId, customerId, targetId: accountId };
}

export async function addAccount(tx: Sql, account: NewAccount): Promise<string> {
  const id = await insertAccount(tx, account);
  if (!id) throw loginIdTaken();
  return id;
}

/** Adds a new company's first owner, under the name and address of its contact. */
export async function addFirstOwner(
  tx: Sql,
  company: Owner,
  { contactName: name, contactEmail: email }: { contactName: string; contactEmail: string },
  account: Pick<NewAccount, 'loginId' | 'passwordHash' | 'createdAt'>,
): Promise<void> {
  const role = company.customerId ? 'customer' : 'partner';
  await addAccount(tx, { ...account, ...company, role, duty: 'owner', name, email });
}

/** Checks a password against the operator's rule and hashes it. Hashing is slow, so call it before the transaction. */
export async function hashNewPassword(
  { settings }: Services,
  password: string,
  field = 'password',
): Promise<string> {
  const fault = passwordFault(password, settings);
  if (fault) throw invalidField(field, fault);
  return hashPassword(password);
}

/** Changes an account's login ID or password. A new password ends its reset links, other sessions and other browsers. */
export async function changeCredentials(
  context: Context & { tokenHash?: Buffer },
  tx: Sql,
  accountId: string,
  { loginId, passwordHash }: { loginId?: string; passwordHash?: string },
): Promise<void> {
  if (loginId && !(await updateLoginId(tx, accountId, loginId))) throw loginIdTaken();
  if (!passwordHash) return;
  await updatePassword(tx, accountId, passwordHash);
  await deleteResetLinks(tx, accountId);
  await deleteSessionsOf(tx, accountId, context.tokenHash);
  await forgetBrowsersOf(tx, accountId, context.tokenHash);
}

export async function checkLoginId(
  context: StaffContext,
  { loginId, exceptAccountId }: { loginId: string; exceptAccountId?: string },
): Promise<{ isTaken: boolean }> {
  return { isTaken: await context.transaction((tx) => isLoginIdTaken(tx, loginId, exceptAccountId)) };
}
