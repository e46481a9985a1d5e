import { foldWidth, searchKey } from '../../domain/japanese/text.ts';
import type { ColumnRole } from '../../domain/rosters/columns.ts';
import { type Layout, nameRoles, rolesByColumn } from './layout.ts';
import { isAddress, isBirthDate, isFullReading, isName, isOneWord, isReading } from './value-shapes.ts';

// No list of headings is complete, so a column that is not read is also judged by what it holds.

const judgedCells = 50;
/** Most 姓 are this short, and few whole names are. */
const familyNameLengths = { name: 2, kana: 4 };

function cellsOf(index: number, { body }: Layout): string[] {
  return body.flatMap((row) => row.cells[index] || []).slice(0, judgedCells);
}

function mostly(cells: string[], fits: (cell: string) => boolean): boolean {
  return cells.filter(fits).length > cells.length / 2;
}

function roleByValues(heading: string, cells: string[], today: string): ColumnRole | undefined {
  const key = searchKey(heading);
  const speaksOfBirth = /生年|誕生|生まれ|birth/.test(key);

  if (mostly(cells, isAddress)) return 'email';
  if ((speaksOfBirth || key === '年') && mostly(cells, (cell) => /^\d{4}年?$/.test(foldWidth(cell))))
    return 'birthYear';
  if (mostly(cells, (cell) => isBirthDate(cell, today) || (speaksOfBirth && /\d/.test(foldWidth(cell)))))
    return 'birthDate';
  if (mostly(cells, isFullReading)) return 'kana';
  // People's names differ, where those of departments and stages repeat.
  const isVaried = new Set(cells).size > cells.length * 0.8;
  if ((isVaried || /かな|がな|よみ|読み|kana/.test(key)) && mostly(cells, isReading)) return 'kana';
  return /氏名|名前|なまえ|姓|name/.test(key) || (isVaried && mostly(cells, isName)) ? 'name' : undefined;
}

/** Whether leaving the column out would leave somebody without such a value. */
function isNeeded(role: ColumnRole, index: number, { columns, body }: Layout): boolean {
  const has = (...roles: ColumnRole[]): boolean => roles.every((each) => columns.has(each));
  if (role === 'name') return !has('name') && !has('familyName', 'givenName');
  if (role === 'kana') return !has('kana') && !has('familyKana', 'givenKana');

  const rivals: ColumnRole[] = role === 'email' ? ['email'] : ['birthDate', 'birthYear'];
  const read = rivals.flatMap((rival) => columns.get(rival) ?? []);
  return body.some(({ cells }) => cells[index] && !read.some((other) => cells[other]));
}

/** Whether the column seems to be the 名, or its reading, to a 姓 on its left. */
function secondHalf(index: number, layout: Layout): ColumnRole | undefined {
  const { columns, headings } = layout;
  const [left, cells] = [cellsOf(index - 1, layout), cellsOf(index, layout)];
  if (!mostly(cells, isOneWord)) return undefined;

  for (const { whole, family, given } of nameRoles) {
    if (columns.has(given) || (whole === 'kana' && !mostly(cells, isReading))) continue;
    if (columns.get(family) === index - 1 && !columns.has(whole)) return given;
    if (columns.get(whole) !== index - 1 || !mostly(left, isOneWord)) continue;
    // A heading that is merged across both halves leaves the second without one of its own.
    const sharesHeading = headings[index] === '' || layout.duplicates.get(index) === whole;
    if (sharesHeading || mostly(left, (cell) => cell.length <= familyNameLengths[whole])) return given;
  }
  return undefined;
}

/** Two unread columns of one-word readings, side by side, are those of the 姓 and the 名. */
function readingRole(index: number, layout: Layout): ColumnRole {
  const read = rolesByColumn(layout);
  const isHalf = (at: number): boolean =>
    !read.has(at) && mostly(cellsOf(at, layout), (cell) => isReading(cell) && isOneWord(cell));
  if (!isHalf(index)) return 'kana';
  if (isHalf(index - 1)) return 'givenKana';
  return isHalf(index + 1) ? 'familyKana' : 'kana';
}

/** What an unread column seems to hold, if the roster would lose a name, a birth date or an address with it. */
export function suggestRole(index: number, layout: Layout, today: string): ColumnRole | undefined {
  const cells = cellsOf(index, layout);
  if (cells.length === 0) return undefined;
  const half = secondHalf(index, layout);
  if (half) return half;
  const role = roleByValues(layout.headings[index] ?? '', cells, today);
  if (!role || !isNeeded(role, index, layout)) return undefined;
  return role === 'kana' ? readingRole(index, layout) : role;
}
