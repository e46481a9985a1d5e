import { z } from 'zod';
import { languages } from '../domain/examinees/person.ts';
import { defineCalls } from './call.ts';
import { surveyAnswers } from './survey.ts';

// The examinee's calls other than those for sitting the parts.

export const language = z.enum(languages, '言語は ja か en で指定してください。');

export const examPageCalls = defineCalls({
  saveExamLanguage: {
    summary: "Choose the language of the examinee's pages and mail",
    method: 'PUT',
    path: '/exam/language',
    access: 'examinee',
    audit: 'examinee.languageChanged',
    body: z.object({ language }),
  },
  saveQuestionnaire: {
    summary: "Answer the test's questionnaire, once every part has ended. Sending again replaces the answers",
    method: 'PUT',
    path: '/exam/questionnaire',
    access: 'examinee',
    audit: 'examinee.questionnaireAnswered',
    body: z.object({ answers: surveyAnswers }),
  },
  downloadOwnFeedback: {
    summary:
      "The examinee's own feedback, if the test offers it and every part has ended. A browser adds `?k=KEY`",
    method: 'GET',
    path: '/exam/feedback.pdf',
    access: 'examinee',
    audit: 'examinee.feedbackDownloaded',
    output: 'file',
  },
});
