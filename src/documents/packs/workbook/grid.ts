import { foldWidth, searchKey } from '../../../domain/japanese/text.ts';
import type { Cell } from '../../csv/write-csv.ts';
import { listAt, type Path, pathOf, valueAt } from './tree.ts';
import type { ValueType } from './values.ts';

export interface Field {
  header: string;
  /** The value's path, relative to the row's path. */
  path: string;
  type: ValueType;
  /** How many steps to go up from the row's path first, for a value that several rows share. */
  up?: number;
  /** The column's width, in half-width characters. */
  width?: number;
}

/** Describes a sheet that has one row for each scale, item or the like. The writer and the reader both follow it. */
export interface Grid {
  name: string;
  hint: string;
  /** The list that this sheet fills, if it is at the top of the pack. */
  root?: string;
  /** The headings of the columns that say what a row is about. */
  keys: string[];
  fields: Field[];
  rowsOf(pack: unknown): { keys: Cell[]; path: Path }[];
  /** Where a row belongs in what has been read so far. Throws a `KeyFault` if nowhere. */
  locate(keys: string[], pack: unknown): Path;
}

export function headingsOf({ keys, fields }: Grid): string[] {
  return [...keys, ...fields.map(({ header }) => header)];
}

/** These words mark a column or a sheet as the author's own notes, which are not read. */
export const remarkWords = ['備考', 'メモ'].map(searchKey);

export class KeyFault extends Error {
  /** The position of the faulty column in the grid's `keys`. */
  readonly key: number;

  constructor(key: number, message: string) {
    super(message);
    this.key = key;
  }
}

export function field(header: string, path: string, type: ValueType, width?: number): Field {
  return { header, path, type, width };
}

/** Repeats a field as numbered columns, one for each entry of a list. */
export function numbered({ header, path, ...rest }: Field, count: number): Field[] {
  return Array.from({ length: count }, (_, index) => ({
    ...rest,
    header: `${header}${index + 1}`,
    path: `${path}.${index}`,
  }));
}

export function entriesOf(pack: unknown, list: Path): { id: string; path: Path }[] {
  return listAt(pack, list).map((entry, index) => ({
    id: String(valueAt(entry, ['id'])),
    path: [...list, index],
  }));
}

export const nextIn = (pack: unknown, list: Path): Path => [...list, listAt(pack, list).length];

const sheetOfList = { scales: '尺度', items: '設問', examples: '例題', reports: 'レポート' };

export function findById(pack: unknown, list: keyof typeof sheetOfList, written = '', key = 0): Path {
  const id = foldWidth(written);
  const index = listAt(pack, [list]).findIndex((entry) => valueAt(entry, ['id']) === id);
  if (index >= 0) return [list, index];
  const cause = id ? `ID「${id.slice(0, 40)}」がありません。` : 'IDが空欄です。';
  throw new KeyFault(key, `${cause}「${sheetOfList[list]}」シートにあるIDを入力してください。`);
}

/** Makes the grid for one of the pack's top-level lists, with a row for each entry. */
export function listGrid(list: keyof typeof sheetOfList, hint: string, fields: Field[]): Grid {
  return {
    name: sheetOfList[list],
    hint,
    root: list,
    keys: [],
    fields,
    rowsOf: (pack) => entriesOf(pack, [list]).map(({ path }) => ({ keys: [], path })),
    locate: (_keys, pack) => nextIn(pack, [list]),
  };
}

/** Makes `rowsOf` and `locate` for a list that is nested in each entry of `owners`. */
export function listsBelow(owners: keyof typeof sheetOfList, below: Path): Pick<Grid, 'rowsOf' | 'locate'> {
  return {
    rowsOf: (pack) =>
      entriesOf(pack, [owners]).flatMap(({ id, path: owner }) =>
        entriesOf(pack, [...owner, ...below]).map(({ path }) => ({ keys: [id], path })),
      ),
    locate: ([id], pack) => nextIn(pack, [...findById(pack, owners, id), ...below]),
  };
}

export function fieldPath(row: Path, { path, up = 0 }: Field): Path {
  return [...row.slice(0, row.length - up), ...pathOf(path)];
}
