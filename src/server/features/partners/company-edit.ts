import { invalidField } from '../../../contract/problems.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { changeCredentials } from '../accounts/operations.ts';
import { deleteResetLinks, firstOwnerOf, lockAccount, updateAccountRow } from '../accounts/queries.ts';
import { liftLockOut } from '../accounts/throttle.ts';
import { type NamedCompany, requireOwner } from '../companies/owners.ts';

// The steps that editing a partner and editing a customer share.

interface Credentials {
  loginId?: string;
  expectedLoginId?: string;
  passwordHash?: string;
}

interface Contact {
  contactName: string;
  contactEmail: string;
}

/** Changes the first owner's login ID or password, and returns the names of the fields that changed. */
export async function changeOwnerCredentials(
  context: StaffContext,
  tx: Sql,
  company: Owner,
  credentials: Credentials,
): Promise<string[]> {
  const owner = await firstOwnerOf(tx, company);
  const { actor } = context;
  // The owner's colleagues may not set this password, because they would mistake the field for their own.
  const isColleague = actor.partnerId === company.partnerId && actor.customerId === company.customerId;
  if (credentials.passwordHash && isColleague && actor.accountId !== owner.id) {
    throw invalidField(
      'password',
      'このパスワードは代表アカウントのものです。ご自身のパスワードは「アカウント設定」で、代表のパスワードは「アカウント管理」で変更してください。',
    );
  }
  requireUnchanged(owner.loginId, credentials.expectedLoginId);
  const loginId = credentials.loginId === owner.loginId ? undefined : credentials.loginId;
  const changed = [...(loginId ? ['loginId'] : []), ...(credentials.passwordHash ? ['password'] : [])];
  if (changed.length > 0) await changeCredentials(context, tx, owner.id, { ...credentials, loginId });
  return changed;
}

/** Unlocks the first owner's account. Call it after the edit has committed. */
export async function liftOwnersLockOut(context: StaffContext, company: NamedCompany): Promise<void> {
  const owner = await context.transaction(async (tx) => firstOwnerOf(tx, await requireOwner(tx, company)));
  await liftLockOut(context, owner.id);
}

/**
 * Passes a new contact's name and address on to the first owner's account, unless it was given its own.
 * Otherwise a former contact would still get reset links, and their successor would be logged under their name.
 */
export async function followContact(tx: Sql, company: Owner, from: Contact, to: Contact): Promise<void> {
  const { id, name, email } = orNotFound(await lockAccount(tx, (await firstOwnerOf(tx, company)).id));
  const movesEmail = email === from.contactEmail && to.contactEmail !== email;
  // The name also goes with the address, since whoever reads that inbox holds the account.
  const movesName = to.contactName !== from.contactName && (name === from.contactName || movesEmail);
  if (movesName) await updateAccountRow(tx, id, { name: to.contactName });
  if (!movesEmail) return;
  await updateAccountRow(tx, id, { email: to.contactEmail });
  await deleteResetLinks(tx, id);
}
