import type { PaperOutcome, paperCalls } from '../../../contract/paper.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { choiceCountsOf } from '../../../domain/instruments/questions.ts';
import {
  type PaperColumns,
  type PaperPlan,
  type PaperRow,
  planSittings,
} from '../../../domain/paper/plan-sittings.ts';
import { flagLabels } from '../../../domain/scoring/flag-labels.ts';
import { scoreSitting } from '../../../domain/scoring/score-sitting.ts';
import { formatDate, tokyoDate, tokyoInstant } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { takeTurn } from '../../platform/database/locks.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import type { Query } from '../../platform/http/route.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { findSeat, lockSeats } from '../examinees/queries.ts';
import { endSitting } from '../sittings/end-sitting.ts';
import { insertSitting } from '../sittings/queries.ts';
import { startSeat } from '../sittings/start-seat.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, lockTest, type StoredTest } from '../tests/queries.ts';
import { findTestPart, type TestPart } from '../tests/test-part.ts';
import { listPaperSeats } from './queries.ts';

interface Order extends TestPart {
  table: { rows: PaperRow[]; columns: PaperColumns };
  testedOn: string;
}

function checkTest(test: StoredTest, testedOn: string, now: Date): void {
  if (test.closedOutAt) throw new Problem('paper_test_closed_out');
  const first = tokyoDate(test.startsAt);
  if (testedOn < first || testedOn > tokyoDate(now)) {
    throw invalidField(
      'testedOn',
      `実施日には、検査の開始日（${formatDate(first)}）から今日までの日付を入力してください。`,
    );
  }
}

async function readTable(
  { threads }: StaffContext,
  { pack }: Part,
  bytes: Uint8Array,
): Promise<Order['table']> {
  const reading = await readInTime(threads, 'readPaperAnswers', { pack, bytes });
  if (reading && 'rows' in reading) return reading;
  throw new Problem('paper_invalid', {
    faults: reading?.faults ?? [{ row: null, column: null, message: tooSlowToRead }],
  });
}

async function plan(tx: Sql, { test, part, table }: Order): Promise<PaperPlan> {
  return planSittings(part.pack, table, await listPaperSeats(tx, test.id, part.id));
}

function sound(planned: PaperPlan): PaperPlan {
  if (planned.faults.length > 0) throw new Problem('paper_invalid', { faults: planned.faults });
  return planned;
}

function outcomeOf({ pack, norm }: Part, { entries, skippedCount }: PaperPlan): PaperOutcome {
  const sittings = entries.map(({ row, seat: { number, loginId, name }, answers, draw }) => {
    const { flags } = scoreSitting(pack, answers, { norm, seconds: null, draw });
    const labelled = flags.map((code) => ({ code, label: flagLabels[code] }));
    return { row, number, loginId, name, answeredCount: Object.keys(answers).length, flags: labelled };
  });
  return { sittings, skippedCount };
}

/** Judges the rows again under the locks, so that nobody can start in between. Consent is left as it is. */
async function commit(context: StaffContext, tx: Sql, order: Order): Promise<PaperPlan> {
  const { test, part, testedOn } = order;
  // Each person may take the partner's quota and then its stock, so two imports could each hold one of them.
  await takeTurn(tx, `paper imports of ${test.partnerId}`);
  await lockTest(tx, test.id);
  checkTest(found(await findTest(tx, test.id)), testedOn, context.now());
  const seatIds = sound(await plan(tx, order)).entries.map(({ seat }) => seat.id);
  await lockSeats(tx, seatIds);
  const planned = sound(await plan(tx, order));

  const parts = await loadParts(tx, test.id);
  const day = tokyoInstant(testedOn, '00:00');
  for (const { answers, draw, ...entry } of planned.entries) {
    const seat = found(await findSeat(tx, entry.seat.id));
    await startSeat(context, tx, { ...seat, remainingNoticeCount: test.remainingNoticeCount }, day);
    const sitting = await insertSitting(tx, {
      ...aboutTest(test),
      seatId: seat.id,
      partId: part.id,
      isPaper: true,
      choiceCounts: choiceCountsOf(part.pack, draw),
      variants: draw,
      answers,
      startedAt: day,
    });
    await endSitting(context, tx, { seat, sitting, parts, reason: 'finished', endedAt: day });
  }
  return planned;
}

export async function importPaperAnswers(
  context: StaffContext,
  testId: string,
  { code, testedOn, dryRun }: Query<typeof paperCalls.importPaperAnswers>,
  bytes: Uint8Array,
): Promise<PaperOutcome> {
  // Read as the caller, which proves that the test is theirs. Only the table owner may write sittings.
  const { test, part } = await context.transaction((tx) => findTestPart(tx, testId, code));
  checkTest(test, testedOn, context.now());
  const order = { test, part, testedOn, table: await readTable(context, part, bytes) };

  const previewed = await context.transaction(async (tx) => {
    const planned = await plan(tx, order);
    // A refusal is logged like a preview, since its errors name the people in the seats.
    if (dryRun || planned.faults.length > 0) {
      await context.audit(tx, { ...aboutTest(test), event: 'paper.previewed', seatIds: 'wholeTest' });
    }
    return planned;
  });
  sound(previewed);
  if (dryRun) return outcomeOf(part, previewed);
  return system(context).transaction(async (tx) => outcomeOf(part, await commit(context, tx, order)));
}
