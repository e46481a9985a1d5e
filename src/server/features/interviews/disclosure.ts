import { Problem } from '../../../contract/problems.ts';
import type { DisclosedInterview } from '../../../documents/privacy/personal-data.ts';
import { blankForm, isSameForm, type RatingForm } from '../../../domain/interviews/rating-form.ts';
import { overallScale, type ScaleWording } from '../../../domain/interviews/scales.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import { awaitsOwnRating, listDrafts, listSeatInterviews, listSeatRatings } from './rating-queries.ts';
import { listScales, type StoredScale } from './scale-queries.ts';

type Entry = DisclosedInterview['entries'][number];

function entriesOf(prefix: string, { overall, ratings, note }: RatingForm, scales: StoredScale[]): Entry[] {
  const level = ({ name, levels }: ScaleWording, given: number | null | undefined): Entry[] =>
    given ? [{ label: prefix + name, text: `${given}：${levels[given - 1]}` }] : [];
  return [
    ...level(overallScale, overall),
    ...scales.flatMap((scale) => level(scale, ratings[scale.key])),
    ...(note ? [{ label: `${prefix}面接メモ`, text: note }] : []),
  ];
}

/**
 * Everything that is held of a person's interviews, drafts included. An owner who has yet to rate the person is
 * refused, because the file would either show the colleagues' ratings or be incomplete.
 */
export async function discloseInterviews(
  context: StaffContext,
  seat: { id: string; testId: string; customerId: string },
): Promise<DisclosedInterview[]> {
  const { interviews, ratings, scales } = await context.transaction(async (tx) => {
    const interviews = await listSeatInterviews(tx, seat.id);
    const hasColleague = interviews.some(({ accountId }) => accountId !== context.actor.accountId);
    if (hasColleague && (await awaitsOwnRating(tx, seat.id))) throw new Problem('own_rating_first');
    return {
      interviews,
      ratings: await listSeatRatings(tx, seat),
      scales: await listScales(tx, seat.customerId),
    };
  });
  const drafts = await listDrafts(
    system(context).sql,
    interviews.map(({ id }) => id),
  );

  return interviews.map(({ id, date, time, interviewerName }) => {
    const rating = ratings.find(({ interviewId }) => interviewId === id);
    const draft = drafts.find(({ interviewId }) => interviewId === id) ?? blankForm;
    const submitted = rating ?? blankForm;
    const entries = [
      ...entriesOf('', submitted, scales),
      ...entriesOf('変更前：', { ...blankForm, ...rating?.independent }, scales),
      ...(isSameForm(draft, submitted) ? [] : entriesOf('下書き：', draft, scales)),
    ];
    return { date, time, interviewerName, entries };
  });
}
