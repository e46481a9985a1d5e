import { foldWidth, tidySpaces } from '../../domain/japanese/text.ts';
import { tableLimits } from '../tables/limits.ts';
import type { TableRow } from '../tables/table.ts';
import { meaningOf } from './headings.ts';
import { isAddress, isSpacedName } from './value-shapes.ts';

export interface Header {
  /** The number of the header's last row. */
  row: number;
  headings: string[];
}

export function startsWithNumber({ cells }: TableRow): boolean {
  return /^\d+$/.test(foldWidth(cells[0] ?? ''));
}

/** Whether a row without known headings holds a person. No heading is a name, an address, a date or an ID. */
export function holdsPerson(row: TableRow): boolean {
  const isValue = (cell: string): boolean =>
    isSpacedName(cell) || isAddress(cell) || /^\w*\d{3}[\w/.-]*$/.test(foldWidth(cell));
  return startsWithNumber(row) || row.cells.some(isValue);
}

function countRoles({ cells }: TableRow): number {
  return new Set(cells.flatMap((cell) => (cell && meaningOf(cell)?.role) || [])).size;
}

/** Joins a header of two rows: a merged 氏名 over 姓 and 名, or 生年月日 over 年, 月 and 日. */
function joinHeaderRows(upper: TableRow, lower: TableRow): Header {
  let group = '';
  const length = Math.max(upper.cells.length, lower.cells.length);
  const headings = Array.from({ length }, (_, index) => {
    const [above = '', below = ''] = [upper.cells[index], lower.cells[index]];
    group = above || group;
    if (!below) return above;
    return meaningOf(group + below) ? `${group} ${below}` : below;
  });
  return { row: lower.number, headings: headings.map(tidySpaces) };
}

function isSubheader(upper: TableRow, lower: TableRow): boolean {
  const isHalf = (cell: string): boolean =>
    /^[年月日]$/.test(cell) || /^(family|given)/.test(meaningOf(cell)?.role ?? '');
  const hasHalves = (row: TableRow): boolean => row.cells.filter(isHalf).length >= 2;
  return lower.number === upper.number + 1 && hasHalves(lower) && !hasHalves(upper) && countRoles(upper) > 0;
}

/** The header is the row near the top with the most known headings. Rows above it are titles. */
export function findHeader(rows: TableRow[]): Header | undefined {
  // A line with a number or an address holds a person, even if its memo happens to read 備考.
  const counts = rows
    .slice(0, tableLimits.extraRows)
    .map((row) => (startsWithNumber(row) || row.cells.some(isAddress) ? 0 : countRoles(row)));
  const most = Math.max(...counts);
  const index = counts.indexOf(most);
  const [above, best, below] = [rows[index - 1], rows[index], rows[index + 1]];
  if (most === 0 || !best) return undefined;
  if (below && isSubheader(best, below)) return joinHeaderRows(best, below);
  if (above && isSubheader(above, best)) return joinHeaderRows(above, best);
  return { row: best.number, headings: best.cells.map(tidySpaces) };
}
