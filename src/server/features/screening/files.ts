import { sql } from 'kysely';
import type { screeningCalls } from '../../../contract/screening.ts';
import { type Cell, csvType } from '../../../documents/csv/write-csv.ts';
import { type SheetColumn, workbookType } from '../../../documents/xlsx/write-workbook.ts';
import { at, inGroups } from '../../../domain/arrays.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { type CellValue, valueText } from '../../../domain/screening/conditions.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Body } from '../../platform/http/route.ts';
import { spool } from '../../platform/storage/spool.ts';
import { auditPeople, columnOf, hasUnlikeScores, loadPool, type Pool } from './pool.ts';
import type { Column } from './pool-sql.ts';
import { findEveryone, orderingOf, shownColumns } from './search.ts';
import { listNames, readCells } from './search-queries.ts';

type Input = Body<typeof screeningCalls.downloadCandidatesCsv>;

const seatsPerPage = 500;

const nameColumns: SheetColumn[] = [
  { header: '番号', format: 'general' },
  { header: '氏名', format: 'text', width: 16 },
  { header: 'ふりがな', format: 'text', width: 20 },
];

/** The column that says, for each row, what an unlike score is based on. */
function basisColumn({ label, score }: Column): Column {
  const choices = (score?.bases ?? []).flatMap(({ label, testIds }) =>
    testIds.map((value) => ({ value, label })),
  );
  const naming = { key: '', label: `${label}の算出条件`, group: '', isDefault: false };
  return { ...naming, type: 'choice', choices, cell: sql`seats.test_id` };
}

/** A file always says which test and ID a row is, so that it can be matched with other files. */
function fileColumns(pool: Pool, input: Input): Column[] {
  const keys = ['loginId', 'test'].map((key) => columnOf(pool, key, 'columns'));
  return [...new Set([...keys, ...shownColumns(pool, input)])].flatMap((column) =>
    hasUnlikeScores(column) ? [column, basisColumn(column)] : [column],
  );
}

function headerOf(column: Column): string {
  const { label, score } = column;
  if (score?.kind === 'stress') return `${label}（レベル）`;
  return score?.isRaw && !hasUnlikeScores(column) ? `${label}（素点）` : label;
}

function sheetColumnOf(column: Column): SheetColumn {
  const { type, score } = column;
  const header = headerOf(column);
  if (type === 'date') return { header, format: 'date', width: 12 };
  if (type === 'text' || type === 'choice') return { header, format: 'text', width: 16 };
  return { header, format: score && !score.isRaw && score.kind !== 'stress' ? 'oneDecimal' : 'general' };
}

function cellOf(column: Column, value: CellValue): Cell {
  if (value === null || column.type === 'number' || column.type === 'score') return value;
  return valueText(column, value);
}

/** Reads each page in its own transaction, so that examinees' saves get the connection in between. */
async function* rowPages(
  context: StaffContext,
  columns: Column[],
  seatIds: string[],
): AsyncGenerator<Cell[][]> {
  for (const ids of inGroups(seatIds, seatsPerPage)) {
    const { names, cells } = await context.transaction(async (tx) => ({
      names: await listNames(tx, ids),
      cells: await readCells(tx, columns, ids),
    }));
    yield ids.flatMap((id) => {
      const [seat, values] = [names.get(id), cells.get(id)];
      if (!seat || !values) return [];
      const { name, kana } = shownNames(seat);
      return [
        [seat.number, name, kana, ...columns.map((column, index) => cellOf(column, at(values, index)))],
      ];
    });
  }
}

export async function downloadCandidates(
  context: StaffContext,
  customerId: string,
  format: 'csv' | 'xlsx',
  input: Input,
): Promise<Download> {
  const { pool, columns, seats } = await context.transaction(async (tx) => {
    const pool = await loadPool(context, tx, customerId, input);
    const columns = fileColumns(pool, input);
    const seats = await findEveryone(tx, pool, input, orderingOf(pool, input));
    await auditPeople(context, tx, pool, seats);
    return { pool, columns, seats };
  });

  const sheet = {
    name: '候補者',
    columns: [...nameColumns, ...columns.map(sheetColumnOf)],
    frozenColumns: 2,
  };
  const seatIds = seats.map(({ id }) => id);
  const pages = rowPages(context, columns, seatIds);
  const { name, customerName } = at(pool.tests, 0);
  return {
    contentType: format === 'csv' ? csvType : workbookType,
    content: await spool(
      context.threads.assemble(format === 'csv' ? 'writeCsv' : 'writeWorkbook', sheet, pages),
    ),
    fileName: `候補者_${pool.tests.length > 1 ? customerName : name}_${seats.length}名.${format}`,
  };
}
