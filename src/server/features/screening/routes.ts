import { screeningCalls as calls } from '../../../contract/screening.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { previewCutoff } from './cutoffs.ts';
import { decide, listDecisions, undoDecision } from './decisions.ts';
import { downloadCandidates } from './files.ts';
import { listCandidateColumns, listCandidateIds, searchCandidates } from './search.ts';
import { createView, deleteView, listViews, updateView } from './views.ts';

export const screeningRoutes: Route[] = [
  route(calls.listCandidateColumns, (context, { params, query }) =>
    listCandidateColumns(context, params.id, query.testIds),
  ),
  route(calls.searchCandidates, (context, { params, body }) => searchCandidates(context, params.id, body)),
  route(calls.listCandidateIds, (context, { params, body }) => listCandidateIds(context, params.id, body)),
  route(calls.downloadCandidatesCsv, (context, { params, body }) =>
    downloadCandidates(context, params.id, 'csv', body),
  ),
  route(calls.downloadCandidatesXlsx, (context, { params, body }) =>
    downloadCandidates(context, params.id, 'xlsx', body),
  ),
  route(calls.previewCutoff, (context, { params, body }) => previewCutoff(context, params.id, body)),
  route(calls.decide, (context, { params, body }) => decide(context, params.id, body)),
  route(calls.listDecisions, (context, { params, query }) => listDecisions(context, params.id, query)),
  route(calls.undoDecision, (context, { params }) => undoDecision(context, params.id)),
  route(calls.listViews, (context, { params }) => listViews(context, params.id)),
  route(calls.createView, (context, { params, body }) => createView(context, params.id, body)),
  route(calls.updateView, (context, { params, body }) => updateView(context, params.id, body)),
  route(calls.deleteView, (context, { params }) => deleteView(context, params.id)),
];
