import { decisionCalls } from '../../../contract/decisions.ts';
import { viewCalls } from '../../../contract/saved-views.ts';
import { screeningCalls } from '../../../contract/screening.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { previewCutoff } from './cutoffs.ts';
import { decide, listDecisions, undoDecision } from './decisions.ts';
import { downloadCandidates } from './files.ts';
import { listCandidateColumns, listCandidateIds, searchCandidates } from './search.ts';
import { createView, deleteView, listViews, updateView } from './views.ts';

export const screeningRoutes: Route[] = [
  route(screeningCalls.listCandidateColumns, (context, { params, query }) =>
    listCandidateColumns(context, params.id, query.testIds),
  ),
  route(screeningCalls.searchCandidates, (context, { params, body }) =>
    searchCandidates(context, params.id, body),
  ),
  route(screeningCalls.listCandidateIds, (context, { params, body }) =>
    listCandidateIds(context, params.id, body),
  ),
  route(screeningCalls.downloadCandidatesCsv, (context, { params, body }) =>
    downloadCandidates(context, params.id, 'csv', body),
  ),
  route(screeningCalls.downloadCandidatesXlsx, (context, { params, body }) =>
    downloadCandidates(context, params.id, 'xlsx', body),
  ),
  route(decisionCalls.previewCutoff, (context, { params, body }) => previewCutoff(context, params.id, body)),
  route(decisionCalls.decide, (context, { params, body }) => decide(context, params.id, body)),
  route(decisionCalls.listDecisions, (context, { params, query }) =>
    listDecisions(context, params.id, query),
  ),
  route(decisionCalls.undoDecision, (context, { params }) => undoDecision(context, params.id)),
  route(viewCalls.listViews, (context, { params }) => listViews(context, params.id)),
  route(viewCalls.createView, (context, { params, body }) => createView(context, params.id, body)),
  route(viewCalls.updateView, (context, { params, body }) => updateView(context, params.id, body)),
  route(viewCalls.deleteView, (context, { params }) => deleteView(context, params.id)),
];
