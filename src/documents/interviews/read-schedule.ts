import { isPlausibleDay, weekdayOf } from '../../domain/interviews/days.ts';
import {
  type Mention,
  maxPanelSize,
  parseTime,
  type ScheduleIssue,
  type ScheduleReading,
  type ScheduleRow,
} from '../../domain/interviews/schedule.ts';
import { foldWidth, tidySpaces } from '../../domain/japanese/text.ts';
import { type DateSystem, spreadsheetDate } from '../../domain/time/spreadsheet-date.ts';
import { readWrittenDate } from '../../domain/time/written-date.ts';
import { extraCellError, workbookWarnings } from '../rosters/row-checks.ts';
import { tableLimits, tooManyRows } from '../tables/limits.ts';
import { readTable } from '../tables/read-table.ts';
import { columnName, type Table, TableError, type TableRow } from '../tables/table.ts';
import { readHeading, type ScheduleColumn, templateHeadings } from './headings.ts';

type Column = ScheduleColumn & { index: number; label: string };
type Report = (column: Column | undefined, message: string) => void;

const required = ['interviewer', 'candidate', 'date'] as const;
const minutesPerDay = 24 * 60;
const weekday = /\(([月火水木金土日])(曜日?)?\)/;
const trailingTime = /[ T]+(\d{1,2}[:時].*)$/;

function columnsOf({ cells }: TableRow): Column[] {
  return cells.flatMap((label, index) => {
    const column = readHeading(label);
    return column ? [{ ...column, index, label: tidySpaces(label) }] : [];
  });
}

const missingFrom = (columns: Column[]): (typeof required)[number][] =>
  required.filter((holds) => !columns.some((column) => column.holds === holds));

/** The row that has the most of the required headings. Titles may stand above it. */
function findHeader(rows: TableRow[]): TableRow | undefined {
  const missingCount = (row: TableRow): number => missingFrom(columnsOf(row)).length;
  return rows.slice(0, tableLimits.extraRows).sort((a, b) => missingCount(a) - missingCount(b))[0];
}

function checkColumns(header: TableRow, columns: Column[]): void {
  const missing = missingFrom(columns).map((holds) => templateHeadings[holds]);
  if (missing.length > 0) {
    const message = `「${missing.join('」「')}」の列が見つかりません。ひな形と同じ見出しを、表の 1 行目に入れてください。`;
    throw new TableError(message, header.number);
  }
  const seen = new Set<string>();
  for (const column of columns) {
    const role = [column.holds, 'by' in column && column.by, 'place' in column && column.place].join();
    if (seen.has(role)) {
      const message = `「${column.label}」と同じ内容の列が、左にもあります。どちらかを削除してください。面接官が複数のときは、見出しを「面接官1」「面接官2」とします。`;
      throw new TableError(message, header.number, column.index);
    }
    seen.add(role);
  }
}

/** Reads a time, the start of a range such as `10:00〜10:30`, or a spreadsheet's fraction of a day. */
function readTime(text: string): string | undefined {
  const [start = ''] = foldWidth(text).split(/[~〜‐−–-]/);
  if (!/^0\.\d+$/.test(start)) return parseTime(start);
  const minutes = Math.round(Number(start) * minutesPerDay);
  return parseTime(`${Math.floor(minutes / 60)}時${minutes % 60}分`);
}

function readDay(text: string, system: DateSystem): string | null {
  // A date cell that lost its format shows its day number.
  if (/^[45]\d{4}$/.test(text)) return spreadsheetDate(Number(text), system);
  const read = readWrittenDate(text);
  return 'date' in read ? read.date : null;
}

/** Reads a date, with its weekday and time if it has them. */
function readMoment(text: string, system: DateSystem): { date: string; time: string | null } | undefined {
  const written = foldWidth(text).replace(weekday, ' ');
  const clock = trailingTime.exec(written)?.[1];
  const date = readDay(written.replace(trailingTime, '').trim(), system);
  const time = clock === undefined ? null : readTime(clock);
  return date && isPlausibleDay(date) && time !== undefined ? { date, time } : undefined;
}

function readSlot(
  cells: string[],
  columns: Column[],
  system: DateSystem,
  report: Report,
): Pick<ScheduleRow, 'date' | 'time'> {
  const [dateColumn, timeColumn] = ['date', 'time'].map((holds) =>
    columns.find((each) => each.holds === holds),
  );
  const dateText = (dateColumn && cells[dateColumn.index]) ?? '';
  const moment = readMoment(dateText, system);
  if (!moment) {
    const fault = dateText ? `「${dateText}」は日付として読めません。` : '面接日が空です。';
    report(dateColumn, `${fault}2027/03/10 のように、西暦の年から入力してください。`);
  }
  const writtenWeekday = weekday.exec(foldWidth(dateText))?.[1];
  if (moment && writtenWeekday && writtenWeekday !== weekdayOf(moment.date)) {
    const fault = `「${dateText}」は、日付と曜日が合いません。この日は${weekdayOf(moment.date)}曜日です。`;
    report(dateColumn, `${fault}年と日付が正しいか確かめてください。`);
  }
  const timeText = timeColumn && cells[timeColumn.index];
  const time = timeText ? readTime(timeText) : (moment?.time ?? null);
  if (time === undefined) {
    report(timeColumn, `「${timeText}」は時刻として読めません。13:30 のように入力してください。`);
  }
  return { date: moment?.date ?? null, time: time ?? null };
}

function mentionsIn(cells: string[], columns: Column[]): Mention[] {
  return columns.flatMap((column) => {
    const text = cells[column.index];
    return text && 'by' in column ? [{ column: column.label, text, by: column.by }] : [];
  });
}

/** Lists a row's interviewers. A cell that stands alone may name several, as in `佐藤 健、鈴木 花`. */
function readPanel(cells: string[], columns: Column[]): Mention[][] {
  const places = new Set(columns.flatMap((column) => ('place' in column ? [column.place] : [])));
  return [...places].flatMap((place) => {
    const mentions = mentionsIn(
      cells,
      columns.filter((column) => 'place' in column && column.place === place),
    );
    const [only] = mentions;
    if (!only) return [];
    if (mentions.length > 1) return [mentions];
    const names = only.text.split(/[、,，;；/／\n]/).map(tidySpaces);
    return names.filter(Boolean).map((text) => [{ ...only, text }]);
  });
}

function readRow(
  { number, cells }: TableRow,
  columns: Column[],
  system: DateSystem,
  report: Report,
): ScheduleRow {
  const holding = (holds: Column['holds']): Column[] => columns.filter((column) => column.holds === holds);
  const interviewers = readPanel(cells, columns);
  const candidate = mentionsIn(cells, holding('candidate'));
  const [interviewerColumn] = holding('interviewer');
  if (interviewers.length === 0) {
    report(
      interviewerColumn,
      '面接官が空です。ログインID、メールアドレスか氏名を、行ごとに入力してください。',
    );
  }
  if (interviewers.length > maxPanelSize) {
    report(interviewerColumn, `面接官は 1 行に ${maxPanelSize} 名までです。行を分けてください。`);
  }
  if (candidate.length === 0) {
    report(holding('candidate')[0], '受検者が空です。受検者ID、メールアドレスか氏名を入力してください。');
  }
  const [testColumn] = holding('test');
  const testName = testColumn && cells[testColumn.index];
  return {
    row: number,
    interviewers: interviewers.slice(0, maxPanelSize),
    candidate,
    test: testName ? { column: testColumn.label, text: testName } : null,
    ...readSlot(cells, columns, system, report),
  };
}

function interpret(table: Table, header: TableRow): ScheduleReading {
  const columns = columnsOf(header);
  checkColumns(header, columns);
  const below = table.rows.filter(({ number }) => number > header.number);
  const body = below.filter(({ cells }) => columns.some(({ index }) => cells[index]));
  const excess = body[tableLimits.dataRows];
  if (excess) throw tooManyRows(excess.number);
  if (body.length === 0) {
    throw new TableError('面接の行がありません。見出しの下に、受検者 1 名につき 1 行ずつ入力してください。');
  }

  const errors: ScheduleIssue[] = [];
  const rows = body.flatMap((line) => {
    const shifted = table.workbook ? undefined : extraCellError(line, { headings: header.cells });
    if (shifted) {
      errors.push(shifted);
      return [];
    }
    return readRow(line, columns, table.workbook?.dateSystem ?? 1900, (column, message) =>
      errors.push({ row: line.number, column: column?.label ?? null, message }),
    );
  });

  const warnings: ScheduleIssue[] = workbookWarnings(table, { body });
  for (const [index, heading] of header.cells.entries()) {
    if (!heading || columns.some((column) => column.index === index)) continue;
    warnings.push({ row: null, column: columnName(index), message: `「${heading}」の列は読みません。` });
  }
  return { rows, errors, warnings };
}

/** Reads a table of interviewer, candidate and date. What is wrong with the file comes back as errors. */
export async function readSchedule(bytes: Uint8Array): Promise<ScheduleReading> {
  try {
    const table = await readTable(bytes, (rows) => {
      const header = findHeader(rows);
      return header !== undefined && missingFrom(columnsOf(header)).length === 0;
    });
    return interpret(table, findHeader(table.rows) ?? { number: 1, cells: [], hidden: false });
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    return {
      rows: [],
      errors: [{ row: error.row, column: error.column, message: error.message }],
      warnings: [],
    };
  }
}
