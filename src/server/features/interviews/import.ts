import type { ImportOutcome, interviewCalls } from '../../../contract/interviews.ts';
import { Problem } from '../../../contract/problems.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { comparisonKeys, matchSchedule } from '../../../domain/interviews/match-schedule.ts';
import type { Mention, ScheduleReading } from '../../../domain/interviews/schedule.ts';
import { pastDayWarnings, unlistedWarnings } from '../../../domain/interviews/schedule-warnings.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Query } from '../../platform/http/route.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { auditByTest } from '../examinees/audit-by-test.ts';
import { toAsOf } from '../examinees/holders.ts';
import { storeAppointments } from './assign.ts';
import { listInterviewers } from './interviewer-queries.ts';
import { listMentionedSeats, readToday } from './list-queries.ts';
import { countExisting, listComingInterviews } from './queries.ts';

const maxListed = 100;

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

export async function importInterviews(
  context: StaffContext,
  customerId: string,
  bytes: Uint8Array,
  { dryRun, skipsMail }: Query<typeof interviewCalls.importInterviews>,
): Promise<ImportOutcome> {
  const customer = orNotFound(await context.transaction((tx) => findCustomer(tx, customerId)));
  const reading = await readFile(context, bytes);
  const mentions = reading.rows.flatMap(({ candidate }) => candidate);
  const keys = {
    loginIds: keysOf(mentions, 'loginId'),
    emails: keysOf(mentions, 'email'),
    names: keysOf(mentions, 'name'),
  };
  const { interviewers, seats, today, coming } = await context.transaction(async (tx) => {
    const seats = await listMentionedSeats(tx, customerId, keys);
    const today = await readToday(tx);
    const coming = await listComingInterviews(
      tx,
      seats.map(({ id }) => id),
      today,
    );
    return { interviewers: await listInterviewers(tx, customer), seats, today, coming };
  });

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
    warnings: [
      ...pastDayWarnings(reading.rows, today),
      ...reading.warnings,
      ...unlistedWarnings(matches, coming, interviewers),
    ].slice(0, maxListed),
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
    return {
      ...outcome,
      ...(await storeAppointments(context, tx, customerId, appointments, { asOf, skipsMail })),
    };
  });
}
