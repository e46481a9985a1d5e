import type { ImportOutcome } from '../../../contract/interviews.ts';
import { Problem } from '../../../contract/problems.ts';
import { byteOrderMark, csvLines, csvType } from '../../../documents/csv/write-csv.ts';
import { templateHeadings } from '../../../documents/interviews/headings.ts';
import { type SheetColumn, workbookType, writeWorkbook } from '../../../documents/xlsx/write-workbook.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { comparisonKeys, matchSchedule } from '../../../domain/interviews/match-schedule.ts';
import type { Mention, ScheduleIssue, ScheduleReading } from '../../../domain/interviews/schedule.ts';
import { formatCount } from '../../../domain/japanese/counts.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { auditByTest } from '../examinees/audit-by-test.ts';
import { toAsOf } from '../examinees/holders.ts';
import { storeAppointments } from './assign.ts';
import { listMentionedSeats, readToday } from './list-queries.ts';
import { countExisting, listInterviewers } from './queries.ts';

const maxListed = 100;

const templateColumns: SheetColumn[] = [
  { header: templateHeadings.interviewer, format: 'text', width: 24 },
  { header: templateHeadings.candidate, format: 'text', width: 24 },
  { header: templateHeadings.date, format: 'date', width: 14 },
  { header: templateHeadings.time, format: 'text', width: 10 },
];

export async function downloadTemplate(format: 'csv' | 'xlsx'): Promise<Download> {
  const fileName = `面接の予定表のひな形.${format}`;
  if (format === 'xlsx') {
    const content = await writeWorkbook({ name: '面接', columns: templateColumns }).end();
    return { fileName, contentType: workbookType, content };
  }
  const content = Buffer.from(byteOrderMark + csvLines([templateColumns.map(({ header }) => header)]));
  return { fileName, contentType: csvType, content };
}

async function readFile({ threads }: StaffContext, bytes: Uint8Array): Promise<ScheduleReading> {
  const reading = await readInTime(threads, 'readSchedule', bytes);
  return reading ?? { rows: [], errors: [{ row: null, column: null, message: tooSlowToRead }], warnings: [] };
}

function keysOf(mentions: Mention[], identifier: Mention['by'][number]): string[] {
  const keys = mentions
    .filter(({ by }) => by.includes(identifier))
    .map(({ text }) => comparisonKeys[identifier](text));
  return [...new Set(keys)].filter(Boolean);
}

function pastDayWarnings({ rows }: ScheduleReading, today: string): ScheduleIssue[] {
  const past = rows.filter(({ date }) => date && date < today);
  if (!past[0]) return [];
  const message = `面接日を過ぎた行が ${formatCount(past.length)} 行あります。年と日付が正しいか確かめてください。`;
  return [{ row: past[0].row, column: null, message }];
}

export async function importInterviews(
  context: StaffContext,
  customerId: string,
  bytes: Uint8Array,
  dryRun: boolean,
): Promise<ImportOutcome> {
  const customer = orNotFound(await context.transaction((tx) => findCustomer(tx, customerId)));
  const reading = await readFile(context, bytes);
  const mentions = reading.rows.flatMap(({ candidate }) => candidate);
  const keys = {
    loginIds: keysOf(mentions, 'loginId'),
    emails: keysOf(mentions, 'email'),
    names: keysOf(mentions, 'name'),
  };
  const { interviewers, seats, today } = await context.transaction(async (tx) => ({
    interviewers: await listInterviewers(tx, customer),
    seats: await listMentionedSeats(tx, customerId, keys),
    today: await readToday(tx),
  }));

  const candidates = seats.map((seat) => ({ ...seat, ...shownNames(seat), seatId: seat.id }));
  const { matches, errors: unmatched } = matchSchedule(reading.rows, interviewers, candidates);
  const allErrors = [...reading.errors, ...unmatched].sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const errors = allErrors.slice(0, maxListed);
  const errorCount = allErrors.length;
  if (errorCount > 0 && !dryRun) {
    throw new Problem('interviews_invalid', {
      errors: errors.map((error) => ({ ...error, field: 'file' })),
      errorCount,
    });
  }

  const appointments = matches.map(({ interviewer, candidate, date, time }) => ({
    seatId: candidate.id,
    accountId: interviewer.id,
    date,
    time,
  }));
  const listed = matches.slice(0, maxListed);
  const outcome = {
    rows: listed.map(({ interviewer, candidate, ...slot }) => ({
      ...candidate,
      ...slot,
      examineeId: candidate.id,
      interviewerName: interviewer.name,
    })),
    errors,
    errorCount,
    warnings: [...pastDayWarnings(reading, today), ...reading.warnings].slice(0, maxListed),
  };

  return context.transaction(async (tx) => {
    if (dryRun) {
      const shown = listed.map(({ candidate }) => candidate);
      await auditByTest(context, tx, shown, { event: 'interviews.previewed' });
      const existingCount = await countExisting(tx, appointments);
      return { ...outcome, addedCount: appointments.length - existingCount, existingCount };
    }
    // A seat may change hands between the matching and the storing.
    const lastHandover = seats.reduce((last, { heldSince }) => Math.max(last, heldSince?.getTime() ?? 0), 0);
    const asOf = toAsOf(new Date(lastHandover));
    return { ...outcome, ...(await storeAppointments(context, tx, customerId, appointments, asOf)) };
  });
}
