import type { Reply } from '../../../contract/call.ts';
import type { InterviewSheet, OwnInterview, ratingCalls } from '../../../contract/interview-ratings.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { guideOf } from '../../../domain/interviews/guide.ts';
import { blankForm, isSameForm } from '../../../domain/interviews/rating-form.ts';
import { reachDays } from '../../../domain/interviews/schedule.ts';
import type { Summary } from '../../../domain/summary/summary.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { auditByTest } from '../examinees/audit-by-test.ts';
import { listNamedSeats } from '../examinees/search-queries.ts';
import { loadRecords } from '../results/records.ts';
import { readSummary, toPartResult } from '../results/summary.ts';
import { loadParts } from '../tests/parts.ts';
import {
  findOpenInterview,
  type Interview,
  listOwnDays,
  pageOpenInterviews,
  readToday,
} from './list-queries.ts';
import { listDrafts, listRatings } from './rating-queries.ts';
import { toRating } from './ratings.ts';
import { listScales } from './scale-queries.ts';

// What an interviewer reads: their own days, and one interview's sheet.

type ListOwn = typeof ratingCalls.listOwnInterviews;

async function presentOwn(tx: Sql, interviews: Interview[]): Promise<OwnInterview[]> {
  const ids = interviews.map(({ id }) => id);
  const drafts = await listDrafts(tx, ids);
  const ratings = await listRatings(tx, ids);
  const seats = await listNamedSeats(
    tx,
    interviews.map(({ seatId }) => seatId),
  );

  const summaries = new Map<string, Summary>();
  for (const testId of new Set(seats.map((seat) => seat.testId))) {
    const own = seats.filter((seat) => seat.testId === testId);
    for (const record of await loadRecords(tx, await loadParts(tx, testId), own)) {
      summaries.set(record.seat.id, await readSummary(tx, record));
    }
  }

  return interviews.flatMap((interview) => {
    const seat = seats.find(({ id }) => id === interview.seatId);
    const summary = summaries.get(interview.seatId);
    if (!seat || !summary) return [];
    const draft = drafts.find(({ interviewId }) => interviewId === interview.id);
    const rating = ratings.find(({ interviewId }) => interviewId === interview.id);
    return {
      ...seat,
      ...shownNames(seat),
      ...interview,
      examineeId: seat.id,
      headline: summary.portrait[0] ?? null,
      checks: summary.checks.map(({ title }) => title),
      overall: rating?.overall ?? null,
      hasDraft: !isSameForm(draft ?? blankForm, rating ?? blankForm),
    };
  });
}

export function listOwnInterviews(context: StaffContext, query: Query<ListOwn>): Promise<Reply<ListOwn>> {
  const { accountId, partnerId, customerId } = context.actor;

  return context.transaction(async (tx) => {
    const today = await readToday(tx);
    const date = query.date ?? today;
    const days = await listOwnDays(tx, accountId, addDays(today, -reachDays));
    const { items, total } = await pageOpenInterviews(tx, date, query);
    await context.audit(tx, { partnerId, customerId, seatIds: items.map(({ seatId }) => seatId) });
    return {
      today,
      date,
      days: days.map((day) => ({ ...day, isOpen: day.date <= addDays(today, reachDays) })),
      items: await presentOwn(tx, items),
      total,
    };
  });
}

export function getInterview(context: StaffContext, id: string): Promise<InterviewSheet> {
  return context.transaction(async (tx) => {
    const interview = orNotFound(await findOpenInterview(tx, id));
    const seat = orNotFound((await listNamedSeats(tx, [interview.seatId]))[0]);
    const [record] = await loadRecords(tx, await loadParts(tx, seat.testId), [seat]);
    const scored = orNotFound(record).parts.flatMap((each) => {
      const result = toPartResult(each);
      return result ? { part: each.part, result } : [];
    });
    const [form = { ...blankForm, version: 0 }] = await listDrafts(tx, [id]);
    const [rating] = await listRatings(tx, [id]);
    const ratedKeys = Object.keys({ ...form.ratings, ...rating?.ratings });
    const scales = await listScales(tx, interview.customerId);
    await auditByTest(context, tx, [interview], { targetId: id });

    return {
      ...seat,
      ...shownNames(seat),
      ...interview,
      examineeId: seat.id,
      openUntil: addDays(interview.date, reachDays),
      guide: guideOf(scored),
      scales: scales.filter(({ key, isRetired }) => !isRetired || ratedKeys.includes(key)),
      form,
      rating: rating ? toRating(rating) : null,
    };
  });
}
