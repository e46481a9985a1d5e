import { interviewCalls as calls } from '../../../contract/interviews.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { assignInterviews } from './assign.ts';
import { downloadTemplate, importInterviews } from './import.ts';
import { getInterview, listOwnInterviews } from './own.ts';
import { listExamineeInterviews, saveRatingDraft, submitRating } from './ratings.ts';
import { getRatingScales, setRatingScales } from './scales.ts';
import {
  getInterviewDays,
  getInterviewers,
  listInterviews,
  moveInterviews,
  removeInterviews,
} from './schedule.ts';

export const interviewRoutes: Route[] = [
  route(calls.assignInterviews, (context, { params, body }) => assignInterviews(context, params.id, body)),
  route(calls.importInterviews, (context, { params, query, file }) =>
    importInterviews(context, params.id, file.bytes, query.dryRun),
  ),
  route(calls.downloadInterviewTemplate, (_context, { query }) => downloadTemplate(query.format)),
  route(calls.listInterviewers, (context, { params }) => getInterviewers(context, params.id)),
  route(calls.getInterviewDays, (context, { params, query }) =>
    getInterviewDays(context, params.id, query.date),
  ),
  route(calls.listInterviews, (context, { params, query }) => listInterviews(context, params.id, query)),
  route(calls.moveInterviews, (context, { params, body }) => moveInterviews(context, params.id, body)),
  route(calls.removeInterviews, (context, { params, body }) => removeInterviews(context, params.id, body)),
  route(calls.getRatingScales, (context, { params }) => getRatingScales(context, params.id)),
  route(calls.setRatingScales, (context, { params, body }) => setRatingScales(context, params.id, body)),
  route(calls.listOwnInterviews, (context, { query }) => listOwnInterviews(context, query)),
  route(calls.getInterview, (context, { params }) => getInterview(context, params.id)),
  route(calls.saveRatingDraft, (context, { params, body }) => saveRatingDraft(context, params.id, body)),
  route(calls.submitRating, (context, { params, body }) => submitRating(context, params.id, body)),
  route(calls.listExamineeInterviews, (context, { params }) => listExamineeInterviews(context, params.id)),
];
