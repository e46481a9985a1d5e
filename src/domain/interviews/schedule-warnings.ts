import { formatCount } from '../japanese/counts.ts';
import { formatDate } from '../time/tokyo.ts';
import type { Match } from './match-schedule.ts';
import type { ScheduleIssue, ScheduleRow } from './schedule.ts';
import type { Meeting } from './share-out.ts';

// What a table of interviews may mean, but more likely is a mistake.

export function pastDayWarnings(rows: ScheduleRow[], today: string): ScheduleIssue[] {
  const past = rows.filter(({ date }) => date && date < today);
  if (!past[0]) return [];
  const message = `面接日を過ぎた行が ${formatCount(past.length)} 行あります。年と日付が正しいか確かめてください。`;
  return [{ row: past[0].row, column: null, message }];
}

/** A table only adds. So after a corrected one, the interviews that it was meant to replace would stay open unnoticed. */
export function unlistedWarnings(
  matches: Match<{ id: string }, { id: string }>[],
  stored: (Meeting & { date: string })[],
  interviewers: { id: string; name: string }[],
): ScheduleIssue[] {
  const listed = new Set(matches.map((each) => [each.candidate.id, each.interviewer.id, each.date].join()));
  const rowOf = new Map(matches.toReversed().map(({ candidate, row }) => [candidate.id, row]));
  const unlisted = stored.flatMap((interview) => {
    const { seatId, accountId, date } = interview;
    const row = rowOf.get(seatId);
    return row === undefined || listed.has([seatId, accountId, date].join()) ? [] : { ...interview, row };
  });
  const [first] = unlisted.sort((a, b) => a.row - b.row);
  if (!first) return [];

  const interviewer = interviewers.find(({ id }) => id === first.accountId);
  const example = [formatDate(first.date), interviewer?.name].filter(Boolean).join('、');
  const message = `予定表の受検者には、予定表にない面接がほかに ${formatCount(unlisted.length)} 件あります（この行の方は ${example}）。取り込んでも消えません。不要なものは、「面接」の一覧で割り当てを解除してください。`;
  return [{ row: first.row, column: null, message }];
}
