import { Problem } from '../../../contract/problems.ts';
import type { RosterOutcome, rosterCalls } from '../../../contract/rosters.ts';
import { detailFields, isWritten, type RosterPlan, type RosterSeat } from '../../../domain/rosters/plan.ts';
import { planRoster } from '../../../domain/rosters/plan-roster.ts';
import type { RosterReading } from '../../../domain/rosters/reading.ts';
import { describeSeat } from '../../../domain/rosters/seats.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import type { Query } from '../../platform/http/route.ts';
import type { Upload } from '../../platform/http/upload.ts';
import { storeFile } from '../files/operations.ts';
import { countWithdrawals } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest, type StoredTest, updateTest } from '../tests/queries.ts';
import { applySteps, isWithdrawal, seatIdsOf } from './apply-steps.ts';
import { describeStep, refusal, summarise } from './outcome.ts';
import { insertUpload } from './queries.ts';
import { readInThread } from './read-in-thread.ts';
import { listRosterSeats } from './seat-queries.ts';

type Options = Query<typeof rosterCalls.importRoster>;

interface Order extends Options {
  test: StoredTest;
  reading: RosterReading;
  includesStarted: boolean;
  today: string;
}

function planOrRefuse(order: Order, seats: RosterSeat[]): RosterPlan {
  const plan = planRoster(order.reading, seats, order);
  if (plan.errors.length > 0) throw refusal('roster_invalid', order.reading, plan);
  return plan;
}

function requireConfirmation({ reading, confirmRenames }: Order, { steps, warnings }: RosterPlan): void {
  const errors = steps
    .filter(({ stakes }) => stakes.length > 0)
    .map(({ row, seat }) => ({
      row: row.row,
      column: reading.columns.find(({ field }) => field === 'name')?.column ?? null,
      message: `${describeSeat(seat)}を「${row.name ?? row.loginId ?? row.email}」に変えるには、確認が必要です。`,
    }));
  if (errors.length > 0 && !confirmRenames)
    throw refusal('roster_unconfirmed', reading, { errors, warnings });
}

async function preview(context: StaffContext, order: Order): Promise<RosterOutcome> {
  const { test, reading } = order;
  // Logged whatever comes of it, since errors name the people in the seats too.
  const seats = await context.transaction(async (tx) => {
    await context.audit(tx, { ...aboutTest(test), event: 'roster.previewed', seatIds: 'wholeTest' });
    return listRosterSeats(tx, test.id);
  });
  const plan = planOrRefuse(order, seats);
  const changes = plan.steps.filter(({ action }) => action !== 'unchanged').map(describeStep);
  return { ...summarise(reading, plan, test.requiresLink), changes };
}

/** Plans under the seats' locks, so that nobody can start between the judging of a row and its writing. */
async function commit(context: StaffContext, tx: Sql, order: Order, fileId: string): Promise<RosterOutcome> {
  const { test, reading, mode, includesStarted, requireLinks } = order;
  const startsRequiringLinks = requireLinks && !test.requiresLink;
  // The test before its seats, in the order that an edit of the test locks them.
  if (startsRequiringLinks) await updateTest(tx, test.id, { requiresLink: true });
  const seats = await listRosterSeats(tx, test.id, { lock: true });
  const plan = planOrRefuse(order, seats);
  const summary = summarise(reading, plan, test.requiresLink || requireLinks);
  if (order.fingerprint && order.fingerprint !== summary.fingerprint) throw new Problem('roster_outdated');
  requireConfirmation(order, plan);

  const written = plan.steps.filter(isWritten);
  const skipped = plan.steps.filter(({ action }) => action === 'started' || action === 'present');
  const withdrawnCount = written.filter(isWithdrawal).length;
  await countWithdrawals(context, tx, test, withdrawnCount, () => applySteps(tx, written, seats));
  const fields: string[] = detailFields.filter((field) => written.some(({ changes }) => field in changes));
  if (startsRequiringLinks) fields.push('requiresLink');

  const counts = {
    rowCount: reading.rows.length,
    changedCount: written.length,
    skippedCount: skipped.length,
  };
  const upload = { ...aboutTest(test), ...counts, fileId, mode, includesStarted, createdAt: context.now() };
  await insertUpload(tx, upload, seatIdsOf(plan.steps));
  await context.audit(tx, { ...aboutTest(test), seatIds: seatIdsOf(written), targetId: fileId, fields });
  return { ...summary, changes: skipped.map(describeStep) };
}

export async function importRoster(
  context: StaffContext,
  testId: string,
  options: Options,
  { name, bytes }: Upload,
): Promise<RosterOutcome> {
  const test = found(await context.transaction((tx) => findTest(tx, testId)));
  const reading = await readInThread(context, bytes, options.mode);
  const includesStarted = options.csvUploadType === '2';
  const order = { ...options, test, reading, includesStarted, today: tokyoDate(context.now()) };
  // A file with errors is never stored, and its preview refuses it with all of them.
  if (options.dryRun || reading.errors.length > 0) return preview(context, order);

  const { partnerId, customerId } = test;
  const file = { partnerId, customerId, purpose: 'roster', name, contentType: 'application/octet-stream' };
  return storeFile(context, { ...file, content: bytes }, (tx, fileId) => commit(context, tx, order, fileId));
}
