import type { Examinee } from '../../../contract/examinees.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { partStatus } from '../../../domain/examinees/status.ts';
import { flagLabels } from '../../../domain/scoring/flag-labels.ts';
import { onPartNorm } from '../../../domain/scoring/score-sitting.ts';
import { ageOn } from '../../../domain/time/plain-date.ts';
import { tokyoDate, toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Seat } from '../examinees/queries.ts';
import {
  listCurrentSittings,
  listLatestResults,
  type Sitting,
  type StoredResult,
} from '../sittings/queries.ts';
import type { Part } from '../tests/parts.ts';

/** All that is stored of one examinee: the seat, and for each part its current sitting and result. */
export interface ExamineeRecord {
  seat: Seat;
  parts: { part: Part; sitting: Sitting | undefined; result: StoredResult | undefined }[];
}

export async function loadRecords(tx: Sql, parts: Part[], seats: Seat[]): Promise<ExamineeRecord[]> {
  const sittings = await listCurrentSittings(
    tx,
    seats.map((seat) => seat.id),
  );
  const results = await listLatestResults(
    tx,
    sittings.map((sitting) => sitting.id),
  );
  const sittingOf = new Map(sittings.map((sitting) => [sitting.seatId + sitting.partId, sitting]));
  const resultOf = new Map(results.map((result) => [result.sittingId, result]));

  return seats.map((seat) => ({
    seat,
    parts: parts.map((part) => {
      const sitting = sittingOf.get(seat.id + part.id);
      const stored = sitting && resultOf.get(sitting.id);
      return { part, sitting, result: stored && onPartNorm(part, sitting, stored) };
    }),
  }));
}

const isoOrNull = (instant: Date | null | undefined): string | null => (instant ? toTokyoIso(instant) : null);

export function toExaminee({ seat, parts }: ExamineeRecord): Required<Examinee> {
  return {
    id: seat.id,
    number: seat.number,
    loginId: seat.loginId,
    ...shownNames(seat),
    birthDate: seat.birthDate,
    age: seat.birthDate && seat.startedAt ? ageOn(seat.birthDate, tokyoDate(seat.startedAt)) : null,
    gender: seat.gender,
    status: seat.status,
    startedAt: isoOrNull(seat.startedAt),
    finishedAt: isoOrNull(seat.finishedAt),
    parts: parts.map(({ part, sitting, result }) => ({
      code: part.pack.code,
      status: partStatus(sitting),
      startedAt: isoOrNull(sitting?.startedAt),
      endedAt: isoOrNull(sitting?.endedAt),
      isPaper: sitting?.isPaper ?? false,
      flags: (result?.flags ?? []).map((code) => ({ code, label: flagLabels[code] })),
    })),
  };
}
