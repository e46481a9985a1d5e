import { exportCalls as calls } from '../../../contract/exports.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { listAnswers } from './answers.ts';
import { downloadCertificate } from './certificate.ts';
import { downloadCsv, downloadResultsXlsx, listLackingCharacters } from './spreadsheets.ts';

export const exportRoutes: Route[] = [
  route(calls.downloadExamineesCsv, (context, { params, query }) =>
    downloadCsv(context, params.id, 'examinees', query),
  ),
  route(calls.downloadResultsCsv, (context, { params, query }) =>
    downloadCsv(context, params.id, 'results', query),
  ),
  route(calls.listAnswers, (context, { params, query }) => listAnswers(context, params.id, query)),
  route(calls.listLackingCharacters, (context, { params, query }) =>
    listLackingCharacters(context, params.id, query),
  ),
  route(calls.downloadResultsXlsx, (context, { params, query }) =>
    downloadResultsXlsx(context, params.id, query),
  ),
  route(calls.downloadCertificate, (context, { params }) => downloadCertificate(context, params.id)),
];
