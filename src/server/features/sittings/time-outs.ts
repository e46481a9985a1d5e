import type { TimeLeft } from '../../../contract/sittings.ts';
import { createContext, type ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Services } from '../../platform/services.ts';
import { listSeatsById, lockSeat, lockSeats } from '../examinees/queries.ts';
import { loadParts } from '../tests/parts.ts';
import { lockTest } from '../tests/queries.ts';
import { admitExaminee, findOwnPart, requireRunning } from './admission.ts';
import {
  listLapsedSeats,
  listOverdueSittings,
  listTestsWithLapsedSeats,
  type Within,
} from './deadline-queries.ts';
import { endSitting, finishSeat, useLicences } from './end-sitting.ts';
import {
  type Deadline,
  findCurrentSitting,
  listAbandonedSittings,
  listCurrentSittings,
  lockCurrentSitting,
} from './queries.ts';

/** Times a part out if the moment `after` has come. It checks under the locks, so extra time just given counts. */
function timeOutIfDue(
  services: Services,
  { seatId, partId }: { seatId: string; partId: string },
  after: keyof Deadline,
): Promise<void> {
  const context = createContext(services, { event: 'sitting.timedOut', address: null });
  return system(context).transaction(async (tx) => {
    const seat = await lockSeat(tx, seatId);
    const sitting = await lockCurrentSitting(tx, seatId, partId);
    if (!seat || !sitting || sitting.endedAt || context.now() < sitting[after]) return;

    // Staff may have moved the test's end to before this start.
    const endedAt = new Date(Math.max(sitting.timeUpAt.getTime(), sitting.startedAt.getTime()));
    const parts = await loadParts(tx, seat.testId);
    await endSitting(context, tx, { seat, sitting, parts, reason: 'timedOut', endedAt });
  });
}

const seatsPerTransaction = 50;

/** Returns whether more may remain. The test's lock keeps out a new deadline, and the seats' locks keep out a start. */
function finishSomeLapsedSeats(services: Services, within: Within & { testId: string }): Promise<boolean> {
  return system(services).transaction(async (tx) => {
    await lockTest(tx, within.testId);
    const ids = (await listLapsedSeats(tx, services.now(), within, seatsPerTransaction)).map(({ id }) => id);
    await lockSeats(tx, ids);

    const sittings = await listCurrentSittings(tx, ids);
    for (const seat of await listSeatsById(tx, ids)) {
      const own = sittings.filter(({ seatId }) => seatId === seat.id);
      const isStillLapsed = seat.status === 'inProgress' && own.every(({ endedAt }) => endedAt);
      if (isStillLapsed) await finishSeat(services, tx, seat, own, 'lapsed');
    }

    // Questions that were handed out use their licence, though that sitting never ended.
    const abandoned = await listAbandonedSittings(tx, ids);
    await useLicences(services, tx, abandoned, await loadParts(tx, within.testId));
    return ids.length === seatsPerTransaction;
  });
}

/** Ends overdue sittings, and finishes seats that lapsed with a part never begun. Call it outside a transaction. */
export async function timeOutOverdue(services: Services, within: Within): Promise<void> {
  const { sql } = system(services);
  // One failure must not hold up the rest. The next sweep tries it again.
  const logFailure = (about: object) => (error: unknown) =>
    services.log.error({ err: error, ...about }, 'A sitting or a seat could not be timed out');

  for (const overdue of await listOverdueSittings(sql, services.now(), within)) {
    await timeOutIfDue(services, overdue, 'cutOffAt').catch(logFailure(overdue));
  }
  for (const test of await listTestsWithLapsedSeats(sql, services.now(), within)) {
    while (await finishSomeLapsedSeats(services, { ...within, ...test }).catch(logFailure(test)));
  }
}

/** Ends the sittings whose browsers never came back. */
export function sweepOverdueSittings(services: Services): Promise<void> {
  return timeOutOverdue(services, {});
}

export function timeLeftUntil({ timeUpAt }: Deadline, now: Date): TimeLeft {
  return { timeLeftMs: Math.max(0, timeUpAt.getTime() - now.getTime()) };
}

export async function getTimeLeft(context: ExamContext, partId: string): Promise<TimeLeft> {
  const sql = system(context).frequentSql;
  const seat = await admitExaminee(context, sql);
  await findOwnPart(sql, seat, partId);
  const sitting = await findCurrentSitting(sql, seat.id, partId);
  return timeLeftUntil(requireRunning({ seat, sitting }, context.now()), context.now());
}

/** Times a part out when its countdown ends. The browser has sent every answer, so the 30 spare seconds are skipped. */
export async function timeOutPart(context: ExamContext, partId: string): Promise<TimeLeft> {
  const sql = system(context).frequentSql;
  const seat = await admitExaminee(context, sql);
  await findOwnPart(sql, seat, partId);
  await timeOutIfDue(context, { seatId: seat.id, partId }, 'timeUpAt');
  return getTimeLeft(context, partId);
}
