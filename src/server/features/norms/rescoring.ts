import { randomUUID } from 'node:crypto';
import type { normCalls, PartNorm } from '../../../contract/norms.ts';
import { invalidField } from '../../../contract/problems.ts';
import { type Actor, actorForJob } from '../../../domain/access/actor.ts';
import { groupLabel, normLabel } from '../../../domain/scoring/norm.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import type { Body } from '../../platform/http/route.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import { lastSeatNumber } from '../exports/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts, type Part } from '../tests/parts.ts';
import { findTest, updatePart } from '../tests/queries.ts';
import { findTestPart } from '../tests/test-part.ts';
import { currentNormId, listNorms } from './queries.ts';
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
  const currentId = await currentNormId(tx, part);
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
    found(await findTest(tx, testId));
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

/** Whoever finishes from now on is scored by the new norm. The job brings the others along. */
export function requestRescoring(
  context: StaffContext,
  testId: string,
  { code, normId }: Body<typeof normCalls.rescoreTest>,
): Promise<{ id: string }> {
  const id = randomUUID();

  return context.transaction(async (tx) => {
    const { test, part } = await findTestPart(tx, testId, code);
    if (!(await choicesFor(tx, part)).some((choice) => choice.normId === normId)) {
      throw invalidField(
        'normId',
        'この検査には使えない基準集団です。一覧にある基準集団から選んでください。',
      );
    }
    await replaceRescoring(tx, {
      ...aboutTest(test),
      id,
      partId: part.id,
      state: 'running',
      reachedNumber: 0,
      lastNumber: await lastSeatNumber(tx, testId),
      rescoredCount: 0,
      requestedAt: context.now(),
    });
    await updatePart(tx, part.id, { normId });

    const actor = actorForJob(context.actor);
    await context.jobs.enqueue(tx, rescoringQueue, { rescoringId: id, actor }, { tenant: actor });
    const subject = { ...aboutTest(test), targetId: normId ?? undefined, fields: [code] };
    await context.audit(tx, { ...subject, seatIds: 'wholeTest' });
    return { id };
  });
}
