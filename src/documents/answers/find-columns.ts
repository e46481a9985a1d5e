import { formCountOf, hasVariants } from '../../domain/delivery/deliveries.ts';
import type { Pack } from '../../domain/instruments/pack.ts';
import { foldWidth, searchKey } from '../../domain/japanese/text.ts';
import { meaningOf } from '../rosters/headings.ts';
import { findNameColumns } from '../rosters/layout.ts';
import { tableLimits } from '../tables/limits.ts';
import { TableError, type TableRow } from '../tables/table.ts';

/** Where an answer table holds each value. Columns count from 0. */
export interface AnswerColumns {
  /** The number of the header row. */
  row: number;
  width: number;
  /** The column of each item, in question order. */
  items: number[];
  id: number | undefined;
  /** The name's one column, or those of 姓 and 名. */
  name: number[];
  gender: number | undefined;
  variant: number | undefined;
  research: number | undefined;
  /** The headings of the columns that are not read. */
  ignored: string[];
}

export const researchHeading = '研究利用への同意';

const maxListedIds = 10;

/** Gives the item id that each heading names. Case and width matter only where two ids differ by nothing else. */
function itemsNamed({ items }: Pack, { cells }: TableRow): (string | undefined)[] {
  const exact = new Set(items.map(({ id }) => id));
  const loose = new Map(items.map(({ id }) => [searchKey(id), id]));
  return cells.map((cell) => (exact.has(foldWidth(cell)) ? foldWidth(cell) : loose.get(searchKey(cell))));
}

/** Finds the header: the row near the top that names the most items. Rows above it are titles. */
function findHeader(pack: Pack, rows: TableRow[]): TableRow | undefined {
  const counts = rows
    .slice(0, tableLimits.extraRows)
    .map((row) => itemsNamed(pack, row).filter(Boolean).length);
  const most = Math.max(...counts);
  return most > 0 ? rows[counts.indexOf(most)] : undefined;
}

export function namesItems(pack: Pack, rows: TableRow[]): boolean {
  return findHeader(pack, rows) !== undefined;
}

function listed(ids: string[]): string {
  return `「${ids.slice(0, maxListedIds).join('、')}」${ids.length > maxListedIds ? `など${ids.length}件` : ''}`;
}

/** Throws a `TableError` unless every item has exactly one column, and a pack of several forms has 類題. */
export function findAnswerColumns(pack: Pack, rows: TableRow[]): AnswerColumns {
  const header = findHeader(pack, rows);
  const named = header ? itemsNamed(pack, header) : [];
  const ids = pack.items.map(({ id }) => id);
  const absent = ids.filter((id) => !named.includes(id));
  if (!header || absent.length > 0) {
    const message = `${pack.code} の設問${listed(absent)}の列がありません。見出しの行に、すべての設問のIDを入力してください。`;
    throw new TableError(message, header?.number);
  }
  const repeated = named.findIndex((id, column) => id && named.indexOf(id) < column);
  if (repeated >= 0) {
    const message = `設問「${named[repeated]}」の列が2つあります。どちらかを削除してください。`;
    throw new TableError(message, header.number, repeated);
  }

  const others = header.cells.flatMap((heading, column) =>
    heading && !named[column] ? { heading, column } : [],
  );
  function columnOf(...headings: string[]): number | undefined {
    const keys = headings.map(searchKey);
    return others.find(({ heading }) => keys.includes(searchKey(heading)))?.column;
  }
  const otherHeadings = header.cells.map((heading, column) => (named[column] ? '' : heading));
  const body = rows.filter(({ number }) => number > header.number);
  const read = {
    id: columnOf('id', '受検者ID'),
    name: findNameColumns(otherHeadings, body),
    gender: others.find(({ heading }) => meaningOf(heading)?.role === 'gender')?.column,
    variant: hasVariants(pack) ? columnOf('variant', '類題') : undefined,
    research: columnOf('research', researchHeading, '研究利用', '研究同意'),
  };

  // Another form's key would give a wrong score that looks like any other.
  const formCount = formCountOf(pack);
  if (formCount > 1 && read.variant === undefined) {
    const message = `「類題」の列がありません。${pack.code} は問題用紙ごとに正答が違います。列を加えて、解いた問題用紙の番号（1〜${formCount}）を入力してください。`;
    throw new TableError(message, header.number);
  }
  const used = Object.values(read).flat();
  return {
    ...read,
    row: header.number,
    width: header.cells.length,
    items: ids.map((id) => named.indexOf(id)),
    ignored: others.filter(({ column }) => !used.includes(column)).map(({ heading }) => heading),
  };
}
