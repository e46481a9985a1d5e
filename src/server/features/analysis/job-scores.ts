import type { JobScores } from '../../../contract/weights.ts';
import { isComplete } from '../../../domain/arrays.ts';
import { shownNames } from '../../../domain/examinees/person.ts';
import { jobBasesOf } from '../../../domain/scoring/job-measure.ts';
import { standardScore } from '../../../domain/scoring/standard-scores.ts';
import type { StaffContext } from '../../platform/context.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part, partByCode } from '../tests/parts.ts';
import { findTest } from '../tests/queries.ts';
import { listSeatNames } from './job-score-queries.ts';
import { scorePages } from './people.ts';

/** Each person's scores by seat id. They are converted here, because a rescoring may not have stored them all yet. */
async function readScores(context: StaffContext, part: Part, isRaw: boolean): Promise<Map<string, number[]>> {
  const { pack, norm } = part;
  const bySeat = new Map<string, number[]>();
  for await (const page of scorePages(context, part)) {
    for (const { seatId, raw } of page) {
      const scores = pack.scales.map((scale) => {
        const value = raw[scale.id] ?? null;
        return isRaw || value === null ? value : standardScore(pack, norm, scale, value);
      });
      if (isComplete(scores)) bySeat.set(seatId, scores);
    }
  }
  return bySeat;
}

/** Gives a page all that it needs to try any weights on a test's people, so a moved slider asks and logs nothing. */
export async function listJobScores(context: StaffContext, testId: string): Promise<JobScores> {
  const { test, parts } = await context.transaction(async (tx) => ({
    test: orNotFound(await findTest(tx, testId)),
    parts: await loadParts(tx, testId),
  }));
  const bases = jobBasesOf(parts);
  const scoresByPart: Map<string, number[]>[] = [];
  for (const { code, scoring } of bases) {
    scoresByPart.push(await readScores(context, partByCode(parts, code), scoring.isRaw));
  }

  // Names are read last, so that someone who was erased in the meantime is left out.
  const seats = await context.transaction(async (tx) => {
    await context.audit(tx, { ...aboutTest(test), seatIds: 'wholeTest' });
    return listSeatNames(tx, testId);
  });
  const people = seats.flatMap((seat) => {
    const scores = scoresByPart.map((bySeat) => bySeat.get(seat.id) ?? null);
    return scores.some(Boolean) ? { number: seat.number, name: shownNames(seat).name, scores } : [];
  });
  return { bases, people };
}
