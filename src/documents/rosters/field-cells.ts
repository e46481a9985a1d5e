import { type Field, type FieldValue, type FieldValues, fieldLimits } from '../../domain/fields/field.ts';
import { choiceKey, valueReader } from '../../domain/fields/read-value.ts';
import { tidySpaces } from '../../domain/japanese/text.ts';
import type { DateSystem } from '../../domain/time/spreadsheet-date.ts';
import type { TableRow } from '../tables/table.ts';
import { type CellReading, isPlaceholder, readDayNumber } from './cells.ts';
import { type Layout, labelOf } from './layout.ts';
import { cellError, excerpt, type Issues } from './read-row.ts';

type CellReader = (text: string) => CellReading<FieldValue>;

function cellReader(field: Field, dateSystem: DateSystem): CellReader {
  const readValue = valueReader(field);
  function read(text: string): CellReading<FieldValue> {
    const fault = cellError(text, 'fields');
    if (fault) return fault;
    const counted = field.type === 'date' && readDayNumber(text, dateSystem);
    if (counted) return counted;
    const reading = readValue(text);
    if ('value' in reading) return reading;
    return isPlaceholder(text) ? { value: null } : { error: `取り込めません。${reading.fault}` };
  }

  // Each distinct text is read once, because a column of 10,000 cells often has a handful.
  const known = new Map<string, CellReading<FieldValue>>();
  return (text) => {
    const reading = known.get(text) ?? read(text);
    known.set(text, reading);
    return reading;
  };
}

/** Makes the function that reads a row's values of the customer's fields, and adds what is wrong to `issues`. */
export function fieldsReader(
  { fieldColumns, headings }: Layout,
  dateSystem: DateSystem,
  issues: Issues,
): (line: TableRow) => FieldValues {
  const columns = [...fieldColumns].map(([field, index]) => ({
    index,
    key: field.key,
    column: labelOf(headings, index),
    read: cellReader(field, dateSystem),
  }));

  return ({ number: row, cells }) => {
    const values: FieldValues = {};
    for (const { index, key, column, read } of columns) {
      const text = cells[index];
      if (!text) continue;
      const reading = read(text);
      if ('error' in reading) {
        issues.errors.push({ row, column, message: `「${excerpt(text)}」は${reading.error}` });
        continue;
      }
      if (reading.warning)
        issues.warnings.push({ row, column, message: `「${excerpt(text)}」は${reading.warning}` });
      if (reading.value !== null) values[key] = reading.value;
    }
    return values;
  };
}

/** A column's distinct values in the order of their first rows, without blanks. Spellings of one choice count once. */
export function distinctValues(index: number, { body }: Pick<Layout, 'body'>): string[] {
  const byKey = new Map<string, string>();
  for (const cell of new Set(body.map(({ cells }) => cells[index] ?? ''))) {
    const text = tidySpaces(cell);
    const key = choiceKey(text);
    if (key && !byKey.has(key)) byKey.set(key, text);
  }
  return [...byKey.values()];
}

/** The values of a choice's column that are not among its choices. There are none if they could not all be added. */
export function findNewChoices({ choices }: Field, index: number, layout: Layout): string[] {
  if (!choices) return [];
  const known = new Set(choices.map(choiceKey));
  const added = distinctValues(index, layout).filter(
    (text) => !known.has(choiceKey(text)) && !isPlaceholder(text) && isStorable(text),
  );
  return choices.length + added.length <= fieldLimits.choices ? added : [];
}

export function isStorable(text: string): boolean {
  return text.length <= fieldLimits.textLength && !cellError(text, 'fields');
}
