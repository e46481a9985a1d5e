import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { AccountSort } from '../../../contract/company-accounts.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { duties } from '../../../domain/access/abilities.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { lockByName, passesConstraint } from '../../platform/database/transaction.ts';
import { orNotFound } from '../../platform/record-checks.ts';

export type NewAccount = Insertable<Tables['accounts']> & { passwordHash: string };

/** Returns the new id, or undefined when any account in the system has that login ID. */
export async function insertAccount(
  tx: Sql,
  { passwordHash, ...account }: NewAccount,
): Promise<string | undefined> {
  const inserted = await tx
    .insertInto('accounts')
    .values(account)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted)
    await tx.insertInto('passwords').values({ accountId: inserted.id, hash: passwordHash }).execute();
  return inserted?.id;
}

/** The company of an account. A customer has both ids, a partner one, and the admins none. */
export interface Company {
  partnerId: string | null;
  customerId: string | null;
}

/** The company that the admins belong to. */
export const operator: Company = { partnerId: null, customerId: null };

function accountsOf(tx: Sql, { partnerId, customerId }: Company) {
  return tx
    .selectFrom('accounts')
    .where('accounts.partnerId', partnerId ? '=' : 'is', partnerId)
    .where('accounts.customerId', customerId ? '=' : 'is', customerId)
    .where('removedAt', 'is', null)
    .orderBy('position');
}

/** The account made with the company. It can be neither removed nor demoted. */
export async function firstOwnerOf(
  tx: Sql,
  company: Company,
): Promise<Pick<Account, 'id' | 'loginId' | 'name'>> {
  return orNotFound(
    await accountsOf(tx, company).select(['id', 'loginId', 'name']).limit(1).executeTakeFirst(),
  );
}

export async function isLoginIdTaken(tx: Sql, loginId: string, exceptAccountId?: string): Promise<boolean> {
  const { isTaken } = await tx
    .selectNoFrom(sql<boolean>`login_id_is_taken(${loginId}, ${exceptAccountId ?? null})`.as('isTaken'))
    .executeTakeFirstOrThrow();
  return isTaken;
}

/** False when another account has that login ID. */
export function updateLoginId(tx: Sql, accountId: string, loginId: string): Promise<boolean> {
  return passesConstraint(tx, 'accounts_login_id', () =>
    tx
      .updateTable('accounts')
      .set((eb) => ({ loginId, version: eb('version', '+', 1) }))
      .where('id', '=', accountId)
      .where('loginId', '<>', loginId)
      .execute(),
  );
}

export async function updatePassword(tx: Sql, accountId: string, hash: string): Promise<void> {
  await tx.updateTable('passwords').set({ hash }).where('accountId', '=', accountId).execute();
}

export async function deletePassword(tx: Sql, accountId: string): Promise<void> {
  await tx.deleteFrom('passwords').where('accountId', '=', accountId).execute();
}

/** Lists the admins, oldest first. */
export function listAdmins(db: Sql): Promise<{ id: string; loginId: string }[]> {
  return accountsOf(db, operator).select(['id', 'loginId']).execute();
}

/** Locks and lists the admins, so that two changes at once cannot pass a limit on their number. */
export async function lockAdmins(tx: Sql): Promise<{ id: string }[]> {
  await lockByName(tx, 'the admins');
  return listAdmins(tx);
}

export type Account = Selectable<Tables['accounts']>;

export function lockAccount(tx: Sql, id: string): Promise<Account | undefined> {
  return tx
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .where('removedAt', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export async function updateAccountRow(
  tx: Sql,
  id: string,
  changes: Updateable<Tables['accounts']>,
): Promise<void> {
  await tx
    .updateTable('accounts')
    .set(changes)
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

const orders = {
  position: sql`position`,
  name: nameOrder('name'),
  loginId: nameOrder('loginId'),
  email: nameOrder('email'),
  duty: sql`array_position(${duties}::text[], duty)`,
  hasSecondFactor: sql`confirmed_at is not null`,
};

export function pageAccounts(
  tx: Sql,
  company: Company,
  view: Paging & Sort<AccountSort>,
): Promise<Page<Account & { hasSecondFactor: boolean; assignedCount: number }>> {
  const accounts = accountsOf(tx, company)
    .leftJoin('secondFactors', 'secondFactors.accountId', 'accounts.id')
    .selectAll('accounts')
    .select([
      orders.hasSecondFactor.$castTo<boolean>().as('hasSecondFactor'),
      sql<number>`(select count(*) from test_viewers where account_id = accounts.id)`.as('assignedCount'),
    ])
    .clearOrderBy()
    .orderBy(sortedBy(view, orders))
    .orderBy('position');
  return readPage(accounts, view);
}

export function findCompanyOf(tx: Sql, accountId: string): Promise<Company> {
  return tx
    .selectFrom('accounts')
    .select(['partnerId', 'customerId'])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
}

export async function insertResetLink(tx: Sql, link: Insertable<Tables['passwordResets']>): Promise<void> {
  await tx.insertInto('passwordResets').values(link).execute();
}

function liveLinks(db: Sql, now: Date) {
  return db.selectFrom('passwordResets').select('accountId').where('expiresAt', '>', now);
}

export async function countResetLinks(tx: Sql, accountId: string, now: Date): Promise<number> {
  return (await liveLinks(tx, now).where('accountId', '=', accountId).execute()).length;
}

export async function isResetLinkLive(db: Sql, tokenHash: Buffer, now: Date): Promise<boolean> {
  const link = await liveLinks(db, now).where('tokenHash', '=', tokenHash).executeTakeFirst();
  return link !== undefined;
}

/** Deletes a live reset link and returns its account. Of two requests with one token, only one succeeds. */
export function takeResetLink(
  tx: Sql,
  tokenHash: Buffer,
  now: Date,
): Promise<{ accountId: string } | undefined> {
  return tx
    .deleteFrom('passwordResets')
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', now)
    .returning('accountId')
    .executeTakeFirst();
}

export async function deleteResetLinks(tx: Sql, accountId: string): Promise<void> {
  await tx.deleteFrom('passwordResets').where('accountId', '=', accountId).execute();
}

export async function deleteExpiredResetLinks(db: Sql, now: Date): Promise<void> {
  await db.deleteFrom('passwordResets').where('expiresAt', '<=', now).execute();
}
