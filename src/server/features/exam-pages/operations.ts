import type { examPageCalls } from '../../../contract/exam-pages.ts';
import { Problem } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import type { Language } from '../../../domain/examinees/person.ts';
import { matchAnswers } from '../../../domain/tests/survey.ts';
import type { ExamContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Body } from '../../platform/http/route.ts';
import { updateSeat } from '../examinees/queries.ts';
import { renderOwnFeedback } from '../reports/single-report.ts';
import { admitExaminee, byExaminee } from '../sittings/admission.ts';
import { mayHaveFeedback } from '../sittings/menu.ts';
import { storeSurveyAnswers } from './queries.ts';

export function saveExamLanguage(context: ExamContext, language: Language): Promise<void> {
  return system(context).transaction(async (tx) => {
    const seat = await admitExaminee(context, tx, { lock: true });
    if (seat.language === language) return;
    await updateSeat(tx, seat.id, { language });
    await context.audit(tx, byExaminee(seat));
  });
}

/** The survey ignores the test's period, so that someone who finishes in the last minute may still answer. */
export function saveSurvey(
  context: ExamContext,
  body: Body<typeof examPageCalls.saveQuestionnaire>,
): Promise<void> {
  return system(context).transaction(async (tx) => {
    const seat = await admitExaminee(context, tx, { lock: true });
    const { questionnaire: survey } = optionsOf(seat);
    if (seat.status !== 'finished') throw new Problem('parts_remaining');
    const answers = survey && matchAnswers(survey, body.answers);
    if (!answers) throw new Problem('questionnaire_mismatch');

    await storeSurveyAnswers(tx, seat.id, answers);
    await context.audit(tx, byExaminee(seat));
  });
}

/** An examinee's feedback ignores the test's PDF dates and cap, which apply only to staff. */
export async function downloadOwnFeedback(context: ExamContext): Promise<Download> {
  const owner = system(context);
  const seat = await owner.transaction(async (tx) => {
    const seat = await admitExaminee(context, tx);
    if (!(await mayHaveFeedback(tx, optionsOf(seat), seat))) throw new Problem('feedback_unavailable');
    await context.audit(tx, byExaminee(seat));
    return seat;
  });
  return renderOwnFeedback({ ...context, transaction: (work) => owner.transaction(work) }, seat.id);
}
