import { examPageCalls } from '../../../contract/exam-pages.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { downloadOwnFeedback, saveExamLanguage, saveSurvey } from './operations.ts';

export const examPageRoutes: Route[] = [
  route(examPageCalls.saveExamLanguage, (context, { body }) => saveExamLanguage(context, body.language)),
  route(examPageCalls.saveQuestionnaire, (context, { body }) => saveSurvey(context, body)),
  route(examPageCalls.downloadOwnFeedback, downloadOwnFeedback),
];
