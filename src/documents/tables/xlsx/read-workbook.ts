import { searchKey } from '../../../domain/japanese/text.ts';
import { tableLimits } from '../limits.ts';
import { type Table, TableError, type TableRow } from '../table.ts';
import { type Archive, openArchive } from './archive.ts';
import { type Contents, readContents, type Sheet } from './contents.ts';
import { readCellStyles } from './numbers.ts';
import { readSheet, type SheetRow, type WorkbookContext } from './read-sheet.ts';
import { readSharedStrings } from './strings.ts';

const largestEmptySheet = 20_000;

/** Guesses whether a sheet holds anything, so that an unread sheet need not be parsed. */
async function seemsFilled(archive: Archive, { part }: Sheet): Promise<boolean> {
  return archive.size(part) > largestEmptySheet || /<(\w+:)?(v|is)>/.test(await archive.read(part));
}

async function readContext(
  archive: Archive,
  { dateSystem, stringsPart, stylesPart }: Contents,
): Promise<WorkbookContext> {
  return {
    strings: stringsPart ? readSharedStrings(await archive.read(stringsPart)) : [],
    styles: stylesPart ? readCellStyles(await archive.read(stylesPart)) : [],
    dateSystem,
  };
}

export interface NamedSheets {
  names: string[];
  /** A missing sheet has no rows. */
  rowsOf(name: string): Promise<SheetRow[]>;
}

/** Opens a workbook to read its sheets by name, hidden ones too. */
export async function openSheets(bytes: Buffer): Promise<NamedSheets> {
  const archive = await openArchive(bytes);
  const contents = await readContents(archive);
  const context = await readContext(archive, contents);
  return {
    names: contents.sheets.map(({ name }) => name),
    async rowsOf(name) {
      const sheet = contents.sheets.find((each) => searchKey(each.name) === searchKey(name));
      if (!sheet) return [];
      return readSheet(await archive.read(sheet.part), context, {
        maxRows: tableLimits.lastRow,
        keepsShown: true,
      });
    },
  };
}

export async function readWorkbook(bytes: Buffer, isWanted: (rows: TableRow[]) => boolean): Promise<Table> {
  const archive = await openArchive(bytes);
  const contents = await readContents(archive);
  const context = await readContext(archive, contents);
  const { dateSystem } = contents;
  const visibleSheets = contents.sheets.filter(({ isVisible }) => isVisible);

  let chosen: { sheet: Sheet; rows: TableRow[] } | undefined;
  for (const sheet of visibleSheets) {
    const rows = readSheet(await archive.read(sheet.part), context);
    if (rows.length === 0) continue;
    chosen ??= { sheet, rows };
    if (isWanted(rows)) {
      chosen = { sheet, rows };
      break;
    }
  }
  if (!chosen) {
    throw new TableError(
      '表示されているシートがすべて空です。内容を入力するか、非表示のシートを再表示してください。',
    );
  }

  const unreadSheets: string[] = [];
  for (const sheet of visibleSheets) {
    if (sheet !== chosen.sheet && (await seemsFilled(archive, sheet))) unreadSheets.push(sheet.name);
  }
  return { rows: chosen.rows, workbook: { sheet: chosen.sheet.name, unreadSheets, dateSystem } };
}
