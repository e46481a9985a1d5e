import { formatDate } from '../time/tokyo.ts';

export const fieldTypes = ['text', 'choice', 'number', 'date'] as const;
export type FieldType = (typeof fieldTypes)[number];

export const fieldTypeLabels: Record<FieldType, string> = {
  text: '文字',
  choice: '選択肢',
  number: '数値',
  date: '日付',
};

export const fieldLimits = { fields: 30, keyLength: 40, nameLength: 40, choices: 200, textLength: 200 };

export const fieldKeyPattern = /^[A-Za-z][A-Za-z0-9_-]*$/;

/** Something that a customer records about each of its examinees, such as 応募職種. */
export interface Field {
  /** Names the field in stored values and in the API, and outlasts a change of its name. */
  key: string;
  name: string;
  type: FieldType;
  /** Only a field of the type `choice` has these. */
  choices?: string[];
  isShownToViewers: boolean;
}

/** A text or a choice is a string, a number is a number, and a date is `YYYY-MM-DD`. */
export type FieldValue = string | number;

/** One person's values by key. A blank is an absent key. Read one with `fieldValue`. */
export type FieldValues = Record<string, FieldValue>;

/** Values to set by key. Null clears one, and a key that is left out keeps its value. */
export type FieldChanges = Record<string, FieldValue | null>;

/** Null for a blank. Plain indexing would find `Object`'s own members for a key such as `constructor`. */
export function fieldValue(values: FieldChanges, key: string): FieldValue | null {
  return Object.hasOwn(values, key) ? (values[key] ?? null) : null;
}

/** The values of these fields alone, in their order. */
export function pickValues(fields: Field[], values: FieldChanges): FieldValues {
  const picked: FieldValues = {};
  for (const { key } of fields) {
    const value = fieldValue(values, key);
    if (value !== null) picked[key] = value;
  }
  return picked;
}

/** Those of `changes` that differ from `values`. */
export function actualChanges(values: FieldValues, changes: FieldChanges): FieldChanges {
  return Object.fromEntries(
    Object.entries(changes).filter(([key, value]) => value !== fieldValue(values, key)),
  );
}

export function withChanges(values: FieldValues, changes: FieldChanges): FieldValues {
  const changed = { ...values };
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) delete changed[key];
    else changed[key] = value;
  }
  return changed;
}

export function hasAny(values: FieldChanges): boolean {
  return Object.keys(values).length > 0;
}

/** A value as screens and documents show it. A number has no commas, because it may be a year or a code. */
export function formatFieldValue({ type }: Pick<Field, 'type'>, value: FieldValue | null): string {
  if (value === null) return '';
  return type === 'date' ? formatDate(String(value)) : String(value);
}

/** A report is handed to interviewers, so it has only the fields that a viewer may see, whoever prints it. */
export function printedFields(fields: Field[]): Field[] {
  return fields.filter(({ isShownToViewers }) => isShownToViewers);
}
