import { searchKey } from '../../../domain/japanese/text.ts';
import { TableError, type TableRow } from '../../tables/table.ts';
import type { NamedSheets } from '../../tables/xlsx/read-workbook.ts';
import { type Grid, headingsOf, remarkWords } from './grid.ts';

const titleRows = 10;

/** Whether a row has the grid's first heading and one of its values' headings, with more rows below. */
function holdsGrid(rows: TableRow[], grid: Grid): boolean {
  const [first = '', ...others] = headingsOf(grid).map(searchKey);
  const values = others.slice(Math.max(0, grid.keys.length - 1));
  return rows.slice(0, Math.min(titleRows, rows.length - 1)).some(({ cells }) => {
    const headings = cells.map(searchKey);
    return headings.includes(first) && values.some((heading) => headings.includes(heading));
  });
}

/** An author's own sheet may hold anything, even what cannot be read as a table. */
async function rowsIfAny(sheets: NamedSheets, name: string): Promise<TableRow[]> {
  try {
    return await sheets.rowsOf(name);
  } catch (error) {
    if (error instanceof TableError) return [];
    throw error;
  }
}

/** Finds the sheets of unknown name that seem, by name or headings, to be meant for a grid that got no rows. */
export async function findRenamedSheets(
  sheets: NamedSheets,
  knownNames: string[],
  emptyGrids: Grid[],
): Promise<{ name: string; grid: Grid }[]> {
  const known = knownNames.map(searchKey);
  // 配点のメモ and 配点（メモ） are notes, where 配点（メモ付き） is the 配点 itself.
  const isStray = (key: string): boolean =>
    !known.includes(key) && !remarkWords.some((word) => key.replace(/\p{Pe}$/u, '').endsWith(word));
  const renamed: { name: string; grid: Grid }[] = [];
  for (const name of sheets.names.filter((each) => isStray(searchKey(each)))) {
    const rows = await rowsIfAny(sheets, name);
    const grid =
      emptyGrids.find((each) => holdsGrid(rows, each)) ??
      emptyGrids.find((each) => rows.length > 1 && searchKey(name).includes(searchKey(each.name)));
    if (grid) renamed.push({ name, grid });
  }
  return renamed;
}
