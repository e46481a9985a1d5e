import type { Field } from '../../domain/fields/field.ts';
import type { ColumnChoices } from '../../domain/rosters/columns.ts';
import {
  type RosterIssue,
  type RosterReading,
  type RosterRow,
  unreadable,
} from '../../domain/rosters/reading.ts';
import { tokyoDate } from '../../domain/time/tokyo.ts';
import { tableLimits, tooManyRows } from '../tables/limits.ts';
import { readTable } from '../tables/read-table.ts';
import { type Table, TableError } from '../tables/table.ts';
import { describeColumns, withProposals } from './describe-columns.ts';
import { fieldsReader } from './field-cells.ts';
import { findHeader } from './find-header.ts';
import { findLayout, type Layout, widthOf } from './layout.ts';
import { type Issues, readRow } from './read-row.ts';
import { extraCellError, reasonToSkip, repeatedValues, workbookWarnings } from './row-checks.ts';

export interface RosterOptions {
  /** Today's date, by which birth dates are told from recent dates in a column without a known heading. */
  today?: string;
  /** Leaves 番号 unread, for an import that takes the next blank seats. */
  ignoreNumbers?: boolean;
  choices?: ColumnChoices;
  /** The customer's own fields. */
  fields?: Field[];
  /** Also works out the fields and choices that would keep what cannot be read. */
  proposesFields?: boolean;
}

const identifying = new Set(['number', 'loginId', 'name', 'email']);

/** Why no row can be read with these columns, if that is so. */
function missingColumns({ columns }: Layout, read: RosterReading['columns']): string | undefined {
  if (!read.some(({ field }) => identifying.has(field))) {
    return '番号、受検者ID、氏名、メールアドレスのどの列も見つかりません。列の読み方を選ぶか、1 行目に「氏名」などの見出しを入れてください。テキストの場合は、列をカンマかタブで区切ってください。';
  }
  const dateParts = (['birthYear', 'birthMonth', 'birthDay'] as const).filter((role) => columns.has(role));
  if (dateParts.length === 0 || dateParts.length === 3 || columns.has('birthDate')) return undefined;
  return '生年月日の年、月、日の列がそろっていません。3 つの列の読み方を選ぶか、1 つの列にまとめてください。';
}

function readPeople(table: Table, layout: Layout, issues: Issues): RosterRow[] {
  const dateSystem = table.workbook?.dateSystem ?? 1900;
  const readFields = layout.fieldColumns.size > 0 && fieldsReader(layout, dateSystem, issues);
  const rows: RosterRow[] = [];
  for (const line of layout.body) {
    const skipped = reasonToSkip(line, layout);
    if (skipped) {
      issues.warnings.push({ row: line.number, column: null, message: skipped });
      continue;
    }
    if (rows.length === tableLimits.dataRows) throw tooManyRows(line.number);

    const errorsBefore = issues.errors.length;
    const shifted = table.workbook ? undefined : extraCellError(line, layout);
    if (shifted) issues.errors.push(shifted);
    const person = readRow(line, layout, dateSystem, issues);
    if (readFields) person.fields = readFields(line);
    const identifier = person.number ?? person.loginId ?? person.name ?? person.email;
    if (!identifier && issues.errors.length === errorsBefore) {
      const message =
        '誰の行かわかりません。番号、受検者ID、氏名、メールアドレスのどれかを入力してください。';
      issues.errors.push({ row: line.number, column: null, message });
    }
    rows.push(person);
  }
  if (rows.length === 0) {
    const message = '受検者の行がありません。見出しの下に、1 行に 1 名ずつ入力してください。';
    issues.errors.push({ row: null, column: null, message });
  }
  return rows;
}

function inRowOrder(issues: RosterIssue[]): RosterIssue[] {
  return issues.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

function interpret(table: Table, options: RosterOptions): RosterReading {
  const { today = tokyoDate(new Date()), ignoreNumbers, choices = {}, fields = [] } = options;
  const layout = findLayout(table.rows, choices, fields);
  // A sheet's cells cannot shift, so a column past the last heading has a blank one, or shares a merged one.
  if (table.workbook)
    layout.headings = Array.from({ length: widthOf(layout) }, (_, index) => layout.headings[index] ?? '');
  if (ignoreNumbers) layout.columns.delete('number');
  const described = describeColumns(layout, choices, today);
  if (options.proposesFields) described.fileColumns = withProposals(described.fileColumns, layout, fields);
  const issues: Issues = {
    errors: described.errors,
    warnings: [...workbookWarnings(table, layout), ...described.warnings],
  };
  // The warning about the assumed column order is dropped once the user has chosen columns.
  if (layout.assumption && (layout.headerRow !== null || Object.keys(choices).length === 0))
    issues.warnings.push({ row: null, column: null, message: layout.assumption });

  const missing = missingColumns(layout, described.columns);
  if (missing) issues.errors.push({ row: layout.headerRow, column: null, message: missing });
  const rows = missing ? [] : readPeople(table, layout, issues);
  return {
    rows,
    ...described,
    errors: inRowOrder([
      ...issues.errors,
      ...repeatedValues(rows, 'number', layout),
      ...repeatedValues(rows, 'loginId', layout),
    ]),
    warnings: inRowOrder([...issues.warnings, ...repeatedValues(rows, 'email', layout)]),
  };
}

/** Whatever the bytes are, this gives a reading: a file that cannot be read has one error and no rows. */
export async function readRoster(bytes: Uint8Array, options: RosterOptions = {}): Promise<RosterReading> {
  try {
    return interpret(await readTable(bytes, (rows) => findHeader(rows) !== undefined), options);
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    const { row, column, message } = error;
    return unreadable({ row, column, message });
  }
}
