import { type ColumnChoices, type ColumnRole, roleLabels } from '../../domain/rosters/columns.ts';
import { fieldOf, type RosterReading } from '../../domain/rosters/reading.ts';
import { columnLetter, columnName } from '../tables/table.ts';
import { headingKey } from './headings.ts';
import { type Layout, labelOf, widthOf } from './layout.ts';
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

interface Doubt {
  message: string;
  /** Makes it a question, which the user has to answer. */
  suggestedRole?: ColumnRole;
}

/** Why an unread column should perhaps be read. */
function doubtAbout(index: number, layout: Layout, today: string): Doubt | undefined {
  const { headings, columns, runnersUp } = layout;
  const label = labelOf(headings, index);
  const claimed = runnersUp.get(index);
  const winner = claimed && columns.get(claimed);
  const suggestedRole = suggestRole(index, layout, today);
  const remedy = '読み方を選ぶか、見出しを変えるか、列を削除してください。';

  if (winner !== undefined && headingKey(labelOf(headings, winner)) === headingKey(label)) {
    const message = `見出し「${label}」が ${columnName(winner)}と ${columnName(index)}にあります。${remedy}`;
    return { message, suggestedRole: suggestedRole ?? claimed };
  }
  if (suggestedRole) {
    const message = `「${label}」の列は${roleLabels[suggestedRole]}のようですが、読み取っていません。${remedy}`;
    return { message, suggestedRole };
  }
  if (winner === undefined) return undefined;
  return { message: `「${labelOf(headings, winner)}」の列を使い、「${label}」の列は読みません。` };
}

/** What each column is read as. An error here asks about a column that is left out. */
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
  const roles = new Map([...layout.columns].map(([role, index]) => [index, role]));

  for (let index = 0, width = widthOf(layout); index < width; index++) {
    const letter = columnLetter(index);
    const heading = layout.headings[index] || null;
    const samples = samplesOf(index, layout);
    const role = roles.get(index) ?? null;
    if (!role && !heading && samples.length === 0) continue;

    const column = labelOf(layout.headings, index);
    if (role) described.columns.push({ column, field: fieldOf(role) });
    else described.ignoredColumns.push(column);

    const doubt = role || letter in choices ? undefined : doubtAbout(index, layout, today);
    const suggestedRole = doubt?.suggestedRole ?? null;
    const issues = suggestedRole ? described.errors : described.warnings;
    if (doubt) issues.push({ row: layout.headerRow, column, message: doubt.message });
    described.fileColumns.push({ letter, heading, samples, role, suggestedRole });
  }
  return described;
}
