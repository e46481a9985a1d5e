import { type PaperOutcome, paperCalls } from '../../../contract/paper.ts';
import { inGroups } from '../../../domain/arrays.ts';
import { choiceCountsOf } from '../../../domain/instruments/questions.ts';
import type { PaperFault } from '../../../domain/paper/check-rows.ts';
import type { PaperEntry } from '../../../domain/paper/plan-sittings.ts';
import { tokyoInstant } from '../../../domain/time/tokyo.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { changesReport } from '../examinees/edit.ts';
import { findSeat, lockSeats, updateSeat } from '../examinees/queries.ts';
import { endSitting } from '../sittings/end-sitting.ts';
import { insertSitting } from '../sittings/queries.ts';
import { startSeat } from '../sittings/start-seat.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, lockTest } from '../tests/queries.ts';
import { checkTest, type PaperImport, planRows, refuseIfAny } from './plan-import.ts';

/** A transaction stores only this many people, because an examinee's save may have to wait for it. */
const peoplePerWrite = 10;

function loggingWith(context: StaffContext, added: AuditSubject): StaffContext {
  return { ...context, audit: (tx, subject) => context.audit(tx, { ...subject, ...added }) };
}

async function storeEntry(
  context: StaffContext,
  tx: Sql,
  { test, part, testedOn, parts }: PaperImport & { parts: Part[] },
  { answers, draw, details, seat: { id, sitting: stored } }: PaperEntry,
): Promise<void> {
  const fields = Object.keys(details);
  if (fields.length > 0) await updateSeat(tx, id, details);
  if (changesReport(details))
    await context.events.raise(tx, 'reportsChanged', { testId: test.id, seatIds: [id] });
  if (stored) return context.audit(tx, { ...aboutTest(test), seatIds: [id], fields });

  const day = tokyoInstant(testedOn, '00:00');
  const seat = orNotFound(await findSeat(tx, id));
  await startSeat(context, tx, { ...seat, options: test.options }, day);
  const sitting = await insertSitting(tx, {
    ...aboutTest(test),
    seatId: id,
    partId: part.id,
    isPaper: true,
    choiceCounts: choiceCountsOf(part.pack, draw),
    variants: draw,
    answers,
    startedAt: day,
  });
  const ending = { seat, sitting, parts, reason: 'finished', endedAt: day } as const;
  await endSitting(loggingWith(context, { fields }), tx, ending);
}

/** Checks the rows again under the locks, so that nobody can start in between. Stores nothing if it finds faults. */
async function storeGroup(
  context: StaffContext,
  tx: Sql,
  paper: PaperImport,
  group: PaperEntry[],
): Promise<PaperFault[]> {
  const { test, testedOn } = paper;
  // Each person may take the partner's quota and then its stock, so two imports could each hold one of them.
  await lockByName(tx, `paper imports of ${test.partnerId}`);
  await lockTest(tx, test.id);
  checkTest(orNotFound(await findTest(tx, test.id)), testedOn, context.now());
  const seatIds = group.map(({ seat }) => seat.id);
  await lockSeats(tx, seatIds);
  const { entries, faults } = await planRows(tx, paper, group);
  if (faults.length > 0) return faults;

  const parts = await loadParts(tx, test.id);
  for (const entry of entries) await storeEntry(context, tx, { ...paper, parts }, entry);
  return [];
}

/** Stores the entries in groups. Each transaction returns `outcome`, so that the last can store it for a retry. */
export async function storeAll(
  context: StaffContext,
  paper: PaperImport,
  entries: PaperEntry[],
  outcome: PaperOutcome,
): Promise<void> {
  // Naming the event explicitly leaves the idempotency key unused, so that only the last group uses it.
  const midway = loggingWith(context, { event: paperCalls.importPaperAnswers.audit });
  const groups = inGroups(entries, peoplePerWrite);
  for (const [index, group] of groups.entries()) {
    await system(context).transaction(async (tx) => {
      const faults = await storeGroup(group === groups.at(-1) ? context : midway, tx, paper, group);
      refuseIfAny(faults, index * peoplePerWrite);
      return outcome;
    });
  }
}
