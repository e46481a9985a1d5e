import type { Reply } from '../../../contract/call.ts';
import type { Examinee, examineeCalls, Result } from '../../../contract/examinees.ts';
import { buildProfile } from '../../../domain/scoring/build-profile.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { requireSeat, toAsOf } from '../examinees/holders.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts } from '../tests/parts.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { type ExamineeRecord, loadRecords, toExaminee, toListed } from './records.ts';

type Calls = typeof examineeCalls;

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
    const [examinee] = await toListed(tx, context, test, [record]);
    await context.audit(tx, { ...aboutTest(test), seatIds: [id] });
    return {
      ...orNotFound(examinee),
      testId: test.id,
      asOf: toAsOf(record.seat.heldSince),
      results,
      questionnaireAnswers: record.seat.questionnaireAnswers,
    };
  });
}
