import { replacesAddress } from '../email.ts';
import { hasDrawnShape } from '../examinees/login-ids.ts';
import { shownNames } from '../examinees/person.ts';
import { actualChanges, hasAny } from '../fields/field.ts';
import { detailFields, type RosterAction, type RosterSeat, type Step } from './plan.ts';
import type { RosterRow } from './reading.ts';
import { holderStakes, isBlank, slipStakes, stakesOf } from './seats.ts';

/** Whether the seat's ID was drawn at random. Only such an ID is a secret, to be redrawn when it may have leaked. */
function hasDrawnId({ loginId, needsLinkFirst }: RosterSeat): boolean {
  return hasDrawnShape(loginId) && !needsLinkFirst;
}

/** Whether a row without an ID names a nameless seat, whose ID somebody else may hold and sit under that name. */
function namesAnonymousSeat(row: RosterRow, seat: RosterSeat): boolean {
  return !row.loginId && !seat.name && !seat.typedName && !seat.email && Boolean(row.name ?? row.email);
}

export function keep(row: RosterRow, seat: RosterSeat, action: RosterAction): Step {
  return {
    row,
    seat,
    action,
    changes: {},
    fieldChanges: {},
    stakes: [],
    revokesAccess: false,
    needsLinkFirst: seat.needsLinkFirst,
  };
}

/** A blank cell keeps the stored value. So does a name that the list took from the examinee's typing. */
export function amend(row: RosterRow, seat: RosterSeat): Step {
  const shown = seat.typedName ? { ...seat, ...shownNames(seat) } : seat;
  const changed = detailFields.filter((field) => row[field] !== null && row[field] !== shown[field]);
  const fieldChanges = row.fields ? actualChanges(seat.fields, row.fields) : {};
  if (changed.length === 0 && !hasAny(fieldChanges)) return keep(row, seat, 'unchanged');

  const changes: Step['changes'] = Object.fromEntries(changed.map((field) => [field, row[field]]));
  // The link and the ID may have been mailed to the old address, which may be a stranger's.
  const revokesAccess =
    replacesAddress(seat.email, row.email) && seat.hasLink && seat.status === 'notStarted';
  if (revokesAccess && hasDrawnId(seat)) changes.loginId ??= null;

  const stakes = namesAnonymousSeat(row, seat) ? holderStakes(seat) : changes.loginId ? slipStakes(seat) : [];
  return {
    ...keep(row, seat, isBlank(seat) ? 'add' : 'update'),
    changes,
    fieldChanges,
    stakes,
    revokesAccess,
  };
}

/** A newcomer never inherits the blank seat's ID, which somebody may have been given or read off the list. */
export function admit(row: RosterRow, seat: RosterSeat): Step {
  const { changes, fieldChanges } = amend(row, seat);
  return {
    ...keep(row, seat, 'add'),
    changes: { ...changes, loginId: row.loginId },
    fieldChanges,
    stakes: holderStakes(seat),
    revokesAccess: seat.hasLink,
  };
}

export function rename(row: RosterRow, seat: RosterSeat): Step {
  return { ...amend(row, seat), action: 'rename', stakes: stakesOf(seat) };
}

/** Replaces the seat's person. The earlier person knows the ID, so a new one is drawn unless the row has its own. */
export function replace(row: RosterRow, seat: RosterSeat): Step {
  const loginId = row.loginId === seat.loginId && hasDrawnId(seat) ? null : row.loginId;
  const next = { ...row, loginId, gender: row.gender ?? 0, verdict: row.verdict ?? 0 };
  const changed = detailFields.filter((field) => next[field] !== seat[field]);
  const cleared = Object.fromEntries(Object.keys(seat.fields).map((key) => [key, null]));
  return {
    ...keep(row, seat, 'replace'),
    changes: Object.fromEntries(changed.map((field) => [field, next[field]])),
    fieldChanges: actualChanges(seat.fields, { ...cleared, ...row.fields }),
    stakes: namesAnonymousSeat(row, seat) ? holderStakes(seat) : stakesOf(seat),
    revokesAccess: true,
  };
}
