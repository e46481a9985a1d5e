import { formatDate } from '../time/tokyo.ts';

export const operators = ['eq', 'in', 'gte', 'lte', 'contains'] as const;
export type Operator = (typeof operators)[number];

export const columnTypes = ['text', 'choice', 'number', 'date', 'score'] as const;
export type ColumnType = (typeof columnTypes)[number];

/** A cell of the candidate table. A date is `YYYY-MM-DD`, and null is a blank. */
export type CellValue = string | number | null;

export interface Condition {
  /** A column's key. */
  on: string;
  op: Operator;
  /** A list for `in`. With `eq` and `in`, null matches a blank. */
  value: CellValue | CellValue[];
  /** Whether a score's value was written in raw points. A rescoring can change the column's unit under it. */
  isRaw?: boolean | undefined;
}

/** What is needed of a column to put its values into words. */
export interface NamedColumn {
  label: string;
  type: ColumnType;
  choices?: { value: string | number; label: string }[];
  score?: { isRaw: boolean } | undefined;
}

export const blankLabel = '（空欄）';

export function operatorsFor(type: ColumnType): Operator[] {
  if (type === 'text') return ['contains', 'eq', 'in'];
  return type === 'choice' ? ['eq', 'in'] : ['eq', 'in', 'gte', 'lte'];
}

/** Notes a score's present unit in a condition that is to be kept, unless it has one. */
export function withUnit(condition: Condition, column: NamedColumn | undefined): Condition {
  return column?.score ? { ...condition, isRaw: condition.isRaw ?? column.score.isRaw } : condition;
}

export function valueText({ type, choices }: NamedColumn, value: CellValue): string {
  if (value === null) return blankLabel;
  if (type === 'date') return formatDate(String(value));
  return choices?.find((choice) => choice.value === value)?.label ?? String(value);
}

/** A condition in words, such as `応募職種：技術職`. The table, its exports and the record of a decision share them. */
export function conditionText(column: NamedColumn, { op, value }: Omit<Condition, 'on'>): string {
  const values = [value].flat().map((each) => valueText(column, each));
  const bounds = column.type === 'date' ? { gte: '以降', lte: '以前' } : { gte: '以上', lte: '以下' };
  const endings: Record<Operator, string> = { eq: '', in: '', contains: 'を含む', ...bounds };
  return `${column.label}：${values.join('、')}${endings[op]}`;
}
