import { scoreSitting } from '../../../domain/scoring/score-sitting.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Attempt } from '../../platform/jobs/job.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { listResultsWithAnswers } from '../analysis/queries.ts';
import { loadParts } from '../tests/parts.ts';
import type { RescoringOrder } from './rescoring.ts';
import {
  appendResults,
  lockRunningRescoring,
  lockSeatsToRescore,
  updateRescoring,
} from './rescoring-queries.ts';

/** A step is small, so that it is scored between two requests without delaying them. */
const seatsPerStep = 100;

/** Rescores the next seats and records the progress, so that a retried job carries on. Returns false at the end. */
async function step(services: Services, tx: Sql, id: string): Promise<boolean> {
  const rescoring = await lockRunningRescoring(tx, id);
  if (!rescoring) return false;
  const { testId, partId, reachedNumber, lastNumber, rescoredCount } = rescoring;
  const { pack, norm, normId } = orNotFound((await loadParts(tx, testId)).find((part) => part.id === partId));

  const range = { testId, partId, first: reachedNumber + 1, last: reachedNumber + seatsPerStep };
  await lockSeatsToRescore(tx, range);
  const outdated = (await listResultsWithAnswers(tx, range)).filter((result) => result.normId !== normId);
  const results = outdated.map(({ sittingId, revision, answers, draw, flags }) => ({
    ...scoreSitting(pack, answers, { norm, seconds: null, draw }),
    // The flags are kept, because they describe how the person answered, which no norm changes.
    flags,
    sittingId,
    revision: revision + 1,
  }));
  await appendResults(tx, rescoring, { normId, createdAt: services.now() }, results);

  const hasMore = range.last < lastNumber;
  await updateRescoring(tx, id, {
    state: hasMore ? 'running' : 'done',
    reachedNumber: range.last,
    rescoredCount: rescoredCount + results.length,
  });
  return hasMore;
}

export async function rescore(
  services: Services,
  { rescoringId, actor }: RescoringOrder,
  { signal, isLast }: Attempt,
): Promise<void> {
  const { db } = services;
  try {
    while (await db.as(actor, (tx) => step(services, tx, rescoringId))) signal.throwIfAborted();
  } catch (error) {
    if (isLast) await db.as(actor, (tx) => updateRescoring(tx, rescoringId, { state: 'failed' }));
    throw error;
  }
}
