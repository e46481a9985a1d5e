import { sql } from 'kysely';
import {
  type SurveyAnswer,
  type SurveyQuestion,
  type SurveyWording,
  wordingsOf,
} from '../../../domain/tests/survey.ts';
import type { Sql } from '../../platform/database/tables.ts';

export async function storeSurveyAnswers(tx: Sql, seatId: string, answers: SurveyAnswer[]): Promise<void> {
  // The list is sent as JSON text, because the driver would otherwise take it for an SQL array.
  const questionnaireAnswers = sql<SurveyAnswer[]>`${JSON.stringify(answers)}::jsonb`;
  await tx.updateTable('seats').set({ questionnaireAnswers }).where('id', '=', seatId).execute();
}

/** Every wording under which the test's survey has, or may get, an answer. */
export async function listWordings(
  tx: Sql,
  test: { id: string; options: { questionnaire?: SurveyQuestion[] | null } },
): Promise<SurveyWording[]> {
  const { rows } = await sql<{ id: string; text: string }>`
    select distinct answer->>'id' as id, answer->>'question' as text
    from seats, jsonb_array_elements(questionnaire_answers) as answer
    where test_id = ${test.id} and erased_at is null
    order by id, text
  `.execute(tx);
  return wordingsOf(test.options.questionnaire ?? [], rows);
}
