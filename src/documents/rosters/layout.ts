import type { Field } from '../../domain/fields/field.ts';
import {
  type AnyRole,
  type ColumnChoices,
  type ColumnRole,
  fieldOfRole,
  fieldRole,
  isFieldRole,
} from '../../domain/rosters/columns.ts';
import { fieldParts } from '../../domain/rosters/reading.ts';
import { columnLetter, columnName, TableError, type TableRow } from '../tables/table.ts';
import { matchFields } from './field-columns.ts';
import { findHeader, type Header, holdsPerson, startsWithNumber } from './find-header.ts';
import { headingKey, type Meaning, meaningOf, type Role } from './headings.ts';

export interface Layout {
  /** A file without a header has no header row and no headings. */
  headerRow: number | null;
  headings: string[];
  /** The index of the column that plays each role. */
  columns: Map<ColumnRole, number>;
  /** The index of the column of each of the customer's own fields that has one. */
  fieldColumns: Map<Field, number>;
  /** The columns whose headings name a role or a field that another column already has. */
  duplicates: Map<number, AnyRole>;
  body: TableRow[];
  /** A warning that says how the columns were guessed, when no heading was known. */
  assumption?: string;
}

/** The examinee list's order. The sixth column is the age. */
const listOrder = new Map<ColumnRole, number>([
  ['number', 0],
  ['loginId', 1],
  ['name', 2],
  ['kana', 3],
  ['birthDate', 4],
  ['gender', 6],
  ['verdict', 7],
  ['memo1', 8],
  ['memo2', 9],
]);

export function labelOf(headings: string[], index: number): string {
  return headings[index] || columnName(index);
}

export function widthOf({ headings, body }: Pick<Layout, 'headings' | 'body'>): number {
  return Math.max(headings.length, ...body.map(({ cells }) => cells.length));
}

function withFieldColumns(layout: Layout, matches: Map<number, Field>): Layout {
  const { fieldColumns, duplicates } = layout;
  for (const [index, field] of matches) {
    if (fieldColumns.has(field)) duplicates.set(index, fieldRole(field.key));
    else fieldColumns.set(field, index);
  }
  return layout;
}

/** What each column that is read is read as, by its index. */
export function rolesByColumn({ columns, fieldColumns }: Layout): Map<number, AnyRole> {
  const roles = new Map<number, AnyRole>();
  for (const [role, index] of columns) roles.set(index, role);
  for (const [{ key }, index] of fieldColumns) roles.set(index, fieldRole(key));
  return roles;
}

/** Numbered rows are taken for the examinee list's. Any other columns wait for the user to name them. */
function withoutKnownHeadings(rows: TableRow[], fields: Field[]): Layout {
  const isTitle = (row: TableRow): boolean => row.cells.filter(Boolean).length === 1 && !holdsPerson(row);
  const start = rows.findIndex((row) => !isTitle(row));
  const body = rows.slice(Math.max(start, 0));
  const headerless: Layout = {
    headerRow: null,
    headings: [],
    columns: new Map(),
    fieldColumns: new Map(),
    duplicates: new Map(),
    body,
  };

  const [first] = body;
  if (first && !holdsPerson(first)) {
    const assumption = `${first.number} 行目を見出しとして読みました。`;
    const under = { headerRow: first.number, headings: first.cells, body: body.slice(1), assumption };
    return withFieldColumns({ ...headerless, ...under }, matchFields(first.cells, fields));
  }
  if (!first || !startsWithNumber(first) || first.cells.length < 2) return headerless;
  const width = widthOf(headerless);
  return {
    ...headerless,
    columns: new Map([...listOrder].filter(([, index]) => index < width)),
    assumption:
      '見出しの行がないため、番号、受検者ID、氏名、ふりがな、生年月日、年齢、性別、合否、メモ1、メモ2 の順として読みました。',
  };
}

/** A column whose heading is known. */
type HeadingMatch = Meaning & { index: number; key: string };

/** Corrects the roles of headings whose meaning depends on the other headings. */
function resolveByNeighbours(matches: HeadingMatch[], keys: string[]): void {
  const has = (role: Role): boolean => matches.some((match) => match.role === role);
  function reassign(missing: Role, fits: (match: HeadingMatch) => boolean): void {
    const match = matches.find(fits);
    if (match && !has(missing)) match.role = missing;
  }

  // Beside 名字, 名前 is the given name.
  if (has('familyName')) reassign('givenName', ({ key }) => /^(お?名前|name)$/.test(key));
  if (has('familyKana') && !has('givenKana') && keys.includes('なまえ'))
    matches.push({ role: 'givenKana', rank: 0, index: keys.indexOf('なまえ'), key: 'なまえ' });

  // After 生年 or 生年月日, a bare 月 and 日 are the rest of that date.
  const year = matches.find(({ role }) => role === 'birthYear' || role === 'birthDate');
  if (year && keys[year.index + 1] === '月' && keys[year.index + 2] === '日') {
    matches.push({ role: 'birthMonth', rank: 0, index: year.index + 1, key: '月' });
    matches.push({ role: 'birthDay', rank: 0, index: year.index + 2, key: '日' });
  }
  if (has('birthMonth')) {
    if (has('birthYear')) reassign('birthDay', ({ key }) => key === '誕生日');
    reassign('birthYear', ({ role }) => role === 'birthDate');
  }
}

function assignColumns(headings: string[], body: TableRow[]): Pick<Layout, 'columns' | 'duplicates'> {
  const keys = headings.map(headingKey);
  const matches = headings.flatMap((heading, index) => {
    const meaning = meaningOf(heading);
    return meaning ? [{ ...meaning, index, key: keys[index] ?? '' }] : [];
  });
  resolveByNeighbours(matches, keys);

  // A web form's export may have an empty 名前 of its own beside the question that asked for it.
  const empty = new Set(matches.filter(({ index }) => !body.some(({ cells }) => cells[index])));
  const bestFirst = matches.toSorted(
    (a, b) => Number(empty.has(a)) - Number(empty.has(b)) || a.rank - b.rank,
  );

  const columns = new Map<ColumnRole, number>();
  const duplicates = new Map<number, AnyRole>();
  for (const match of bestFirst) {
    if (match.role === 'memo') continue;
    if (!columns.has(match.role)) columns.set(match.role, match.index);
    else if (!empty.has(match)) duplicates.set(match.index, match.role);
  }
  for (const { index } of matches.filter(({ role }) => role === 'memo')) {
    const free = (['memo1', 'memo2'] as const).find((memo) => !columns.has(memo));
    if (free) columns.set(free, index);
  }
  return { columns, duplicates };
}

function underHeader(rows: TableRow[], { row, headings }: Header, fields: Field[]): Layout {
  const early = rows.find(
    (above) => above.number < row && startsWithNumber(above) && above.cells.filter(Boolean).length > 2,
  );
  if (early) {
    const message = `見出し（${row} 行目）より上に受検者の行があります。見出しごと並べ替えていないか確かめ、見出しを先頭に移してください。`;
    throw new TableError(message, early.number);
  }
  // Lists that were pasted together, or printed in pages, repeat their header.
  const known = [...headings.keys()].filter((index) => meaningOf(headings[index] ?? ''));
  const repeatsHeader = ({ cells }: TableRow): boolean =>
    known.every((index) => cells[index]?.replace(/\s+/g, ' ') === headings[index]);
  const body = rows.filter((below) => below.number > row && !repeatsHeader(below));
  // A field's name wins over a synonym, so that a field 社員番号 is not read as the login ID.
  const matches = matchFields(headings, fields);
  const assigned = assignColumns(
    headings.map((heading, index) => (matches.has(index) ? '' : heading)),
    body,
  );
  return withFieldColumns({ headerRow: row, headings, body, fieldColumns: new Map(), ...assigned }, matches);
}

function chosenField(role: string, fields: Field[]): Field {
  const field = fieldOfRole(role, fields);
  if (field) return field;
  throw new TableError(`${role} という項目はありません。「項目の設定」と、列の指定を確かめてください。`);
}

function applyChoices(layout: Layout, choices: ColumnChoices, fields: Field[]): void {
  const letters = Array.from({ length: widthOf(layout) }, (_, index) => columnLetter(index));
  for (const [letter, choice] of Object.entries(choices)) {
    const chosen = letters.indexOf(letter);
    if (chosen === -1)
      throw new TableError(`${letter}列はファイルにありません。列の指定を確かめてください。`);
    for (const [role, index] of layout.columns) if (index === chosen) layout.columns.delete(role);
    for (const [field, index] of layout.fieldColumns) if (index === chosen) layout.fieldColumns.delete(field);
    if (isFieldRole(choice)) layout.fieldColumns.set(chosenField(choice, fields), chosen);
    else if (choice !== 'none') layout.columns.set(choice, chosen);
    layout.duplicates.delete(chosen);
  }
}

export const nameRoles = [
  { whole: 'name', family: 'familyName', given: 'givenName' },
  { whole: 'kana', family: 'familyKana', given: 'givenKana' },
] as const;

/** Beside a lone 名, a 氏名 that does not contain it is the 姓. Read as the whole, it would hide the 名. */
function pairNameParts({ columns, body }: Pick<Layout, 'columns' | 'body'>): void {
  for (const { whole, family, given } of nameRoles) {
    const [first, second] = [columns.get(whole), columns.get(given)];
    if (first === undefined || second === undefined || columns.has(family)) continue;
    const pairs = body
      .map(({ cells }) => [cells[first] ?? '', cells[second] ?? ''] as const)
      .filter((pair) => pair.every(Boolean));
    const apart = pairs.filter(([name, givenName]) => !name.includes(givenName));
    if (apart.length <= pairs.length / 2) continue;
    columns.delete(whole);
    columns.set(family, first);
  }
}

/** Finds the name in any table: the column of the whole name, or else the columns of its parts. */
export function findNameColumns(headings: string[], body: TableRow[]): number[] {
  const { columns } = assignColumns(headings, body);
  pairNameParts({ columns, body });
  const roles: ColumnRole[] = columns.has('name') ? ['name'] : (fieldParts.name ?? []);
  return roles.flatMap((role) => columns.get(role) ?? []);
}

/** Finds which column holds what, and which rows hold people. */
export function findLayout(rows: TableRow[], choices: ColumnChoices, fields: Field[]): Layout {
  const header = findHeader(rows);
  const layout = header ? underHeader(rows, header, fields) : withoutKnownHeadings(rows, fields);
  applyChoices(layout, choices, fields);
  pairNameParts(layout);
  return layout;
}
