import type { Scoring } from '../../../domain/statistics/group-measures.ts';
import { maxStudySize } from '../../../domain/statistics/limits.ts';
import type { ActorServices } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Part } from '../tests/parts.ts';
import { lastSeatNumber } from '../tests/seat-queries.ts';
import {
  type AnsweredPerson,
  listAnswers,
  listNamedScores,
  listScores,
  listScoresWithFields,
  type NamedPerson,
  type PersonWithFields,
  type ScoredPerson,
  type SeatRange,
} from './queries.ts';

const pageSize = 500;

type Source = Omit<SeatRange, 'first' | 'last'>;

export function scoringOf({ pack, norm, weights, scaleNames }: Part): Scoring {
  return { pack, norm, weights, scaleNames };
}

/** Reads each page in its own transaction, so that examinees' saves get the connection in between. */
async function* pagesOf<Row>(
  context: ActorServices,
  source: Source,
  read: (tx: Sql, range: SeatRange) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  const last = await context.transaction((tx) => lastSeatNumber(tx, source.testId));
  for (let first = 1; first <= last; first += pageSize) {
    yield await context.transaction((tx) => read(tx, { ...source, first, last: first + pageSize - 1 }));
  }
}

export function scorePages(context: ActorServices, { id, testId }: Part): AsyncGenerator<ScoredPerson[]> {
  return pagesOf(context, { partId: id, testId }, listScores);
}

export function scorePagesWithFields(
  context: ActorServices,
  { id, testId }: Part,
): AsyncGenerator<PersonWithFields[]> {
  return pagesOf(context, { partId: id, testId }, listScoresWithFields);
}

export function namedScorePages(context: ActorServices, { id, testId }: Part): AsyncGenerator<NamedPerson[]> {
  return pagesOf(context, { partId: id, testId }, listNamedScores);
}

export interface Tally {
  size: number;
  isCapped: boolean;
}

/** Yields the answers from several parts, up to the most that one study reads, and counts the people in `tally`. */
export async function* answerPages(
  context: ActorServices,
  sources: Source[],
  tally: Tally,
): AsyncGenerator<AnsweredPerson[]> {
  for (const source of sources) {
    for await (const page of pagesOf(context, source, listAnswers)) {
      const taken = page.slice(0, maxStudySize - tally.size);
      tally.size += taken.length;
      tally.isCapped = taken.length < page.length;
      yield taken;
      if (tally.isCapped) return;
    }
  }
}
