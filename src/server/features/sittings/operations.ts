import { randomInt } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import { Problem } from '../../../contract/problems.ts';
import type { sittingCalls } from '../../../contract/sittings.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import { drawVariants } from '../../../domain/delivery/deliveries.ts';
import { choiceCountsOf, questionsOf, unansweredQuestions } from '../../../domain/instruments/questions.ts';
import { resultCard } from '../../../domain/scoring/result-card.ts';
import { onPartNorm } from '../../../domain/scoring/score-sitting.ts';
import { minuteMs } from '../../../domain/time/durations.ts';
import type { ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { pictureUrl } from '../instruments/pictures.ts';
import type { Part } from '../tests/parts.ts';
import {
  admitExaminee,
  byExaminee,
  findOwnPart,
  requireOpen,
  requireRunning,
  staleSeq,
  tenantOf,
} from './admission.ts';
import { endSitting } from './end-sitting.ts';
import { loadMenu, type MenuEntry } from './menu.ts';
import {
  findCurrentSitting,
  findResetDraw,
  insertSitting,
  listLatestResults,
  lockCurrentSitting,
  type TimedSitting,
} from './queries.ts';
import type { SignedInSeat } from './sign-in-queries.ts';
import { startSeat } from './start-seat.ts';
import { timeLeftUntil } from './time-outs.ts';

type Calls = typeof sittingCalls;

export async function getExamGuide(context: ExamContext, partId: string): Promise<MenuEntry> {
  const sql = system(context).frequentSql;
  const menu = await loadMenu(sql, await admitExaminee(context, sql), context.now());
  return orNotFound(menu.find((entry) => entry.id === partId));
}

async function beginSitting(
  context: ExamContext,
  tx: Sql,
  seat: SignedInSeat,
  part: Part,
): Promise<TimedSitting> {
  const { id, pack, timeLimitMinutes } = part;
  const startedAt = context.now();
  requireOpen(seat, startedAt);
  if (!seat.consentedAt) throw new Problem('consent_required');

  await startSeat(context, tx, seat, startedAt);
  // A reset keeps its draw. Resets are free, so new draws would reveal every variant for one licence.
  const resetDraw = seat.status === 'notStarted' ? undefined : await findResetDraw(tx, seat.id, id);
  const variants = resetDraw ?? drawVariants(pack, randomInt);
  const sitting = await insertSitting(tx, {
    ...tenantOf(seat),
    seatId: seat.id,
    partId: id,
    choiceCounts: choiceCountsOf(pack, variants),
    variants,
    startedAt,
    deadline: timeLimitMinutes ? new Date(startedAt.getTime() + timeLimitMinutes * minuteMs) : null,
  });
  // A close-out or a deletion got the seat's lock first, and has returned this part's licence.
  if (sitting.isTestShut) requireOpen(await admitExaminee(context, tx), startedAt);
  return sitting;
}

export function startPart(context: ExamContext, partId: string): Promise<Reply<Calls['startPart']>> {
  return system(context).frequentTransaction(async (tx) => {
    const seat = await admitExaminee(context, tx, { lock: true });
    const { part } = await findOwnPart(tx, seat, partId);
    const begun = seat.status === 'notStarted' ? undefined : await findCurrentSitting(tx, seat.id, partId);
    const current = begun ?? (await beginSitting(context, tx, seat, part));
    const sitting = requireRunning({ seat, sitting: current }, context.now());
    const { id, answers, seq } = sitting;
    await context.audit(tx, {
      ...byExaminee(seat),
      targetId: id,
      ...(begun && { event: 'sitting.resumed' }),
    });
    const { choices, pageSizes } = part.pack;
    return {
      sittingId: id,
      questions: questionsOf(part.pack, sitting.variants ?? []),
      choices,
      pageSizes,
      answers,
      seq,
      isTimed: sitting.deadline !== null,
      ...timeLeftUntil(sitting, context.now()),
    };
  });
}

export function finishPart(
  context: ExamContext,
  partId: string,
  expected: Body<Calls['finishPart']>,
): Promise<void> {
  return system(context).frequentTransaction(async (tx) => {
    const seat = await admitExaminee(context, tx, { lock: true });
    const { part, parts } = await findOwnPart(tx, seat, partId);
    const current = await lockCurrentSitting(tx, seat.id, partId);
    if (current?.endReason === 'finished') return;

    const now = context.now();
    const sitting = requireRunning({ seat, sitting: current, expectedId: expected.sittingId }, now);
    if (expected.seq !== undefined && expected.seq !== sitting.seq) throw staleSeq(sitting);
    const unanswered = unansweredQuestions(part.pack, sitting.answers);
    if (unanswered.length > 0) throw new Problem('unanswered_questions', { unanswered });

    await endSitting(context, tx, { seat, sitting, parts, reason: 'finished', endedAt: now });
  });
}

export async function getResultCard(
  context: ExamContext,
  partId: string,
): Promise<Reply<Calls['getResultCard']>> {
  const sql = system(context).frequentSql;
  const seat = await admitExaminee(context, sql);
  const { part } = await findOwnPart(sql, seat, partId);
  const sitting = await findCurrentSitting(sql, seat.id, partId);
  if (sitting?.endReason === 'timedOut') throw new Problem('part_timed_out');
  if (!sitting?.endedAt) throw new Problem('part_not_finished');

  const [result] = optionsOf(seat).showsResult ? await listLatestResults(sql, [sitting.id]) : [];
  const card = result && resultCard(part.pack, onPartNorm(part, sitting, result), part.scaleNames);
  if (!card) return { card: null };
  return { card: { ...card, pictureUrl: card.picture && pictureUrl(part.instrumentId, card.picture) } };
}
