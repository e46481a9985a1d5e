import { impossibleBirthDate, isPossibleBirthDate } from '../examinees/person.ts';
import { formatDate } from '../time/tokyo.ts';
import { createIssueLog, type IssueLog } from './issues.ts';
import { withSignInRule } from './own-ids.ts';
import { bringsPerson, type RosterMode, type RosterPlan, type RosterSeat, type Step } from './plan.ts';
import { planAdd } from './plan-add.ts';
import { planUpdate } from './plan-update.ts';
import type { RosterIssue, RosterReading } from './reading.ts';
import { describeSeat, indexSeats } from './seats.ts';

/** An ID may move to another seat only if its own seat gives it up. */
function checkIds(steps: Step[], seats: RosterSeat[], log: IssueLog): void {
  const moved = new Set(steps.filter(({ changes }) => 'loginId' in changes).map(({ seat }) => seat));
  const keepers = indexSeats(seats.filter((seat) => !moved.has(seat)));

  for (const { row, changes } of steps) {
    if (!changes.loginId) continue;
    const keeper = keepers.byId(changes.loginId);
    const similar = keepers.byIdWithoutZeros(changes.loginId);
    if (keeper) {
      const message = `「${changes.loginId}」は${describeSeat(keeper)}が使っています。並べ替えで行がずれていないか確かめ、別の人であれば別のIDにしてください。`;
      log.refuse(row, 'loginId', message);
    } else if (similar) {
      const message = `「${changes.loginId}」は、${describeSeat(similar)}のID「${similar.loginId}」と先頭の 0 だけが違います。表計算ソフトが 0 を落としていないか確かめてください。`;
      log.warn(row, 'loginId', message);
    }
  }
}

function checkBirthDates(steps: Step[], today: string, log: IssueLog): void {
  for (const { row, changes } of steps) {
    if (!changes.birthDate || isPossibleBirthDate(changes.birthDate, today)) continue;
    log.refuse(row, 'birthDate', `${formatDate(changes.birthDate)} と読みました。${impossibleBirthDate}`);
  }
}

function warnOfRevokedLinks(steps: Step[], log: IssueLog): void {
  for (const { row, seat } of steps.filter((step) => step.revokesAccess && !bringsPerson(step))) {
    const message = `${describeSeat(seat)}のメールアドレスが変わるため、個別リンクは無効になります。新しいアドレスに案内し直してください。`;
    log.warn(row, 'email', message);
  }
}

function inRowOrder(...issues: RosterIssue[][]): RosterIssue[] {
  return issues.flat().sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

interface PlanOptions {
  mode: RosterMode;
  includesStarted: boolean;
  /** The owner's choice that own IDs without birth dates sign in all the same. */
  admitById: boolean;
  today: string;
}

/** What a reading would do to a test's seats, which come in the order of their numbers. */
export function planRoster(
  reading: RosterReading,
  seats: RosterSeat[],
  { mode, includesStarted, admitById, today }: PlanOptions,
): RosterPlan {
  const log = createIssueLog(reading);
  // Rows with errors are left out, because a faulty cell reads as blank and would lead to false messages.
  const faulty = new Set(reading.errors.map(({ row }) => row));
  const rows = reading.rows.filter(({ row }) => !faulty.has(row));

  const planned = mode === 'add' ? planAdd(rows, seats, log) : planUpdate(rows, seats, includesStarted, log);
  const steps = planned.map((step) => withSignInRule(step, admitById));
  warnOfRevokedLinks(steps, log);
  checkIds(steps, seats, log);
  checkBirthDates(steps, today, log);
  return {
    steps,
    errors: inRowOrder(reading.errors, log.errors),
    warnings: inRowOrder(reading.warnings, log.warnings),
  };
}
