import { foldWidth, searchKey } from '../../../domain/japanese/text.ts';
import type { Cell } from '../../csv/write-csv.ts';

/** A `code` is folded to half width, `codes` are several in one cell, and a `threshold` may be turned off. */
export type ValueType = 'text' | 'code' | 'codes' | 'number' | 'threshold' | 'flag' | 'date';

type Reading = { value: unknown } | { fault: string };

const off = 'なし';
const yes = ['はい', 'true', '1', '○', '〇', 'yes'];
const no = ['いいえ', 'false', '0', '×', 'no'];

function readNumber(text: string): Reading {
  const plain = foldWidth(text).replace(/^[−ー‐–▲△]/, '-');
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return { value: Number(plain) };
  return { fault: '数値として読めません。単位や桁区切りを付けずに、小数点は「.」で入力してください。' };
}

function readFlag(text: string): Reading {
  const word = searchKey(text);
  if (yes.includes(word) || no.includes(word)) return { value: yes.includes(word) };
  return { fault: '読めません。「はい」か「いいえ」を入力してください。' };
}

function readDate(text: string): Reading {
  const [, year, month, day] = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?$/.exec(foldWidth(text)) ?? [];
  if (!year || !month || !day) return { fault: '日付として読めません。2027/04/01 の形で入力してください。' };
  return { value: `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` };
}

const readers: Record<ValueType, (text: string) => Reading> = {
  text: (value) => ({ value }),
  code: (text) => ({ value: foldWidth(text) }),
  codes: (text) => ({ value: foldWidth(text).match(/[^\s,、]+/g) ?? [] }),
  number: readNumber,
  threshold: (text) => (text === off ? { value: null } : readNumber(text)),
  flag: readFlag,
  date: readDate,
};

/** A cell's content. `shown` is how a formatted number looks, or null if its format cannot be read. */
export interface CellContent {
  text: string;
  shown?: string | null;
}

/** Reads a cell. A `text` is taken as its author sees it, such as `25%`, and other types take the stored value. */
export function readValue(type: ValueType, { text, shown }: CellContent): Reading {
  if (type !== 'text') return readers[type](text);
  if (shown === null)
    return { fault: '表示形式を読み取れません。セルの表示形式を「文字列」にして、入力し直してください。' };
  return readers.text(shown || text);
}

export function cellOf(value: unknown): Cell {
  if (value === undefined) return null;
  if (value === null) return off;
  if (typeof value === 'boolean') return value ? 'はい' : 'いいえ';
  if (Array.isArray(value)) return value.join(', ');
  // A number of more than 15 digits is written as text, because a spreadsheet would round it.
  return typeof value === 'number' && Number(value.toPrecision(15)) === value ? value : String(value);
}
