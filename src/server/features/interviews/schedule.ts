import type { Reply } from '../../../contract/call.ts';
import type { interviewCalls } from '../../../contract/interviews.ts';
import { Problem } from '../../../contract/problems.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body, Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { auditByTest } from '../examinees/audit-by-test.ts';
import { listNamedSeats } from '../examinees/search-queries.ts';
import { countWithdrawals } from '../quotas/enforcement.ts';
import { lockParticipants } from './assign.ts';
import { type Interview, listDays, listInterviewersOn, pageInterviews, readToday } from './list-queries.ts';
import { requestNotices } from './notices.ts';
import {
  countExisting,
  deleteInterviews,
  endInterviews,
  listInterviewsById,
  lockSchedule,
  reschedule,
  upsertInterviews,
} from './queries.ts';

type Calls = typeof interviewCalls;
type Move = Body<Calls['moveInterviews']>;

export function getInterviewDays(
  context: StaffContext,
  customerId: string,
  asked: string | undefined,
): Promise<Reply<Calls['getInterviewDays']>> {
  return context.transaction(async (tx) => {
    orNotFound(await findCustomer(tx, customerId));
    const today = await readToday(tx);
    const days = await listDays(tx, customerId);
    const date = asked ?? (days.find((day) => day.date >= today) ?? days.at(-1))?.date ?? today;
    return { today, date, days, interviewers: await listInterviewersOn(tx, customerId, date) };
  });
}

export function listInterviews(
  context: StaffContext,
  customerId: string,
  query: Query<Calls['listInterviews']>,
): Promise<Reply<Calls['listInterviews']>> {
  return context.transaction(async (tx) => {
    const { partnerId } = orNotFound(await findCustomer(tx, customerId));
    const { items, total } = await pageInterviews(tx, customerId, query);
    const seatIds = [...new Set(items.map(({ seatId }) => seatId))];
    const seats = new Map((await listNamedSeats(tx, seatIds)).map((seat) => [seat.id, seat]));
    await context.audit(tx, { partnerId, customerId, seatIds });

    const listed = items.flatMap((interview) => {
      const seat = seats.get(interview.seatId);
      if (!seat) return [];
      const state = { isRated: interview.ratedAt !== null, isEnded: interview.endedAt !== null };
      return { ...seat, ...shownNames(seat), ...interview, ...state, examineeId: seat.id };
    });
    return { items: listed, total };
  });
}

const interviewersOf = (interviews: Interview[]): string[] => interviews.map(({ accountId }) => accountId);

/** Gives interviews to another interviewer. The earlier one's draft does not pass on. */
async function handOver(
  tx: Sql,
  interviews: Interview[],
  accountId: string,
  { date, time }: Move,
): Promise<void> {
  if (interviews.some(({ ratedAt }) => ratedAt)) throw new Problem('interview_rated');
  const appointments = interviews.map((interview) => ({
    seatId: interview.seatId,
    accountId,
    date: date ?? interview.date,
    time: time === undefined ? interview.time : time,
  }));
  const meetings = new Set(appointments.map((each) => `${each.seatId} ${each.date}`));
  if (meetings.size < appointments.length || (await countExisting(tx, appointments)) > 0) {
    throw new Problem('interview_exists');
  }
  await deleteInterviews(
    tx,
    interviews.map(({ id }) => id),
  );
  await upsertInterviews(tx, appointments);
}

export function moveInterviews(context: StaffContext, customerId: string, move: Move): Promise<void> {
  const { interviewIds, skipsMail, ...changes } = move;
  const { accountId, date, time } = changes;

  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, customerId));
    await lockSchedule(tx, customerId);
    const seatIds = (await listInterviewsById(tx, customerId, interviewIds)).map(({ seatId }) => seatId);
    await lockParticipants(tx, customer, accountId ? [accountId] : [], seatIds);
    // They are read again under their own lock, because one may have been rated or deleted meanwhile.
    const interviews = await listInterviewsById(tx, customerId, interviewIds, { lock: true });
    if (interviews.length < new Set(interviewIds).size) throw new Problem('not_found');

    const handed = interviews.filter((interview) => accountId && interview.accountId !== accountId);
    const keptIds = interviews.filter((interview) => !handed.includes(interview)).map(({ id }) => id);
    await countWithdrawals(
      context,
      tx,
      { partnerId: customer.partnerId, customerId },
      interviews.length,
      async () => {
        if ((date || time !== undefined) && !(await reschedule(tx, keptIds, { date, time }))) {
          throw new Problem('interview_exists');
        }
        if (accountId) await handOver(tx, handed, accountId, move);
      },
    );
    const affected = [...interviewersOf(interviews), ...(accountId ? [accountId] : [])];
    if (!skipsMail) await requestNotices(context, tx, customer, affected);
    await auditByTest(context, tx, interviews, { targetId: accountId, fields: Object.keys(changes) });
  });
}

/** An interview that is gone already is passed over, so that a repeat succeeds. */
export function removeInterviews(
  context: StaffContext,
  customerId: string,
  { interviewIds, deletesRatings, skipsMail }: Body<Calls['removeInterviews']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const customer = orNotFound(await findCustomer(tx, customerId));
    await lockSchedule(tx, customerId);
    const interviews = await listInterviewsById(tx, customerId, interviewIds, { lock: true });
    if (interviews.length === 0) return;
    const ids = interviews.map(({ id }) => id);
    if (deletesRatings) await deleteInterviews(tx, ids);
    else await endInterviews(tx, ids, context.now());
    if (!skipsMail) await requestNotices(context, tx, customer, interviewersOf(interviews));
    await auditByTest(context, tx, interviews, { fields: deletesRatings ? ['rating'] : [] });
  });
}
