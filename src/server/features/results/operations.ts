import type { Reply } from '../../../contract/call.ts';
import type { Examinee, examineeCalls, ListedExaminee, Result } from '../../../contract/examinees.ts';
import { invalidField } from '../../../contract/problems.ts';
import { buildProfile } from '../../../domain/scoring/build-profile.ts';
import { measuresOf, plainSorts } from '../../../domain/scoring/measures.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { readAsOf, requireSeat, toAsOf } from '../examinees/holders.ts';
import { listSeatsById } from '../examinees/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { type Ordering, pageSeatIds, plainSortKeys } from './list-queries.ts';
import { type ExamineeRecord, loadRecords, seatsPerTransaction, toExaminee, toListed } from './records.ts';
import { exactScore } from './score-expressions.ts';
import { readSummary } from './summary.ts';

type Calls = typeof examineeCalls;
type ListQuery = Query<Calls['listExaminees']>;

function resultsOf(record: ExamineeRecord): Result[] {
  const results: Result[] = [];
  for (const { part, sitting, result } of record.parts) {
    if (!sitting?.endedAt || !result) continue;
    results.push({
      code: part.pack.code,
      answers: sitting.answers,
      raw: result.raw,
      scores: result.scores,
      consistency: result.consistency,
      isPaper: sitting.isPaper,
      isTimedOut: sitting.endReason === 'timedOut',
      startedAt: toTokyoIso(sitting.startedAt),
      endedAt: toTokyoIso(sitting.endedAt),
      profile: buildProfile(part.pack, result, part),
    });
  }
  return results;
}

/** Reads one examinee with every result. The caller logs the access. */
export async function readExaminee(
  tx: Sql,
  id: string,
): Promise<{ test: StoredTest; record: ExamineeRecord; examinee: Examinee; results: Result[] }> {
  const seat = await requireSeat(tx, id);
  const test = orNotFound(await findTest(tx, seat.testId));
  const records = await loadRecords(tx, await loadParts(tx, test.id), [seat]);
  const record = orNotFound(records[0]);
  return { test, record, examinee: toExaminee(record), results: resultsOf(record) };
}

export function getExaminee(context: StaffContext, id: string): Promise<Reply<Calls['getExaminee']>> {
  return context.transaction(async (tx) => {
    const { test, record, results } = await readExaminee(tx, id);
    const [examinee] = await toListed(tx, context, [test], [record]);
    await context.audit(tx, { ...aboutTest(test), seatIds: [id] });
    return {
      ...orNotFound(examinee),
      testId: test.id,
      asOf: toAsOf(record.seat.heldSince),
      summary: await readSummary(tx, record),
      results,
      questionnaireAnswers: record.seat.questionnaireAnswers,
    };
  });
}

function orderingOf(parts: Part[], { sort, order }: ListQuery): Ordering {
  const plain = plainSorts.find((known) => known === sort);
  if (plain) return { by: plainSortKeys[plain], direction: order ?? 'asc' };

  const measures = parts.flatMap(measuresOf);
  const measure = measures.find(({ key }) => key === sort);
  if (measure) return { by: exactScore(measure, parts), direction: order ?? 'desc' };
  const known = [...plainSorts, ...measures.map(({ key }) => key)];
  throw invalidField('sort', `sort は ${known.join('、')} のいずれかで指定してください。`);
}

export async function listExaminees(
  context: StaffContext,
  testId: string,
  query: ListQuery,
): Promise<Reply<Calls['listExaminees']>> {
  const { test, parts, asOf, page } = await context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    const parts = await loadParts(tx, testId);
    const asOf = await readAsOf(tx, testId);
    const page = await pageSeatIds(tx, testId, query, orderingOf(parts, query));
    await context.audit(tx, { ...aboutTest(test), seatIds: page.items });
    return { test, parts, asOf, page };
  });

  const items: ListedExaminee[] = [];
  for (let start = 0; start < page.items.length; start += seatsPerTransaction) {
    await context.transaction(async (tx) => {
      const ids = page.items.slice(start, start + seatsPerTransaction);
      const seats = await listSeatsById(tx, ids);
      seats.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
      // A test that was deleted meanwhile must not look like a short list.
      if (seats.length < ids.length) orNotFound(await findTest(tx, testId));
      items.push(...(await toListed(tx, context, [test], await loadRecords(tx, parts, seats))));
    });
  }
  return { ...page, asOf, items };
}

export function listMeasures(context: StaffContext, testId: string): Promise<Reply<Calls['listMeasures']>> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    const parts = await loadParts(tx, testId);
    return {
      measures: parts.flatMap((part) => measuresOf(part).map((each) => ({ ...each, code: part.pack.code }))),
    };
  });
}
