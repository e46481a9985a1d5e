import { shownNames } from '../../../domain/examinees/person.ts';
import { type PartResult, staffView } from '../../../domain/reports/part-view.ts';
import { jobMeasures } from '../../../domain/scoring/job-measure.ts';
import type { Measure } from '../../../domain/scoring/measures.ts';
import { type Summary, summarize } from '../../../domain/summary/summary.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Part } from '../tests/parts.ts';
import { listJobProfiles } from '../weights/queries.ts';
import type { ExamineeRecord } from './records.ts';

// What a person's summary is made of. Their page and report 23 both read it from here.

/** A part's result as summaries and reports take it, or null until the part has ended with a score. */
export function toPartResult({ part, sitting, result }: ExamineeRecord['parts'][number]): PartResult | null {
  if (!sitting?.endedAt || !result) return null;
  const { raw, scores, consistency, ranking, flags } = result;
  return {
    code: part.pack.code,
    score: { raw, scores, consistency, ranking, flags },
    norm: part.norm,
    answers: sitting.answers,
    draw: sitting.variants ?? [],
    seconds: sitting.isPaper
      ? null
      : Math.round((sitting.endedAt.getTime() - sitting.startedAt.getTime()) / 1000),
    isTimedOut: sitting.endReason === 'timedOut',
    testedOn: tokyoDate(sitting.startedAt),
  };
}

/** The fits to the customer's job profiles that a test of these parts can give. */
export async function readJobs(tx: Sql, customerId: string, parts: Part[]): Promise<Measure[]> {
  return jobMeasures(await listJobProfiles(tx, customerId), parts);
}

export async function readSummary(tx: Sql, record: ExamineeRecord): Promise<Summary> {
  const parts = record.parts.map(({ part }) => part);
  const views = record.parts.flatMap((each) => {
    const result = toPartResult(each);
    return result ? staffView(each.part, result) : [];
  });
  return summarize(views, {
    packs: parts.map(({ pack }) => pack),
    jobs: await readJobs(tx, record.seat.customerId, parts),
    mismatchedName: shownNames(record.seat).mismatchedName,
  });
}
