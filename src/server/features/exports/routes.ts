import { exportCalls } from '../../../contract/exports.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { listAnswers } from './answers.ts';
import { downloadCertificate } from './certificate.ts';
import { downloadCsv, listLackingCharacters } from './csv.ts';
import { downloadResultsXlsx } from './workbook.ts';

export const exportRoutes: Route[] = [
  route(exportCalls.downloadExamineesCsv, (context, { params, query }) =>
    downloadCsv(context, params.id, 'examinees', query),
  ),
  route(exportCalls.downloadResultsCsv, (context, { params, query }) =>
    downloadCsv(context, params.id, 'results', query),
  ),
  route(exportCalls.listAnswers, (context, { params, query }) => listAnswers(context, params.id, query)),
  route(exportCalls.listLackingCharacters, (context, { params, query }) =>
    listLackingCharacters(context, params.id, query),
  ),
  route(exportCalls.downloadResultsXlsx, (context, { params, query }) =>
    downloadResultsXlsx(context, params.id, query),
  ),
  route(exportCalls.downloadCertificate, (context, { params }) => downloadCertificate(context, params.id)),
];
