import type { Field, FieldType } from '../fields/field.ts';

/** What a column of a roster can hold: a field, or a part of one. */
export const roleLabels = {
  number: '番号',
  loginId: '受検者ID',
  name: '氏名',
  familyName: '氏名（姓）',
  givenName: '氏名（名）',
  middleName: '氏名（ミドルネーム）',
  kana: 'ふりがな',
  familyKana: 'ふりがな（姓）',
  givenKana: 'ふりがな（名）',
  birthDate: '生年月日',
  birthEra: '生年月日（元号）',
  birthYear: '生年月日（年）',
  birthMonth: '生年月日（月）',
  birthDay: '生年月日（日）',
  gender: '性別',
  verdict: '合否',
  email: 'メールアドレス',
  memo1: 'メモ1',
  memo2: 'メモ2',
} as const;

export type ColumnRole = keyof typeof roleLabels;
export const columnRoles = Object.keys(roleLabels) as ColumnRole[];

/** A column may also hold one of the customer's own fields: `fields.KEY`. */
export type FieldRole = `fields.${string}`;
export type AnyRole = ColumnRole | FieldRole;

export function fieldRole(key: string): FieldRole {
  return `fields.${key}`;
}

export function isFieldRole(role: string): role is FieldRole {
  return role.startsWith('fields.');
}

export function fieldOfRole(role: string, fields: Field[]): Field | undefined {
  return fields.find(({ key }) => fieldRole(key) === role);
}

export function roleLabel(role: AnyRole, fields: Field[]): string {
  return isFieldRole(role) ? (fieldOfRole(role, fields)?.name ?? role) : roleLabels[role];
}

/** A field that would keep an unread column. */
export interface FieldProposal {
  name: string;
  type: FieldType;
  /** Every type that can hold the column's values, and the choices that the type `choice` would need. */
  types: FieldType[];
  choices: string[];
}

/** What the user says that columns hold, by their letters. It overrides the headings. */
export type ColumnChoices = Record<string, AnyRole | 'none'>;

/** A column that has a heading or a value. */
export interface FileColumn {
  /** The column's letter as a spreadsheet shows it: `A`, `AB`. */
  letter: string;
  heading: string | null;
  /** Its first few values. */
  samples: string[];
  /** What the column is read as. Null when it is not read. */
  role: AnyRole | null;
  /** What an unread column seems to hold. The roster is refused until the user has chosen for it. */
  suggestedRole: AnyRole | null;
  /** Only a preview has these two. `newChoices` are the values that the column's field lacks as choices. */
  proposedField?: FieldProposal;
  newChoices?: string[];
}

export function formatChoices(choices: ColumnChoices): string {
  return Object.entries(choices)
    .map((choice) => choice.join(':'))
    .join(',');
}

/** Reads `A:name,B:fields.job,C:none`. Null if it is malformed, or names a column or a role twice. */
export function parseChoices(text: string): ColumnChoices | null {
  const choices: ColumnChoices = {};
  for (const choice of text.split(',').filter(Boolean)) {
    const [, letter, word = ''] = /^([A-Z]{1,3}):([\w.-]+)$/.exec(choice) ?? [];
    const role = word === 'none' || isFieldRole(word) ? word : columnRoles.find((known) => known === word);
    if (!letter || !role || letter in choices) return null;
    if (role !== 'none' && Object.values(choices).includes(role)) return null;
    choices[letter] = role;
  }
  return choices;
}

/** One column plays a role, so the column that was chosen for it before is no longer read. */
export function withChoice(choices: ColumnChoices, letter: string, role: AnyRole | 'none'): ColumnChoices {
  const others = Object.entries(choices).map(([other, chosen]) => [other, chosen === role ? 'none' : chosen]);
  return { ...Object.fromEntries(others), [letter]: role };
}
