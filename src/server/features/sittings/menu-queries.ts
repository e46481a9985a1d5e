import { sql } from 'kysely';
import type { EndReason } from '../../../domain/examinees/status.ts';
import type { Answers } from '../../../domain/instruments/pack.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { cutOff, timeUp } from './deadline-rule.ts';

/** A part that was not started has null answers, and the deadline that the closing alone would set. */
export interface PartProgress {
  partId: string;
  answers: Answers | null;
  endReason: EndReason | null;
  /** The start plus the time limit. Reopening a sitting removes it. */
  deadline: Date | null;
  timeUpAt: Date;
  cutOffAt: Date;
}

export function listPartProgress(tx: Sql, seatId: string): Promise<PartProgress[]> {
  return tx
    .selectFrom('seats')
    .innerJoin('tests', 'tests.id', 'seats.testId')
    .innerJoin('parts', 'parts.testId', 'seats.testId')
    .leftJoin('sittings', (join) =>
      join
        .onRef('sittings.seatId', '=', 'seats.id')
        .onRef('sittings.partId', '=', 'parts.id')
        .on((eb) => eb.ref('sittings.isCurrent')),
    )
    .select(['parts.id as partId', 'sittings.answers', 'sittings.endReason', 'sittings.deadline'])
    .select([sql.raw<Date>(timeUp).as('timeUpAt'), sql.raw<Date>(cutOff).as('cutOffAt')])
    .where('seats.id', '=', seatId)
    .execute();
}
