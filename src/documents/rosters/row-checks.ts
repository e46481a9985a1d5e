import { foldWidth } from '../../domain/japanese/text.ts';
import type { RosterIssue, RosterRow } from '../../domain/rosters/reading.ts';
import type { Table, TableRow } from '../tables/table.ts';
import { type Layout, labelOf } from './layout.ts';

const footer = /^(以上$|以下余白$|(合計|総計|小計|total)(?![a-z])|計 ?:?\d|※|# |[-=_*`─]{3,}$)/i;

/** Why a row under the header is skipped: it is a total or a note, or blank in every column that is read. */
export function reasonToSkip({ cells }: TableRow, { columns, fieldColumns }: Layout): string | undefined {
  const used = [...columns.values(), ...fieldColumns.values()].filter((index) => cells[index]);
  if (used.length === 0) return '取り込む列がすべて空のため、この行は読みません。';
  const first = foldWidth(cells.find(Boolean) ?? '');
  const isFooter =
    footer.test(first) &&
    cells.filter(Boolean).every((cell, index) => index === 0 || /^[\d,.]+ ?[名人件]?$/.test(cell));
  return isFooter ? '合計・注記・区切りの行とみなし、この行は読みません。' : undefined;
}

/** An issue for each row that repeats an earlier row's value in a field. */
export function repeatedValues(
  rows: RosterRow[],
  field: 'number' | 'loginId' | 'email',
  layout: Layout,
): RosterIssue[] {
  const column = labelOf(layout.headings, layout.columns.get(field) ?? 0);
  const remedy = field === 'email' ? '同じ人でないか確かめてください。' : '行ごとに別の値にしてください。';
  const firstRows = new Map<string | number, number>();
  const issues: RosterIssue[] = [];
  for (const { row, [field]: value } of rows) {
    if (value === null) continue;
    const key = field === 'email' ? String(value).toLowerCase() : value;
    const first = firstRows.get(key);
    if (first === undefined) firstRows.set(key, row);
    else issues.push({ row, column, message: `「${value}」は ${first} 行目と重複しています。${remedy}` });
  }
  return issues;
}

/** In a text file, a value past the last heading means that the cells have shifted, as at an unquoted comma. */
export function extraCellError(
  { number, cells }: TableRow,
  { headings }: Pick<Layout, 'headings'>,
): RosterIssue | undefined {
  const last = cells.findLastIndex(Boolean);
  if (headings.length === 0 || last < headings.length) return undefined;
  return {
    row: number,
    column: labelOf(headings, last),
    message:
      '見出しより列が多い行です。カンマなどの区切り文字を含む値は " で囲み、見出しのない列には見出しを付けてください。',
  };
}

/** Warns that other sheets were not read and that hidden rows were. */
export function workbookWarnings({ workbook }: Table, { body }: Pick<Layout, 'body'>): RosterIssue[] {
  const warnings: RosterIssue[] = [];
  if (workbook && workbook.unreadSheets.length > 0) {
    const message = `シート「${workbook.sheet}」を読みました。「${workbook.unreadSheets.join('」「')}」は読みません。`;
    warnings.push({ row: null, column: null, message });
  }
  const hidden = body.filter((row) => row.hidden);
  if (hidden[0]) {
    const message = `非表示の行（${hidden.length} 行）も読みました。取り込まない行は削除してください。`;
    warnings.push({ row: hidden[0].number, column: null, message });
  }
  return warnings;
}
