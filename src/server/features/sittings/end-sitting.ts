import type { EndReason } from '../../../domain/examinees/status.ts';
import { unansweredQuestions } from '../../../domain/instruments/questions.ts';
import { scoreSitting } from '../../../domain/scoring/score-sitting.ts';
import type { AuditSubject } from '../../platform/audit.ts';
import type { Context } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { FinishCause } from '../../platform/events.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { type Seat, updateSeat } from '../examinees/queries.ts';
import { recordUses, type Use } from '../licences/ledger.ts';
import type { Part } from '../tests/parts.ts';
import { byExaminee, tenantOf } from './admission.ts';
import { insertResult, listCurrentSittings, markEnded, owesLicence, type Sitting } from './queries.ts';

interface Ending {
  seat: Seat;
  sitting: Sitting;
  /** All parts of the test. */
  parts: Part[];
  reason: EndReason;
  endedAt: Date;
}

async function storeScore(tx: Sql, part: Part, { seat, sitting, endedAt }: Ending): Promise<void> {
  const seconds = sitting.isPaper ? null : (endedAt.getTime() - sitting.startedAt.getTime()) / 1000;
  const draw = sitting.variants ?? [];
  const score = scoreSitting(part.pack, sitting.answers, { norm: part.norm, seconds, draw });
  await insertResult(tx, {
    ...tenantOf(seat),
    ...score,
    sittingId: sitting.id,
    normId: part.normId,
    createdAt: endedAt,
  });
}

/** Only an online finish is the examinee's own act. A paper sitting is logged as its importer's call. */
function subjectOf({ seat, sitting, reason }: Ending): AuditSubject {
  if (reason === 'timedOut') return { ...byExaminee(seat), bySeatId: undefined, event: 'sitting.timedOut' };
  return sitting.isPaper ? { ...byExaminee(seat), bySeatId: undefined } : byExaminee(seat);
}

/** Uses a licence for each of these sittings that owes one. `parts` are all parts of their test. */
export async function useLicences(
  services: Services,
  tx: Sql,
  sittings: Sitting[],
  parts: Part[],
): Promise<void> {
  const uses: Use[] = [];
  for (const sitting of sittings) {
    if (!(await owesLicence(tx, sitting))) continue;
    const { code } = orNotFound(parts.find(({ id }) => id === sitting.partId)).pack;
    uses.push({ ...tenantOf(sitting), sittingId: sitting.id, code });
  }
  await recordUses(tx, uses, services.now());
}

/** The only place where a seat becomes finished. It is dated by the last of its `sittings`, which have all ended. */
export async function finishSeat(
  services: Services,
  tx: Sql,
  seat: Seat,
  sittings: { endedAt: Date | null }[],
  cause: FinishCause,
): Promise<void> {
  const endTimes = sittings.flatMap(({ endedAt }) => endedAt?.getTime() ?? []);
  // A seat has no sitting when a reset or a retake was never begun.
  const finishedAt = endTimes.length > 0 ? new Date(Math.max(...endTimes)) : orNotFound(seat.startedAt);
  await updateSeat(tx, seat.id, { status: 'finished', finishedAt });
  if (!seat.erasedAt) await services.events.raise(tx, 'seatFinished', { seat, finishedAt, cause });
}

/** The only place where a sitting ends. The caller holds the locks on it and on its seat. */
export async function endSitting(context: Context, tx: Sql, ending: Ending): Promise<void> {
  const { seat, sitting, parts, reason, endedAt } = ending;
  const part = orNotFound(parts.find(({ id }) => id === sitting.partId));

  await markEnded(tx, sitting.id, reason, endedAt);
  if (unansweredQuestions(part.pack, sitting.answers).length === 0) await storeScore(tx, part, ending);

  const sittings = parts.length === 1 ? [ending] : await listCurrentSittings(tx, [seat.id]);
  if (sittings.filter((each) => each.endedAt).length === parts.length) {
    await finishSeat(context, tx, seat, sittings, 'sittingEnded');
  }

  await context.audit(tx, { ...subjectOf(ending), targetId: sitting.id });

  // Licences come last, because using one locks the partner's stock row until the commit.
  await useLicences(context, tx, [sitting], parts);
}
