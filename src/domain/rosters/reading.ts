import type { Gender, Verdict } from '../examinees/person.ts';
import type { FieldValues } from '../fields/field.ts';
import type { ColumnRole, FieldRole, FileColumn } from './columns.ts';

/** One line of a roster. A blank or absent cell is null, and so is a cell that has an error. */
export interface RosterRow {
  /** The row's number as a spreadsheet shows it. */
  row: number;
  number: number | null;
  loginId: string | null;
  name: string | null;
  kana: string | null;
  birthDate: string | null;
  gender: Gender | null;
  verdict: Verdict | null;
  email: string | null;
  memo1: string | null;
  memo2: string | null;
  /** The customer's own fields, if the roster has a column for any. */
  fields?: FieldValues;
}

export type RosterField = Exclude<keyof RosterRow, 'row' | 'fields'>;

/** The columns that stand in for a field when it has none of its own, in the order in which they are joined. */
export const fieldParts: Partial<Record<RosterField, ColumnRole[]>> = {
  name: ['familyName', 'givenName', 'middleName'],
  kana: ['familyKana', 'givenKana'],
  birthDate: ['birthEra', 'birthYear', 'birthMonth', 'birthDay'],
};

export function fieldOf(role: ColumnRole): RosterField {
  const whole = Object.entries(fieldParts).find(([, parts]) => parts.includes(role));
  return (whole?.[0] ?? role) as RosterField;
}

export interface RosterIssue {
  /** The row's number as a spreadsheet shows it; null when the whole file is meant. */
  row: number | null;
  /** The file's own heading, or a letter such as `C列` where it has none; null when the whole row is meant. */
  column: string | null;
  message: string;
}

export interface RosterReading {
  rows: RosterRow[];
  /** A roster with any of these must not be imported. */
  errors: RosterIssue[];
  warnings: RosterIssue[];
  /** The columns that were read, and as what. A name in two columns appears twice. */
  columns: { column: string; field: RosterField | FieldRole }[];
  ignoredColumns: string[];
  fileColumns: FileColumn[];
}

/** The reading of a file in which no table was found. */
export function unreadable(error: RosterIssue): RosterReading {
  return { rows: [], errors: [error], warnings: [], columns: [], ignoredColumns: [], fileColumns: [] };
}
