import type { ExamineeInterviews, Rating, ratingCalls } from '../../../contract/interview-ratings.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { isSameForm, type RatingForm } from '../../../domain/interviews/rating-form.ts';
import { reachDays } from '../../../domain/interviews/schedule.ts';
import { addDays } from '../../../domain/time/plain-date.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { auditByTest } from '../examinees/audit-by-test.ts';
import { requireSeat } from '../examinees/holders.ts';
import { type Interview, readToday } from './list-queries.ts';
import {
  awaitsOwnRating,
  listDrafts,
  listRatings,
  listSeatInterviews,
  listSeatRatings,
  lockOpenInterview,
  type StoredRating,
  upsertDraft,
  upsertRating,
} from './rating-queries.ts';
import { listScales } from './scale-queries.ts';

type Saved = RatingForm & { version: number };

export function toRating(rating: StoredRating): Rating {
  return { ...rating, submittedAt: toTokyoIso(rating.submittedAt) };
}

/** Stores the form and returns its new version. A form that is stored already succeeds, whatever version it names. */
async function saveForm(tx: Sql, interview: Interview, { version, ...form }: Saved): Promise<number> {
  const known = new Set((await listScales(tx, interview.customerId)).map(({ key }) => key));
  if (Object.keys(form.ratings).some((key) => !known.has(key))) {
    throw invalidField(
      'ratings',
      'この会社にない評価項目が含まれています。画面を更新して、もう一度お試しください。',
    );
  }
  const [stored] = await listDrafts(tx, [interview.id]);
  if (stored && isSameForm(stored, form)) return stored.version;
  if (version !== (stored?.version ?? 0)) throw new Problem('rating_outdated');
  await upsertDraft(tx, { interviewId: interview.id, ...form, version: version + 1 });
  return version + 1;
}

export function saveRatingDraft(
  context: StaffContext,
  id: string,
  form: Saved,
): Promise<{ version: number }> {
  return context.transaction(async (tx) => {
    const interview = orNotFound(await lockOpenInterview(tx, id));
    return { version: await saveForm(tx, interview, form) };
  });
}

export function submitRating(
  context: StaffContext,
  id: string,
  form: Body<typeof ratingCalls.submitRating>,
): Promise<{ version: number }> {
  return context.transaction(async (tx) => {
    const interview = orNotFound(await lockOpenInterview(tx, id));
    const version = await saveForm(tx, interview, form);
    const [earlier] = await listRatings(tx, [id]);
    if (!earlier || !isSameForm(earlier, form)) {
      const { partnerId, customerId, testId, seatId, accountId, date } = interview;
      const about = { interviewId: id, partnerId, customerId, testId, seatId, accountId, date };
      const { overall, ratings, note } = form;
      await upsertRating(tx, { ...about, overall, ratings, note, submittedAt: context.now() });
    }
    await auditByTest(context, tx, [interview], { targetId: id });
    return { version };
  });
}

export function listExamineeInterviews(context: StaffContext, seatId: string): Promise<ExamineeInterviews> {
  return context.transaction(async (tx) => {
    const seat = await requireSeat(tx, seatId);
    const today = await readToday(tx);
    const interviews = await listSeatInterviews(tx, seatId);
    const ratings = await listSeatRatings(tx, seat);
    await auditByTest(context, tx, [{ ...seat, seatId }], {});

    const items: ExamineeInterviews['items'] = interviews.map((interview) => {
      const { id, accountId, date, ratedAt, endedAt } = interview;
      const rating = ratings.find(({ interviewId }) => interviewId === id);
      const isOwn = accountId === context.actor.accountId;
      const isNear = date >= addDays(today, -reachDays) && date <= addDays(today, reachDays);
      const state = { isOwn, isOpen: isOwn && isNear && !endedAt, isRated: ratedAt !== null };
      return { ...interview, ...state, rating: rating ? toRating(rating) : null };
    });
    // A viewer reads a colleague's rating, and not the colleague's interview.
    for (const rating of ratings) {
      if (interviews.some(({ id }) => id === rating.interviewId)) continue;
      const state = { isOwn: false, isOpen: false, isRated: true };
      items.push({ ...rating, ...state, id: rating.interviewId, rating: toRating(rating) });
    }

    const ratedKeys = new Set(ratings.flatMap((rating) => Object.keys(rating.ratings)));
    return {
      awaitsOwnRating: await awaitsOwnRating(tx, seatId),
      scales: (await listScales(tx, seat.customerId)).filter(({ key }) => ratedKeys.has(key)),
      items: items.sort((a, b) => a.date.localeCompare(b.date)),
    };
  });
}
