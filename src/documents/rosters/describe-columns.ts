import { type Field, fieldLimits } from '../../domain/fields/field.ts';
import {
  type AnyRole,
  type ColumnChoices,
  type FileColumn,
  isFieldRole,
  roleLabels,
} from '../../domain/rosters/columns.ts';
import { fieldOf, type RosterReading } from '../../domain/rosters/reading.ts';
import { columnLetter, columnName } from '../tables/table.ts';
import { findNewChoices } from './field-cells.ts';
import { headingKey } from './headings.ts';
import { type Layout, labelOf, rolesByColumn, widthOf } from './layout.ts';
import { isResultExport, proposeField } from './propose-field.ts';
import { excerpt } from './read-row.ts';
import { suggestRole } from './unread-columns.ts';

const sampleCount = 3;

function samplesOf(index: number, { body }: Layout): string[] {
  const samples: string[] = [];
  for (const { cells } of body) {
    if (cells[index]) samples.push(excerpt(cells[index]));
    if (samples.length === sampleCount) break;
  }
  return samples;
}

interface ColumnIssue {
  message: string;
  /** With a suggested role the issue is an error, until the user chooses what the column holds. */
  suggestedRole?: AnyRole;
}

/** Why an unread column should perhaps be read. */
function unreadColumnIssue(index: number, layout: Layout, today: string): ColumnIssue | undefined {
  const { headings, duplicates } = layout;
  const label = labelOf(headings, index);
  const headingRole = duplicates.get(index);
  const readColumn = headingRole && [...rolesByColumn(layout)].find(([, role]) => role === headingRole)?.[0];
  const suggestedRole = suggestRole(index, layout, today);
  const remedy = '読み方を選ぶか、見出しを変えるか、列を削除してください。';

  if (readColumn !== undefined && headingKey(labelOf(headings, readColumn)) === headingKey(label)) {
    const message = `見出し「${label}」が ${columnName(readColumn)}と ${columnName(index)}にあります。${remedy}`;
    return { message, suggestedRole: suggestedRole ?? headingRole };
  }
  if (suggestedRole) {
    const message = `「${label}」の列は${roleLabels[suggestedRole]}のようですが、読み取っていません。${remedy}`;
    return { message, suggestedRole };
  }
  if (readColumn === undefined) return undefined;
  return { message: `「${labelOf(headings, readColumn)}」の列を使い、「${label}」の列は読みません。` };
}

/** Lists what each column is read as, with an error for an unread column that seems to be needed. */
export function describeColumns(
  layout: Layout,
  choices: ColumnChoices,
  today: string,
): Omit<RosterReading, 'rows'> {
  const described: Omit<RosterReading, 'rows'> = {
    errors: [],
    warnings: [],
    columns: [],
    ignoredColumns: [],
    fileColumns: [],
  };
  const roles = rolesByColumn(layout);

  for (let index = 0, width = widthOf(layout); index < width; index++) {
    const letter = columnLetter(index);
    const heading = layout.headings[index] || null;
    const samples = samplesOf(index, layout);
    const role = roles.get(index) ?? null;
    if (!role && !heading && samples.length === 0) continue;

    const column = labelOf(layout.headings, index);
    if (role) described.columns.push({ column, field: isFieldRole(role) ? role : fieldOf(role) });
    else described.ignoredColumns.push(column);

    const issue = role || letter in choices ? undefined : unreadColumnIssue(index, layout, today);
    const suggestedRole = issue?.suggestedRole ?? null;
    const issues = suggestedRole ? described.errors : described.warnings;
    if (issue) issues.push({ row: layout.headerRow, column, message: issue.message });
    described.fileColumns.push({ letter, heading, samples, role, suggestedRole });
  }
  return described;
}

/** Adds to each column what the customer's fields lack for it: a whole field, or some choices. */
export function withProposals(fileColumns: FileColumn[], layout: Layout, fields: Field[]): FileColumn[] {
  const indexes = new Map(layout.headings.map((_, index) => [columnLetter(index), index]));
  const fieldAt = new Map([...layout.fieldColumns].map(([field, index]) => [index, field]));
  const names = new Set(fields.map(({ name }) => headingKey(name)));
  let room = isResultExport(layout) ? 0 : fieldLimits.fields - fields.length;

  return fileColumns.map((column) => {
    const index = indexes.get(column.letter);
    if (index === undefined) return column;
    const field = fieldAt.get(index);
    const newChoices = field ? findNewChoices(field, index, layout) : [];
    if (newChoices.length > 0) return { ...column, newChoices };

    const name = headingKey(column.heading ?? '');
    const isOpen = room > 0 && !column.role && !column.suggestedRole && !names.has(name);
    const proposedField = isOpen && proposeField(index, layout);
    if (!proposedField) return column;
    room--;
    names.add(name);
    return { ...column, proposedField };
  });
}
