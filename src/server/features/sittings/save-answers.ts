import { invalidField, type Problem } from '../../../contract/problems.ts';
import type { sittingCalls } from '../../../contract/sittings.ts';
import type { ExamContext } from '../../platform/context.ts';
import type { RowStatement } from '../../platform/database/group-commit.ts';
import { system } from '../../platform/database/system.ts';
import type { Body } from '../../platform/http/route.ts';
import { admitExaminee, findOwnPart, requireRunning, staleSeq } from './admission.ts';
import { cutOff } from './deadline-sql.ts';
import { findCurrentSitting } from './queries.ts';

type Save = Body<typeof sittingCalls.saveAnswers>;

/** Checks the token, the deadline, the order and every value of each save, and writes: one statement, one commit. */
const saveAll = (lock: string): string => `
  with accepted as (
    select sitting.id, save.position, save.seq, save.answers
    from jsonb_to_recordset($1::jsonb) as save (
      position integer, token_hash bytea, part_id uuid, sitting_id uuid, seq integer, answers jsonb, at timestamptz
    ), lateral (
      -- The offset makes the token lead. With statistics from a quiet hour, each save would read all who are answering.
      select seat_id, replaced_at, expires_at from exam_sessions where token_hash = save.token_hash offset 0
    ) session, lateral (
      select sittings.id
      from sittings, seats, tests
      where session.replaced_at is null
        and session.expires_at > save.at
        and sittings.seat_id = session.seat_id
        and sittings.part_id = save.part_id
        and sittings.is_current
        and sittings.id = coalesce(save.sitting_id, sittings.id)
        and sittings.ended_at is null
        and sittings.seq < save.seq
        and seats.id = sittings.seat_id
        and tests.id = sittings.test_id
        and tests.is_visible
        and tests.closed_out_at is null
        and save.at >= tests.starts_at
        and save.at < ${cutOff}
        and not exists (
          select from jsonb_each_text(save.answers) as answer
          where answer.value::integer > coalesce(sittings.choice_counts[answer.key::integer], 0)
        )
      ${lock}
    ) sitting
  )
  update sittings
  set answers = sittings.answers || accepted.answers, seq = accepted.seq
  from accepted
  -- The array keeps the planner, which expects a hundred saves, from reading the whole table.
  where sittings.id = accepted.id and sittings.id = any (array(select id from accepted))
  returning accepted.position`;

const lock = 'for no key update of sittings';
export const saveUnlocked: RowStatement = { name: 'save-unlocked', text: saveAll(`${lock} skip locked`) };
const saveWaiting: RowStatement = { name: 'save-waiting', text: saveAll(lock) };

/** Finds out why a save was refused, off the hot path. The save statement reports only that it wrote nothing. */
async function explainRefusal(context: ExamContext, partId: string, input: Save): Promise<Problem> {
  const { sql } = system(context);
  const seat = await admitExaminee(context, sql);
  await findOwnPart(sql, seat, partId);
  const current = await findCurrentSitting(sql, seat.id, partId);
  const request = { seat, sitting: current, expectedId: input.sittingId };
  const sitting = requireRunning(request, context.now());

  for (const [question, value] of Object.entries(input.answers)) {
    const choiceCount = sitting.choiceCounts[Number(question) - 1];
    const field = `answers.${question}`;
    if (!choiceCount) {
      const message = `問${question}はありません。1から${sitting.choiceCounts.length}で指定してください。`;
      return invalidField(field, message);
    }
    if (value > choiceCount)
      return invalidField(field, `問${question}の回答は1から${choiceCount}で指定してください。`);
  }
  return staleSeq(sitting);
}

export async function saveAnswers(
  context: ExamContext,
  partId: string,
  input: Save,
): Promise<{ seq: number }> {
  const { seq, answers, sittingId } = input;
  const row = {
    token_hash: `\\x${context.tokenHash.toString('hex')}`,
    part_id: partId,
    sitting_id: sittingId,
    seq,
    answers,
    at: context.now(),
  };
  const { writeInGroup, writeAlone } = system(context);
  // The group statement skips a locked sitting, and the second of two saves to one sitting. Those are retried alone.
  const isSaved = (await writeInGroup(saveUnlocked, row)) || (await writeAlone(saveWaiting, row));
  if (!isSaved) throw await explainRefusal(context, partId, input);
  return { seq };
}
