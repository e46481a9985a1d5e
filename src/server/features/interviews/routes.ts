import { ratingCalls } from '../../../contract/interview-ratings.ts';
import { interviewerCalls } from '../../../contract/interviewers.ts';
import { interviewCalls } from '../../../contract/interviews.ts';
import { scaleCalls } from '../../../contract/rating-scales.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { assignInterviews } from './assign.ts';
import { importInterviews } from './import.ts';
import { addInterviewers, getInterviewers } from './interviewers.ts';
import { getInterview, listOwnInterviews } from './own.ts';
import { listExamineeInterviews, saveRatingDraft, submitRating } from './ratings.ts';
import { getRatingScales, setRatingScales } from './scales.ts';
import { getInterviewDays, listInterviews, moveInterviews, removeInterviews } from './schedule.ts';
import { downloadTemplate } from './template.ts';

export const interviewRoutes: Route[] = [
  route(interviewCalls.assignInterviews, (context, { params, body }) =>
    assignInterviews(context, params.id, body),
  ),
  route(interviewCalls.importInterviews, (context, { params, query, file }) =>
    importInterviews(context, params.id, file.bytes, query),
  ),
  route(interviewCalls.downloadInterviewTemplate, (_context, { query }) => downloadTemplate(query.format)),
  route(interviewerCalls.addInterviewers, (context, { params, body }) =>
    addInterviewers(context, params.id, body),
  ),
  route(interviewerCalls.listInterviewers, (context, { params }) => getInterviewers(context, params.id)),
  route(interviewCalls.getInterviewDays, (context, { params, query }) =>
    getInterviewDays(context, params.id, query.date),
  ),
  route(interviewCalls.listInterviews, (context, { params, query }) =>
    listInterviews(context, params.id, query),
  ),
  route(interviewCalls.moveInterviews, (context, { params, body }) =>
    moveInterviews(context, params.id, body),
  ),
  route(interviewCalls.removeInterviews, (context, { params, body }) =>
    removeInterviews(context, params.id, body),
  ),
  route(scaleCalls.getRatingScales, (context, { params }) => getRatingScales(context, params.id)),
  route(scaleCalls.setRatingScales, (context, { params, body }) => setRatingScales(context, params.id, body)),
  route(ratingCalls.listOwnInterviews, (context, { query }) => listOwnInterviews(context, query)),
  route(ratingCalls.getInterview, (context, { params }) => getInterview(context, params.id)),
  route(ratingCalls.saveRatingDraft, (context, { params, body }) =>
    saveRatingDraft(context, params.id, body),
  ),
  route(ratingCalls.submitRating, (context, { params, body }) => submitRating(context, params.id, body)),
  route(ratingCalls.listExamineeInterviews, (context, { params }) =>
    listExamineeInterviews(context, params.id),
  ),
];
