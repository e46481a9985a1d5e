import { foldWidth, searchKey } from '../../domain/japanese/text.ts';
import type { ColumnRole } from '../../domain/rosters/columns.ts';
import type { Layout } from './layout.ts';
import { isAddress, isBirthDate, isFullReading, isName } from './value-shapes.ts';

// No list of headings is complete, so a column that is not read is also judged by what it holds.

const judgedCells = 50;

function resemblance(heading: string, cells: string[], today: string): ColumnRole | undefined {
  const mostly = (fits: (cell: string) => boolean): boolean => cells.filter(fits).length > cells.length / 2;
  const key = searchKey(heading);
  const speaksOfBirth = /生年|誕生|生まれ|birth/.test(key);

  if (mostly(isAddress)) return 'email';
  if ((speaksOfBirth || key === '年') && mostly((cell) => /^\d{4}年?$/.test(foldWidth(cell))))
    return 'birthYear';
  if (mostly((cell) => isBirthDate(cell, today) || (speaksOfBirth && /\d/.test(foldWidth(cell)))))
    return 'birthDate';
  if (mostly(isFullReading)) return 'kana';
  // People's names differ, where those of departments and stages repeat.
  const isVaried = new Set(cells).size > cells.length * 0.8;
  return /氏名|名前|なまえ|姓|name/.test(key) || (isVaried && mostly(isName)) ? 'name' : undefined;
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

/** The column beside a lone 姓 is probably the 名. */
function isOtherHalf(index: number, { columns }: Layout): boolean {
  return columns.get('familyName') === index - 1 && !columns.has('givenName') && !columns.has('name');
}

/** What an unread column seems to hold, if the roster would lose a name, a birth date or an address with it. */
export function suggestRole(index: number, layout: Layout, today: string): ColumnRole | undefined {
  const cells = layout.body.flatMap((row) => row.cells[index] || []).slice(0, judgedCells);
  if (cells.length === 0) return undefined;
  const role = resemblance(layout.headings[index] ?? '', cells, today);
  if ((role ?? 'name') === 'name' && isOtherHalf(index, layout)) return 'givenName';
  return role && isNeeded(role, index, layout) ? role : undefined;
}
