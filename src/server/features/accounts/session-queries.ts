import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { ExamineeSignInSort, StaffSignIn, StaffSignInSort } from '../../../contract/sign-in-status.ts';
import { type Role, roles } from '../../../domain/access/abilities.ts';
import { idleCutOff } from '../../../domain/access/limits.ts';
import { type SeatStatus, seatStatuses } from '../../../domain/examinees/status.ts';
import { contains } from '../../platform/database/conditions.ts';
import { nameOrder, personOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export async function insertSession(tx: Sql, session: Insertable<Tables['staffSessions']>): Promise<void> {
  await tx.insertInto('staffSessions').values(session).execute();
}

export async function touchSession(db: Sql, tokenHash: Buffer, lastSeenAt: Date): Promise<void> {
  await db.updateTable('staffSessions').set({ lastSeenAt }).where('tokenHash', '=', tokenHash).execute();
}

export async function deleteSession(tx: Sql, tokenHash: Buffer): Promise<void> {
  await tx.deleteFrom('staffSessions').where('tokenHash', '=', tokenHash).execute();
}

export function deleteSessionById(tx: Sql, id: string): Promise<{ accountId: string } | undefined> {
  return tx.deleteFrom('staffSessions').where('id', '=', id).returning('accountId').executeTakeFirst();
}

export async function deleteSessionsOf(tx: Sql, accountId: string, exceptTokenHash?: Buffer): Promise<void> {
  await tx
    .deleteFrom('staffSessions')
    .where('accountId', '=', accountId)
    .where('id', 'is distinct from', sql<string>`staff_session_id(${exceptTokenHash ?? null})`)
    .execute();
}

export async function deleteSessionsOfCustomer(tx: Sql, customerId: string): Promise<void> {
  const accounts = tx.selectFrom('accounts').select('id').where('customerId', '=', customerId);
  await tx.deleteFrom('staffSessions').where('accountId', 'in', accounts).execute();
}

export async function deleteExpiredSessions(db: Sql, now: Date): Promise<void> {
  await db
    .deleteFrom('staffSessions')
    .where((eb) => eb.or([eb('expiresAt', '<=', now), eb('lastSeenAt', '<=', idleCutOff(now))]))
    .execute();
}

type StaffRow = Omit<StaffSignIn, 'since' | 'lastSeenAt'> & { since: Date; lastSeenAt: Date };

const staffOrders = {
  lastSeenAt: sql.ref('staffSessions.lastSeenAt'),
  createdAt: sql.ref('staffSessions.createdAt'),
  name: nameOrder('accounts.name'),
  loginId: nameOrder('accounts.loginId'),
  role: sql`array_position(${roles}::text[], accounts.role)`,
  companyName: sql`search_key(coalesce(customers.name, partners.name, '')) collate "C"`,
};

export function pageStaffSignIns(
  tx: Sql,
  { search, role, ...view }: Paging & Sort<StaffSignInSort> & { search: string; role?: Role },
  { now, tokenHash }: { now: Date; tokenHash: Buffer },
): Promise<Page<StaffRow>> {
  const signIns = tx
    .selectFrom('staffSessions')
    .innerJoin('accounts', 'accounts.id', 'staffSessions.accountId')
    .leftJoin('partners', 'partners.id', 'accounts.partnerId')
    .leftJoin('customers', 'customers.id', 'accounts.customerId')
    .select((eb) => [
      'staffSessions.id',
      'accounts.loginId',
      'accounts.name',
      'accounts.role',
      eb.fn.coalesce('customers.name', 'partners.name').as('companyName'),
      'staffSessions.createdAt as since',
      'staffSessions.lastSeenAt',
      'staffSessions.address',
      sql<boolean>`staff_sessions.id is not distinct from staff_session_id(${tokenHash})`.as('isCurrent'),
    ])
    .where('staffSessions.expiresAt', '>', now)
    .where('staffSessions.lastSeenAt', '>', idleCutOff(now))
    .where(contains(search, 'accounts.loginId', 'accounts.name', 'customers.name', 'partners.name'))
    .where((eb) => eb.and({ 'accounts.role': role }))
    .orderBy(sortedBy(view, staffOrders))
    .orderBy('staffSessions.id');
  return readPage(signIns, view);
}

type Seat = Selectable<Tables['seats']>;

interface ExamineeRow extends Pick<Seat, 'id' | 'loginId' | 'name' | 'kana' | 'typedName' | 'status'> {
  testId: string;
  testName: string;
  customerId: string;
  customerName: string;
  since: Date;
}

const examineeOrders = {
  createdAt: sql.ref('examSessions.createdAt'),
  loginId: sql`seats.login_key collate "C"`,
  name: personOrder,
  testName: nameOrder('tests.name'),
  customerName: nameOrder('customers.name'),
  status: sql`array_position(${seatStatuses}::text[], seats.status)`,
};

export function pageExamineeSignIns(
  tx: Sql,
  { search, status, ...view }: Paging & Sort<ExamineeSignInSort> & { search: string; status?: SeatStatus },
  now: Date,
): Promise<Page<ExamineeRow>> {
  const signIns = tx
    .selectFrom('examSessions')
    .innerJoin('seats', 'seats.id', 'examSessions.seatId')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .innerJoin('customers', 'customers.id', 'seats.customerId')
    .select(['seats.id', 'seats.loginId', 'seats.status', 'seats.testId', 'seats.customerId'])
    .select(['seats.name', 'seats.kana', 'seats.typedName'])
    .select([
      sql<string>`listed_name(tests)`.as('testName'),
      'customers.name as customerName',
      'examSessions.createdAt as since',
    ])
    .where('examSessions.replacedAt', 'is', null)
    .where('examSessions.expiresAt', '>', now)
    .where('tests.isVisible', '=', true)
    .where(contains(search, 'seats.loginId', 'seats.nameKeys', 'tests.name', 'customers.name'))
    .where((eb) => eb.and({ 'seats.status': status }))
    .orderBy(sql`${sortedBy(view, examineeOrders)} nulls last`)
    .orderBy('seats.id');
  return readPage(signIns, view);
}
