import { createHash } from 'node:crypto';
import { Problem } from '../../../contract/problems.ts';
import type { RosterChange, RosterOutcome } from '../../../contract/rosters.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { fieldValue } from '../../../domain/fields/field.ts';
import { fieldRole } from '../../../domain/rosters/columns.ts';
import { hasGuessableId } from '../../../domain/rosters/own-ids.ts';
import {
  detailFields,
  isWritten,
  type RosterPlan,
  rosterActions,
  type Step,
} from '../../../domain/rosters/plan.ts';
import type { RosterReading } from '../../../domain/rosters/reading.ts';

export function refusal(
  code: 'roster_invalid' | 'roster_unconfirmed',
  reading: RosterReading,
  { errors, warnings }: Omit<RosterPlan, 'steps'>,
): Problem {
  return new Problem(code, {
    ...reading,
    warnings,
    errors: errors.map((error) => ({ ...error, field: 'file' })),
  });
}

export function describeStep(step: Step): RosterChange {
  const { row, seat, action, changes, fieldChanges, stakes, revokesAccess } = step;
  const shown = seat.typedName ? { ...seat, ...shownNames(seat) } : seat;
  const details = detailFields
    .filter((field) => field in changes)
    .map((field) => ({ field, from: shown[field], to: changes[field] ?? null }));
  const values = Object.entries(fieldChanges).map(([key, to]) => ({
    field: fieldRole(key),
    from: fieldValue(seat.fields, key),
    to,
  }));
  return {
    row: row.row,
    number: seat.number,
    name: shown.name ?? row.name,
    action,
    fields: [...details, ...values],
    stakes,
    revokesLink: revokesAccess && seat.hasLink,
    opensToId: seat.needsLinkFirst && hasGuessableId(step) && !step.needsLinkFirst,
  };
}

/** The fingerprint covers only what would be written, so that other people's progress does not outdate a preview. */
function fingerprintOf(steps: Step[]): string {
  const writes = steps
    .filter(isWritten)
    .map(({ seat, action, changes, fieldChanges, stakes, needsLinkFirst }) => [
      seat.id,
      seat.version,
      seat.status === 'notStarted',
      seat.birthDate,
      seat.typedName,
      seat.hasLink,
      action,
      changes,
      fieldChanges,
      stakes,
      needsLinkFirst,
    ]);
  return createHash('sha256').update(JSON.stringify(writes)).digest('base64url');
}

/** What staff must know before they invite these people. */
function noticesAbout(linkOnlyCount: number, claimableCount: number): string[] {
  const notices: string[] = [];
  if (linkOnlyCount > 0) {
    notices.push(
      `${linkOnlyCount}名は名簿の受検者IDがあり、生年月日がないため、個別リンクでだけログインできます。メールか、個別リンクのQRコードで案内してください。`,
    );
  }
  if (claimableCount > 0) {
    notices.push(
      `${claimableCount}名は生年月日がないまま、受検者IDでログインできます。IDを知っている人や推測した人は、誰でもその人として受検できます。`,
    );
  }
  return notices;
}

export function summarise(
  reading: RosterReading,
  { steps, warnings }: RosterPlan,
  requiresLink: boolean,
): Omit<RosterOutcome, 'changes'> {
  const counts = Object.fromEntries(
    rosterActions.map((action) => [action, steps.filter((step) => step.action === action).length]),
  ) as RosterOutcome['counts'];
  const guessable = requiresLink ? [] : steps.filter(hasGuessableId);
  const linkOnlyCount = guessable.filter((step) => step.needsLinkFirst).length;
  const claimableCount = guessable.length - linkOnlyCount;
  const notices = noticesAbout(linkOnlyCount, claimableCount);
  return {
    ...reading,
    warnings: [...notices.map((message) => ({ row: null, column: null, message })), ...warnings],
    counts,
    linkOnlyCount,
    claimableCount,
    fingerprint: fingerprintOf(steps),
  };
}
