import type { ApiKey } from '../../../contract/api-keys.ts';
import type { Params, Reply } from '../../../contract/call.ts';
import type { AccountSort, companyAccountCalls, ListedAccount } from '../../../contract/company-accounts.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import type { Role } from '../../../domain/access/abilities.ts';
import { maxAdmins } from '../../../domain/access/limits.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { changedFields, orNotFound, requireVersion } from '../../platform/record-checks.ts';
import { revokeKeysMadeBy, toApiKey } from '../api-keys/operations.ts';
import { listLiveKeysMadeBy } from '../api-keys/queries.ts';
import { requireOwner } from '../companies/owners.ts';
import { aboutAccount, addAccount, changeCredentials, hashNewPassword } from './operations.ts';
import {
  type Account,
  type Company,
  deletePassword,
  deleteResetLinks,
  firstOwnerOf,
  lockAccount,
  lockAdmins,
  operator,
  pageAccounts,
  updateAccountRow,
} from './queries.ts';
import { deleteSecondFactor } from './second-factor-queries.ts';
import { deleteSessionsOf } from './session-queries.ts';
import { liftLockOut } from './throttle.ts';
import {
  deleteAssignment,
  deleteAssignments,
  findTestInReach,
  insertAssignment,
  pageViewerTests,
} from './viewer-queries.ts';

type Calls = typeof companyAccountCalls;

/** Whose accounts a call is about. */
type Holder = { role: 'admin' } | { role: Exclude<Role, 'admin'>; id: string };

async function companyOf(tx: Sql, holder: Holder): Promise<Company> {
  if (holder.role === 'admin') return operator;
  return requireOwner(tx, holder.role === 'partner' ? { partnerId: holder.id } : { customerId: holder.id });
}

export function listAccounts(
  context: StaffContext,
  holder: Holder,
  view: Paging & Sort<AccountSort>,
): Promise<Page<ListedAccount>> {
  return context.transaction(async (tx) => {
    const company = await companyOf(tx, holder);
    const firstOwner = holder.role === 'admin' ? undefined : await firstOwnerOf(tx, company);
    const { items, total } = await pageAccounts(tx, company, view);
    await context.audit(tx, company);
    return { items: items.map((item) => ({ ...item, isFirstOwner: item.id === firstOwner?.id })), total };
  });
}

export async function createAccount(
  context: StaffContext,
  holder: Holder,
  { password, ...person }: Body<Calls['addPartnerAccount']>,
): Promise<{ id: string }> {
  const passwordHash = await hashNewPassword(context, password);

  return context.transaction(async (tx) => {
    const { role } = holder;
    const company = await companyOf(tx, holder);
    if (role === 'admin' && (await lockAdmins(tx)).length >= maxAdmins) throw new Problem('too_many_admins');
    const id = await addAccount(tx, { ...person, ...company, role, passwordHash, createdAt: context.now() });
    await context.audit(tx, aboutAccount(company, id));
    return { id };
  });
}

/** Refuses to remove or demote the caller's own account, a company's first owner or the last admin. */
async function requireRemovable({ actor }: StaffContext, tx: Sql, account: Account): Promise<void> {
  if (account.id === actor.accountId) throw new Problem('own_account');
  if (account.role === 'admin') {
    if ((await lockAdmins(tx)).length === 1) throw new Problem('last_admin');
  } else if ((await firstOwnerOf(tx, account)).id === account.id) {
    throw new Problem('first_owner');
  }
}

export async function updateAccount(
  context: StaffContext,
  id: string,
  { password, version, revokesApiKeys, ...edit }: Body<Calls['updateAccount']>,
): Promise<void> {
  const passwordHash = password && (await hashNewPassword(context, password));

  await context.transaction(async (tx) => {
    const account = orNotFound(await lockAccount(tx, id));
    requireVersion(account, version);
    const changed = changedFields(account, edit);

    if (changed.includes('duty')) {
      if (account.role === 'admin') throw invalidField('duty', '管理者の権限は owner から変更できません。');
      await requireRemovable(context, tx, account);
      await deleteAssignments(tx, id);
    }
    // A link in the old inbox must not outlive the change.
    if (changed.includes('email')) await deleteResetLinks(tx, id);

    const { loginId, ...details } = edit;
    await updateAccountRow(tx, id, details);
    await changeCredentials(context, tx, id, { loginId, passwordHash });
    if (revokesApiKeys) await revokeKeysMadeBy(context, tx, id);
    if (password) changed.push('password');
    await context.audit(tx, { ...aboutAccount(account, id), fields: changed });
  });
  if (password) await liftLockOut(context, id);
}

export function listKeysMadeBy(context: StaffContext, accountId: string): Promise<{ items: ApiKey[] }> {
  return context.transaction(async (tx) => {
    orNotFound(await lockAccount(tx, accountId));
    return { items: (await listLiveKeysMadeBy(tx, accountId)).map(toApiKey) };
  });
}

/** Removes an account's every way to sign in. Its row and name stay, for the ledger and the audit log. */
export async function retireAccount(tx: Sql, id: string, now: Date): Promise<void> {
  await updateAccountRow(tx, id, { removedAt: now, email: '' });
  await deletePassword(tx, id);
  await deleteSecondFactor(tx, id);
  await deleteResetLinks(tx, id);
  await deleteSessionsOf(tx, id);
  await deleteAssignments(tx, id);
}

export function removeAccount(
  context: StaffContext,
  id: string,
  { revokesApiKeys }: Query<Calls['removeAccount']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const account = orNotFound(await lockAccount(tx, id));
    await requireRemovable(context, tx, account);

    await retireAccount(tx, id, context.now());
    if (revokesApiKeys) await revokeKeysMadeBy(context, tx, id);
    await context.audit(tx, aboutAccount(account, id));
  });
}

/** Turns off another account's second factor, and ends its sessions, since one may be on the lost phone. */
export async function clearSecondFactor(context: StaffContext, id: string): Promise<void> {
  await context.transaction(async (tx) => {
    const account = orNotFound(await lockAccount(tx, id));
    if (id === context.actor.accountId) throw new Problem('own_account');
    await deleteSecondFactor(tx, id);
    await deleteSessionsOf(tx, id);
    await context.audit(tx, aboutAccount(account, id));
  });
  await liftLockOut(context, id);
}

async function requireViewer(tx: Sql, id: string): Promise<Account> {
  const account = orNotFound(await lockAccount(tx, id));
  if (account.duty !== 'viewer') throw new Problem('not_a_viewer');
  return account;
}

export function listViewerTests(
  context: StaffContext,
  id: string,
  query: Query<Calls['listViewerTests']>,
): Promise<Reply<Calls['listViewerTests']>> {
  return context.transaction(async (tx) => {
    const viewer = await requireViewer(tx, id);
    const { items, total } = await pageViewerTests(tx, viewer, query);
    return {
      viewerName: viewer.name,
      items: items.map((test) => ({
        ...test,
        startsAt: toTokyoIso(test.startsAt),
        endsAt: toTokyoIso(test.endsAt),
      })),
      total,
    };
  });
}

export function setTestAssigned(
  context: StaffContext,
  { id, testId }: Params<Calls['assignTest']>,
  isAssigned: boolean,
): Promise<void> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTestInReach(tx, await requireViewer(tx, id), testId));
    if (isAssigned) await insertAssignment(tx, { ...test, accountId: id });
    else await deleteAssignment(tx, id, testId);
    await context.audit(tx, { ...test, targetId: id });
  });
}
