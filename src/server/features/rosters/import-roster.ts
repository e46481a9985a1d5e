import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Problem } from '../../../contract/problems.ts';
import type { RosterOutcome, rosterCalls } from '../../../contract/rosters.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { drawLoginIds } from '../../../domain/examinees/login-ids.ts';
import { type Field, hasAny, withChanges } from '../../../domain/fields/field.ts';
import { fieldRole } from '../../../domain/rosters/columns.ts';
import {
  bringsPerson,
  detailFields,
  isWritten,
  type RosterPlan,
  type RosterSeat,
  type Step,
} from '../../../domain/rosters/plan.ts';
import { planRoster } from '../../../domain/rosters/plan-roster.ts';
import { type RosterReading, unreadable } from '../../../domain/rosters/reading.ts';
import { describeSeat } from '../../../domain/rosters/seats.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Query } from '../../platform/http/route.ts';
import type { Upload } from '../../platform/http/upload.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { changesReport } from '../examinees/edit.ts';
import { noExtraTime, notSignedIn } from '../examinees/holders.ts';
import { refuseClosedOut, revokeAccess } from '../examinees/links.ts';
import { updateSeats } from '../examinees/queries.ts';
import { listFields } from '../fields/queries.ts';
import { lockFields } from '../fields/values.ts';
import { storeFile } from '../files/operations.ts';
import { recordReplacedPeople } from '../journal/queries.ts';
import { countWithdrawals } from '../quotas/enforcement.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { findTest, type TestRow, updateTest } from '../tests/queries.ts';
import { describeStep, refusal, summarise } from './outcome.ts';
import {
  insertUpload,
  listRosterSeats,
  lockRosterSeats,
  setNeedsLinkFirst,
  type WrittenSeat,
  writeDetails,
} from './queries.ts';

const seatIdsOf = (steps: Step[]): string[] => steps.map(({ seat }) => seat.id);

/** Whether the step takes something back, which the journal then records. */
function isWithdrawal({ seat, action, changes, revokesAccess }: Step): boolean {
  if (action === 'add') return revokesAccess;
  if (action === 'replace' || revokesAccess || 'loginId' in changes) return true;
  return (seat.email !== null && 'email' in changes) || Object.values(changes).includes(null);
}

/** Writes a roster's steps. `seats` must be all the test's seats, locked by the caller. */
async function applySteps(tx: Sql, steps: Step[], seats: RosterSeat[], now: Date): Promise<void> {
  const usedIds = new Set([
    ...seats.map((seat) => seat.loginId),
    ...steps.flatMap(({ changes }) => changes.loginId ?? []),
  ]);
  const redrawn = steps.filter(({ changes }) => changes.loginId === null);
  const newIds = drawLoginIds(redrawn.length, randomInt, usedIds);
  const details = steps.map(({ seat, changes, fieldChanges }) => {
    const { loginId = seat.loginId } = changes;
    const fields = withChanges(seat.fields, fieldChanges);
    return { ...seat, ...changes, fields, loginId: loginId ?? newIds.pop() } as WrittenSeat;
  });

  await revokeAccess(tx, seatIdsOf(steps.filter((step) => step.revokesAccess)));
  const replaced = steps.filter((step) => step.action === 'replace');
  await recordReplacedPeople(tx, seatIdsOf(replaced));
  const vacated = steps.filter(
    ({ action, stakes }) => action === 'replace' || (action === 'add' && stakes.length > 0),
  );
  await updateSeats(tx, seatIdsOf(vacated), { ...notSignedIn, ...noExtraTime, heldSince: now });
  await writeDetails(tx, details);
  for (const needsLinkFirst of [true, false]) {
    const chosen = steps.filter((step) => step.needsLinkFirst === needsLinkFirst);
    await setNeedsLinkFirst(tx, seatIdsOf(chosen), needsLinkFirst);
  }
}

type Options = Query<typeof rosterCalls.importRoster>;

interface RosterImport extends Options {
  test: TestRow;
  /** The customer's fields as they were when the file was read. */
  customerFields: Field[];
  reading: RosterReading;
  includesStarted: boolean;
  today: string;
}

function planOrRefuse(request: RosterImport, seats: RosterSeat[]): RosterPlan {
  const plan = planRoster(request.reading, seats, request);
  // Verdicts and memos are entered after a test is closed out, but nobody joins it.
  if (plan.steps.some(bringsPerson)) refuseClosedOut(request.test);
  if (plan.errors.length > 0) throw refusal('roster_invalid', request.reading, plan);
  return plan;
}

function whatToConfirm({ row, seat, changes }: Step): string {
  const voided = 'loginId' in changes ? `ID「${seat.loginId}」は使えなくなります。` : '';
  return `${describeSeat(seat)}を「${row.name ?? row.loginId ?? row.email}」に変えるには、確認が必要です。${voided}`;
}

function requireConfirmation(
  { reading, confirmRenames }: RosterImport,
  { steps, warnings }: RosterPlan,
): void {
  const column = reading.columns.find(({ field }) => field === 'name')?.column ?? null;
  const errors = steps
    .filter(({ stakes }) => stakes.length > 0)
    .map((step) => ({ row: step.row.row, column, message: whatToConfirm(step) }));
  if (errors.length > 0 && !confirmRenames)
    throw refusal('roster_unconfirmed', reading, { errors, warnings });
}

async function preview(context: StaffContext, request: RosterImport): Promise<RosterOutcome> {
  const { test, reading } = request;
  // A preview is logged even if it fails, because its errors also name the people in the seats.
  const seats = await context.transaction(async (tx) => {
    await context.audit(tx, { ...aboutTest(test), event: 'roster.previewed', seatIds: 'wholeTest' });
    return listRosterSeats(tx, test.id);
  });
  const plan = planOrRefuse(request, seats);
  const changes = plan.steps.filter(({ action }) => action !== 'unchanged').map(describeStep);
  return { ...summarise(reading, plan, optionsOf(test).requiresLink), changes };
}

/** Imports the roster. It plans again under the seats' locks, so that nobody starts between planning and writing. */
async function commit(
  context: StaffContext,
  tx: Sql,
  request: RosterImport,
  fileId: string,
): Promise<RosterOutcome> {
  const { reading, mode, includesStarted, requireLinks, customerFields } = request;
  if (!isDeepStrictEqual(await lockFields(tx, request.test.customerId), customerFields))
    throw new Problem('roster_outdated');
  // The test is read again, because it may have been closed out while the file was read.
  const test = await lockLiveTest(tx, request.test.id);
  const startsRequiringLinks = requireLinks && !optionsOf(test).requiresLink;
  if (startsRequiringLinks) await updateTest(tx, test.id, { options: { requiresLink: true } });
  await lockRosterSeats(tx, test.id);
  const seats = await listRosterSeats(tx, test.id);
  const plan = planOrRefuse({ ...request, test }, seats);
  const summary = summarise(reading, plan, optionsOf(test).requiresLink || requireLinks);
  if (request.fingerprint && request.fingerprint !== summary.fingerprint)
    throw new Problem('roster_outdated');
  requireConfirmation(request, plan);

  const written = plan.steps.filter(isWritten);
  const skipped = plan.steps.filter(({ action }) => action === 'started' || action === 'present');
  const withdrawnCount = written.filter(isWithdrawal).length;
  await countWithdrawals(context, tx, test, withdrawnCount, () =>
    applySteps(tx, written, seats, context.now()),
  );
  const reprinted = written.filter(({ changes }) => changesReport(changes));
  await context.events.raise(tx, 'reportsChanged', { testId: test.id, seatIds: seatIdsOf(reprinted) });
  const fields: string[] = detailFields.filter((field) => written.some(({ changes }) => field in changes));
  const refilled = written.filter(({ fieldChanges }) => hasAny(fieldChanges));
  if (refilled.length > 0) {
    const keys = [...new Set(refilled.flatMap(({ fieldChanges }) => Object.keys(fieldChanges)))];
    const values = { seatIds: seatIdsOf(refilled), keys };
    await context.events.raise(tx, 'summariesChanged', { customerId: test.customerId, values });
    fields.push('fields');
  }
  if (startsRequiringLinks) fields.push('requiresLink');
  if (summary.claimableCount > 0) fields.push('admitById');

  const counts = {
    rowCount: reading.rows.length,
    changedCount: written.length,
    skippedCount: skipped.length,
  };
  const fieldKeys = customerFields
    .map(({ key }) => key)
    .filter((key) => reading.columns.some(({ field }) => field === fieldRole(key)));
  const upload = {
    ...aboutTest(test),
    ...counts,
    fileId,
    fieldKeys,
    mode,
    includesStarted,
    createdAt: context.now(),
  };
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
  const { test, customerFields } = await context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    return { test, customerFields: await listFields(tx, test.customerId) };
  });
  const today = tokyoDate(context.now());
  const ignoreNumbers = options.mode === 'add';
  const input = {
    bytes,
    today,
    ignoreNumbers,
    choices: options.columns,
    fields: customerFields,
    proposesFields: options.dryRun,
  };
  const inTime = await readInTime(context.threads, 'readRoster', input);
  const reading = inTime ?? unreadable({ row: null, column: null, message: tooSlowToRead });
  const includesStarted = options.csvUploadType === '2';
  const request = { ...options, test, customerFields, reading, includesStarted, today };
  // A file with errors is never stored, and its preview refuses it with all of them.
  if (options.dryRun || reading.errors.length > 0) return preview(context, request);

  const { partnerId, customerId } = test;
  const file = { partnerId, customerId, purpose: 'roster', name, contentType: 'application/octet-stream' };
  return storeFile(context, { ...file, content: bytes }, (tx, fileId) =>
    commit(context, tx, request, fileId),
  );
}
