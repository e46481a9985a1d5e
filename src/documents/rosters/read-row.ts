import { hasTooManyMarks, tidySpaces, withoutInvisibles } from '../../domain/japanese/text.ts';
import type { ColumnRole } from '../../domain/rosters/columns.ts';
import {
  fieldParts,
  type RosterField,
  type RosterReading,
  type RosterRow,
} from '../../domain/rosters/reading.ts';
import type { DateSystem } from '../../domain/time/spreadsheet-date.ts';
import { tableLimits } from '../tables/limits.ts';
import type { TableRow } from '../tables/table.ts';
import {
  type CellReading,
  joinDateParts,
  readBirthDate,
  readEmail,
  readGender,
  readKana,
  readLoginId,
  readMemo,
  readName,
  readNumber,
  readVerdict,
} from './cells.ts';
import { type Layout, labelOf } from './layout.ts';

export type Issues = Pick<RosterReading, 'errors' | 'warnings'>;

const garbled = /[^\P{Cc}\t\r\n]|[\ufffd\p{Surrogate}]/u;
const formulaError = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!|#{2,})$/;

/** The start of a cell, for a message, with control characters made visible. */
export function excerpt(text: string): string {
  const characters = [...text];
  const shown = characters.length > 30 ? `${characters.slice(0, 30).join('')}…` : text;
  return tidySpaces(shown).replace(/[\p{Cc}\p{Surrogate}]/gu, '□');
}

export function cellError(text: string, field: RosterField | 'fields'): { error: string } | undefined {
  if (garbled.test(text)) return { error: '文字化けか制御文字を含みます。セルを入力し直してください。' };
  if (hasTooManyMarks(text))
    return { error: '濁点などの結合文字が続きすぎています。セルを入力し直してください。' };
  if (formulaError.test(text) && !field.startsWith('memo')) {
    return { error: '表計算ソフトのエラー表示です。数式や列の幅を直すか、値を直接入力してください。' };
  }
  return undefined;
}

/** A name joined from two cells may pass the length limit, and no form could then save the person. */
function lengthError(text: string): { error: string } | undefined {
  const limit = tableLimits.cellCharacters;
  if (text.length <= limit || [...text].length <= limit) return undefined;
  return {
    error: `姓と名を合わせて上限の ${limit.toLocaleString('en-US')} 文字を超えています。短くしてください。`,
  };
}

/** Reads one person, and adds what is wrong with their cells to `issues`. */
export function readRow(
  { number: row, cells }: TableRow,
  { columns, headings }: Layout,
  dateSystem: DateSystem,
  issues: Issues,
): RosterRow {
  function filled(roles: ColumnRole[]): { index: number; text: string }[] {
    const found = [];
    for (const role of roles) {
      const index = columns.get(role);
      if (index === undefined) continue;
      const text = withoutInvisibles(cells[index] ?? '').trim();
      if (text) found.push({ index, text });
    }
    return found;
  }

  function read<Value>(field: RosterField, reader: (text: string) => CellReading<Value>): Value | null {
    const own = filled([field]);
    const parts = own.length > 0 ? own : filled(fieldParts[field] ?? []);
    const [first] = parts;
    if (!first) return null;
    const texts = parts.map((part) => part.text);
    const text = field === 'birthDate' && own.length === 0 ? joinDateParts(texts) : texts.join(' ');
    const reading =
      texts.map((part) => cellError(part, field)).find(Boolean) ?? lengthError(text) ?? reader(text);

    const column = labelOf(headings, first.index);
    if ('error' in reading) {
      issues.errors.push({ row, column, message: `「${excerpt(text)}」は${reading.error}` });
      return null;
    }
    if (reading.warning)
      issues.warnings.push({ row, column, message: `「${excerpt(text)}」は${reading.warning}` });
    return reading.value;
  }

  return {
    row,
    number: read('number', readNumber),
    loginId: read('loginId', readLoginId),
    name: read('name', readName),
    kana: read('kana', readKana),
    birthDate: read('birthDate', (text) => readBirthDate(text, dateSystem)),
    gender: read('gender', readGender),
    verdict: read('verdict', readVerdict),
    email: read('email', readEmail),
    memo1: read('memo1', readMemo),
    memo2: read('memo2', readMemo),
  };
}
