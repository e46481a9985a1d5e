import type { HandOut } from '../examinees/login-ids.ts';
import type { Gender, TypedName, Verdict } from '../examinees/person.ts';
import type { SeatStatus } from '../examinees/status.ts';
import type { FieldChanges, FieldValues } from '../fields/field.ts';
import type { RosterIssue, RosterRow } from './reading.ts';

export const rosterModes = ['update', 'add'] as const;
export type RosterMode = (typeof rosterModes)[number];

/**
 * `add` fills a blank seat. `rename` corrects a person's name, where `replace` puts somebody else in their
 * seat. `started` and `present` are rows that are skipped.
 */
export const rosterActions = [
  'add',
  'update',
  'rename',
  'replace',
  'unchanged',
  'started',
  'present',
] as const;
export type RosterAction = (typeof rosterActions)[number];

/** A stake is something of a seat's that an import may pass to another name, or invalidate, only once confirmed. */
export const stakes = ['result', 'profile', 'address', 'link', 'handedOutId'] as const;
export type Stake = (typeof stakes)[number];

/** What a roster can set. */
export interface Details {
  loginId: string;
  name: string | null;
  kana: string | null;
  birthDate: string | null;
  gender: Gender;
  verdict: Verdict;
  email: string | null;
  memo1: string | null;
  memo2: string | null;
}

export const detailFields = [
  'loginId',
  'name',
  'kana',
  'birthDate',
  'gender',
  'verdict',
  'email',
  'memo1',
  'memo2',
] as const satisfies (keyof Details)[];

export interface RosterSeat extends Details {
  id: string;
  number: number;
  typedName: TypedName | null;
  fields: FieldValues;
  status: SeatStatus;
  hasLink: boolean;
  handedOutBy: HandOut | null;
  needsLinkFirst: boolean;
  isFromRoster: boolean;
  isErased: boolean;
  version: number;
}

/** What becomes of one row. */
export interface Step {
  row: RosterRow;
  seat: RosterSeat;
  action: RosterAction;
  /** Only what changes. Null clears a value; for the ID it means that a new one is drawn. */
  changes: { [Field in keyof Details]?: Details[Field] | null };
  /** Likewise for the customer's own fields. */
  fieldChanges: FieldChanges;
  /** With any of these, the step needs a confirmation of its own. */
  stakes: Stake[];
  revokesAccess: boolean;
  /** The seat's `needsLinkFirst` after the step. See `isLinkOnly`. */
  needsLinkFirst: boolean;
}

export interface RosterPlan {
  steps: Step[];
  errors: RosterIssue[];
  warnings: RosterIssue[];
}

export function isWritten({ action }: { action: RosterAction }): boolean {
  return action !== 'unchanged' && action !== 'started' && action !== 'present';
}

export function bringsPerson({ action }: Step): boolean {
  return action === 'add' || action === 'replace';
}
