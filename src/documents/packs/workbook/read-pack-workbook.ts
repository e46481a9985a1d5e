import { searchKey } from '../../../domain/japanese/text.ts';
import { TableError } from '../../tables/table.ts';
import type { SheetRow } from '../../tables/xlsx/read-sheet.ts';
import { openSheets } from '../../tables/xlsx/read-workbook.ts';
import { fieldPath, type Grid, headingsOf, KeyFault, remarkWords } from './grid.ts';
import { gridsOf } from './grids.ts';
import { fillTables } from './item-grids.ts';
import { PackBuilder, placeIn } from './pack-builder.ts';
import { findRenamedSheets } from './renamed-sheets.ts';
import { guideSheetName, settings, settingsSheet } from './settings.ts';
import { listAt, newBranch, type Path, pathOf, setAt, valueAt } from './tree.ts';
import type { CellContent } from './values.ts';

interface HeadedSheet {
  columnOf(heading: string): number;
  header: SheetRow;
  body: SheetRow[];
}

/** Splits a sheet at its header, which is the row with `firstHeading`. Rows above it are titles. */
function splitAtHeader(rows: SheetRow[], firstHeading: string): HeadedSheet {
  const index = rows.findIndex(({ cells }) =>
    cells.some((cell) => searchKey(cell) === searchKey(firstHeading)),
  );
  const header = rows[index];
  if (!header)
    throw new TableError(`見出し「${firstHeading}」がありません。ひな形の見出しの行を戻してください。`);
  const headings = header.cells.map(searchKey);
  return { columnOf: (heading) => headings.indexOf(searchKey(heading)), header, body: rows.slice(index + 1) };
}

function cellAt({ cells, shown }: SheetRow, column: number): CellContent {
  return { text: cells[column] ?? '', shown: shown?.[column] };
}

function readSettings(builder: PackBuilder, rows: SheetRow[]): void {
  const { name, label, value } = settingsSheet;
  const { columnOf, header, body } = splitAtHeader(rows, label);
  const first = columnOf(value);
  if (first < 0)
    throw new TableError(`見出し「${value}」がありません。ひな形の見出しに戻してください。`, header.number);

  for (const row of body) {
    const { number, cells } = row;
    const texts = cells.slice(first);
    const written = cells[columnOf(label)] ?? '';
    const setting = settings.find((each) => searchKey(each.label) === searchKey(written));
    if (!setting) {
      const message = `「${written.slice(0, 20)}」という項目はありません。ひな形の項目名に戻してください。`;
      if (texts.length > 0) builder.refuse(placeIn(name, number, columnOf(label)), message);
      continue;
    }
    const { path, type, isList } = setting;
    for (const [index, text] of (texts.length > 0 ? texts : ['']).entries()) {
      const place = placeIn(name, number, first + index);
      const cell = cellAt(row, first + index);
      if (isList) builder.readCell([...pathOf(path), index], type, cell, place);
      else if (index === 0) builder.readCell(pathOf(path), type, cell, place);
      else if (text) builder.refuse(place, 'この項目の値は1つです。右のセルを空欄にしてください。');
    }
  }
  for (const { label, path } of settings) builder.recordPlace(pathOf(path), `${placeIn(name)}（${label}）`);
}

/** Refuses values under a misspelt or repeated heading, which would otherwise be dropped silently. */
function refuseStrayColumns({ header, body, columnOf }: HeadedSheet, headings: string[]): void {
  const known = new Set(headings.map(columnOf));
  for (const { cells } of body) {
    const stray = cells.findIndex(
      (cell, column) =>
        cell && !known.has(column) && !remarkWords.includes(searchKey(header.cells[column] ?? '')),
    );
    if (stray < 0) continue;
    const message =
      'ひな形にない列か、重複した列に値があります。見出しをひな形に合わせるか、「備考」にしてください。';
    throw new TableError(message, header.number, stray);
  }
}

/** Reads a grid's rows into the pack, and returns whether there were any. */
function readGrid(builder: PackBuilder, grid: Grid, rows: SheetRow[]): boolean {
  const { name, keys, fields } = grid;
  const headings = headingsOf(grid);
  const sheet = splitAtHeader(rows, headings[0] ?? '');
  refuseStrayColumns(sheet, headings);
  const columns = headings.map(sheet.columnOf);

  for (const row of sheet.body) {
    const { number, cells } = row;
    const texts = columns.map((column) => cells[column] ?? '');
    if (texts.every((text) => text === '')) continue;
    const placeAt = (index: number): string => {
      const column = columns[index] ?? -1;
      return column < 0 ? `${placeIn(name, number)}（${headings[index]}）` : placeIn(name, number, column);
    };

    let path: Path;
    try {
      path = grid.locate(texts.slice(0, keys.length), builder.json);
      if (valueAt(builder.json, path))
        throw new KeyFault(0, '上に同じものの行があります。どちらかを削除してください。');
    } catch (error) {
      if (!(error instanceof KeyFault)) throw error;
      builder.refuse(placeAt(error.key), error.message);
      continue;
    }
    builder.recordPlace(path, placeIn(name, number));
    for (const [index, field] of fields.entries()) {
      const at = keys.length + index;
      builder.readCell(fieldPath(path, field), field.type, cellAt(row, columns[at] ?? -1), placeAt(at));
    }
    if (valueAt(builder.json, path) === undefined) setAt(builder.json, path, newBranch());
  }
  return sheet.body.length > 0;
}

function joinPictures({ json }: PackBuilder): void {
  for (const name of Object.keys(json.pictures ?? {})) {
    const pieces = listAt(json, ['pictures', name]).filter((piece) => typeof piece === 'string');
    setAt(json, ['pictures', name], pieces.join(''));
  }
}

/** Turns the sheets into what a pack.json would hold. Throws a `TableError` if the file is no workbook. */
export async function readPackWorkbook(bytes: Buffer): Promise<PackBuilder> {
  const sheets = await openSheets(bytes);
  const builder = new PackBuilder();

  async function readSheet(
    name: string,
    isRequired: boolean,
    read: (rows: SheetRow[]) => void,
  ): Promise<void> {
    try {
      const rows = await sheets.rowsOf(name);
      if (rows.length > 0) read(rows);
      else if (isRequired)
        throw new TableError('このシートがないか、空です。ひな形をもとに作成してください。');
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      builder.refuse(placeIn(name, error.row, error.column), error.message);
    }
  }

  await readSheet(settingsSheet.name, true, (rows) => readSettings(builder, rows));
  const grids = gridsOf(builder.json);
  const emptyGrids = new Set(grids);
  for (const grid of grids) {
    if (grid.root) builder.recordPlace([grid.root], placeIn(grid.name));
    const isRequired = grid.root === 'scales' || grid.root === 'items';
    await readSheet(grid.name, isRequired, (rows) => {
      if (readGrid(builder, grid, rows)) emptyGrids.delete(grid);
    });
  }

  // A renamed sheet is refused, since a pack without its 配点 or 換算表 is valid but scores differently.
  const knownNames = [guideSheetName, settingsSheet.name, ...grids.map(({ name }) => name)];
  for (const { name, grid } of await findRenamedSheets(sheets, knownNames, [...emptyGrids])) {
    const message = `「${grid.name}」シートの内容のようですが、この名前では読み込まれません。シート名を「${grid.name}」にするか、使わないシートなら名前の最後に「メモ」と加えてください。`;
    builder.refuse(placeIn(name), message);
  }
  fillTables(builder.json);
  joinPictures(builder);
  return builder;
}
