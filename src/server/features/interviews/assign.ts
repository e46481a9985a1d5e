import type { Reply } from '../../../contract/call.ts';
import type { interviewCalls } from '../../../contract/interviews.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { maxInterviewsAtOnce } from '../../../domain/interviews/schedule.ts';
import { type Meeting, shareOut } from '../../../domain/interviews/share-out.ts';
import { formatCount } from '../../../domain/japanese/counts.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { auditByTest } from '../examinees/audit-by-test.ts';
import { requireSameHolders } from '../examinees/holders.ts';
import { countWithdrawals } from '../quotas/enforcement.ts';
import { lockAccountsFor } from './interviewer-queries.ts';
import { requestNotices } from './notices.ts';
import {
  type Appointment,
  countExisting,
  type HeldSeat,
  listMeetingsOn,
  lockCustomerSeats,
  lockSchedule,
  upsertInterviews,
} from './queries.ts';
import { ensureScales } from './scales.ts';

type Assign = typeof interviewCalls.assignInterviews;

const unique = (ids: string[]): string[] => [...new Set(ids)];

/** Checks that these interviewers and people are the customer's, and keeps them so until the transaction ends. */
export async function lockParticipants(
  tx: Sql,
  customer: { id: string; partnerId: string },
  accountIds: string[],
  seatIds: string[],
): Promise<HeldSeat[]> {
  const accounts = await lockAccountsFor(tx, customer, accountIds);
  const seats = await lockCustomerSeats(tx, customer.id, unique(seatIds));
  if (accounts.length < accountIds.length || seats.length < unique(seatIds).length)
    throw new Problem('not_found');
  if (accounts.some(({ duty }) => duty === 'setup')) {
    throw invalidField('accountId', '設定担当は面接官にできません。閲覧者かオーナーを選んでください。');
  }
  return seats;
}

/** Stores interviews of one customer, all or none. No two of them may have the same person, interviewer and day. */
export async function storeAppointments(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  appointments: Appointment[],
  { asOf, skipsMail }: Pick<Body<Assign>, 'asOf' | 'skipsMail'>,
): Promise<Reply<Assign>> {
  const customer = orNotFound(await findCustomer(tx, customerId));
  await lockSchedule(tx, customerId);
  const accountIds = unique(appointments.map(({ accountId }) => accountId));
  const seatIds = appointments.map(({ seatId }) => seatId);
  const seats = await lockParticipants(tx, customer, accountIds, seatIds);
  requireSameHolders(seats, asOf);

  await ensureScales(tx, customer);
  const existingCount = await countExisting(tx, appointments);
  const addedCount = appointments.length - existingCount;
  const store = (): Promise<void> => upsertInterviews(tx, appointments);
  // An interview's removal will be journaled. It is counted here, so that no limit ever stands in the way of a removal.
  if (addedCount > 0)
    await countWithdrawals(context, tx, { partnerId: customer.partnerId, customerId }, addedCount, store);
  else await store();
  if (!skipsMail) await requestNotices(context, tx, customer, accountIds);
  const people = seats.map((seat) => ({ ...seat, seatId: seat.id }));
  await auditByTest(context, tx, people, { targetId: accountIds.length === 1 ? accountIds[0] : undefined });
  return { addedCount, existingCount };
}

export function assignInterviews(
  context: StaffContext,
  customerId: string,
  { accountId, otherAccountIds, panelSize, examineeIds, date, time, ...options }: Body<Assign>,
): Promise<Reply<Assign>> {
  const accountIds = unique([accountId, ...otherAccountIds]);
  const seatIds = unique(examineeIds);
  if ((panelSize ?? accountIds.length) * seatIds.length > maxInterviewsAtOnce) {
    const message = `一度に登録できる面接は${formatCount(maxInterviewsAtOnce)}件までです。受検者か面接官を分けて登録してください。`;
    throw invalidField('examineeIds', message);
  }

  return context.transaction(async (tx) => {
    function store(meetings: Meeting[], storing = options): Promise<Reply<Assign>> {
      const appointments = meetings.map((meeting) => ({ ...meeting, date, time }));
      return storeAppointments(context, tx, customerId, appointments, storing);
    }
    if (panelSize === undefined) {
      return store(accountIds.flatMap((id) => seatIds.map((seatId) => ({ seatId, accountId: id }))));
    }

    const customer = orNotFound(await findCustomer(tx, customerId));
    await lockSchedule(tx, customerId);
    // Everyone who was named is checked, even those who get no new interview.
    await lockParticipants(tx, customer, accountIds, seatIds);
    const existing = await listMeetingsOn(tx, customerId, date);
    const added = shareOut(seatIds, accountIds, panelSize, existing);
    const { addedCount } = await store(added, { ...options, skipsMail: true });
    // Those with nobody new may not have been mailed their earlier people.
    if (!options.skipsMail) await requestNotices(context, tx, customer, accountIds);
    const chosen = new Set(seatIds);
    return { addedCount, existingCount: existing.filter(({ seatId }) => chosen.has(seatId)).length };
  });
}
