import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { normCalls, PartNorm } from '../../../contract/norms.ts';
import { invalidField } from '../../../contract/problems.ts';
import { type Actor, actorForJob } from '../../../domain/access/tenants.ts';
import { groupLabel, normLabel } from '../../../domain/scoring/norm.ts';
import type { KeyedWeighting } from '../../../domain/scoring/weight-elements.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { currentNormId } from '../instruments/queries.ts';
import { aboutTest, lockLiveTest } from '../tests/operations.ts';
import { findTestPart, loadParts, type Part } from '../tests/parts.ts';
import { findTest, updatePart, updateTest } from '../tests/queries.ts';
import { lastSeatNumber } from '../tests/seat-queries.ts';
import { findNewestVersion, listNorms } from './queries.ts';
import { listRescorings, type Rescoring, replaceRescoring } from './rescoring-queries.ts';

export interface RescoringOrder {
  rescoringId: string;
  /** The job works with the rights of whoever asked for it. */
  actor: Actor;
}

export const rescoringQueue: Queue<RescoringOrder> = { name: 'norms.rescore', retries: 5 };

/** The customer's own norms, those that the publisher has ever adopted, and none. */
async function choicesFor(tx: Sql, part: Part): Promise<PartNorm['choices']> {
  const own = await listNorms(tx, part);
  const published = await listNorms(tx, { ...part, customerId: null });
  const isNewest = (await findNewestVersion(tx, part.instrumentId)).id === part.instrumentId;
  const currentId = isNewest ? await currentNormId(tx, part) : undefined;
  return [
    ...[...own, ...published.filter((norm) => norm.wasEverAdopted)].map(({ id, group }) => ({
      normId: id,
      label: groupLabel(group),
    })),
    { normId: null, label: normLabel(part.pack, null) },
  ].map((choice) => ({ ...choice, isCurrent: choice.normId === currentId }));
}

function present({ state, reachedNumber, lastNumber, ...rescoring }: Rescoring): PartNorm['rescoring'] {
  return {
    state,
    progress: state === 'done' ? 1 : Math.min(1, reachedNumber / Math.max(1, lastNumber)),
    rescoredCount: rescoring.rescoredCount,
    requestedAt: toTokyoIso(rescoring.requestedAt),
  };
}

export function listTestNorms(context: StaffContext, testId: string): Promise<{ parts: PartNorm[] }> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    const rescorings = await listRescorings(tx, testId);
    const parts: PartNorm[] = [];
    for (const part of await loadParts(tx, testId)) {
      const { id, pack, norm, normId, weights } = part;
      const rescoring = rescorings.find(({ partId }) => partId === id);
      parts.push({
        id,
        code: pack.code,
        name: pack.name,
        normId,
        normLabel: normLabel(pack, norm),
        hasFixedWeights: weights !== null && (weights.mean ?? weights.sd) !== null,
        choices: await choicesFor(tx, part),
        rescoring: rescoring ? present(rescoring) : null,
      });
    }
    return { parts };
  });
}

/**
 * Clears the weights' typed mean and SD on a change of norm, because they describe the scores of one norm.
 * Going back to that norm restores them, unless the weights have changed since.
 */
async function weightsUnder(
  tx: Sql,
  part: Part,
  normId: string | null,
): Promise<Pick<Rescoring, 'earlierWeights'> & { weights: KeyedWeighting | null }> {
  const previous = (await listRescorings(tx, part.testId)).find(({ partId }) => partId === part.id);
  const earlierWeights = { ...previous?.earlierWeights, [part.normId ?? 'none']: part.storedWeights };
  const earlier = earlierWeights[normId ?? 'none'];
  const isBack = earlier && isDeepStrictEqual(earlier.weights, part.storedWeights?.weights);
  const { mean = null, sd = null } = isBack ? earlier : {};
  return { earlierWeights, weights: part.storedWeights && { ...part.storedWeights, mean, sd } };
}

/** Switches a part to another norm. Its scores show on the new norm at once, and a job then stores them. */
export function requestRescoring(
  context: StaffContext,
  testId: string,
  { code, normId }: Body<typeof normCalls.rescoreTest>,
): Promise<{ id: string }> {
  const id = randomUUID();

  return context.transaction(async (tx) => {
    await lockLiveTest(tx, testId);
    const { test, part } = await findTestPart(tx, testId, code);
    if (!(await choicesFor(tx, part)).some((choice) => choice.normId === normId)) {
      throw invalidField(
        'normId',
        'この検査には使えない基準集団です。一覧にある基準集団から選んでください。',
      );
    }
    const { weights, earlierWeights } = await weightsUnder(tx, part, normId);
    await replaceRescoring(tx, {
      ...aboutTest(test),
      id,
      partId: part.id,
      state: 'running',
      reachedNumber: 0,
      lastNumber: await lastSeatNumber(tx, testId),
      rescoredCount: 0,
      requestedAt: context.now(),
      earlierWeights,
    });
    await updatePart(tx, part.id, { normId, weights });
    if (normId !== part.normId) await context.events.raise(tx, 'reportsChanged', { testId });
    // Moves the test's version on, so that an open form cannot save the old mean and SD again.
    if (!isDeepStrictEqual(weights, part.storedWeights)) await updateTest(tx, testId, {});

    const actor = actorForJob(context.actor);
    await context.jobs.enqueue(tx, rescoringQueue, { rescoringId: id, actor }, { tenant: actor });
    const subject = { ...aboutTest(test), targetId: normId ?? undefined, fields: [code] };
    await context.audit(tx, { ...subject, seatIds: 'wholeTest' });
    return { id };
  });
}
