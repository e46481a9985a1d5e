import { paperCalls } from '../../../contract/paper.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { downloadPaperTemplate, importPaperAnswers } from './operations.ts';

export const paperRoutes: Route[] = [
  route(paperCalls.importPaperAnswers, (context, { params, query, file }) =>
    importPaperAnswers(context, params.id, query, file.bytes),
  ),
  route(paperCalls.downloadPaperTemplate, (context, { params, query }) =>
    downloadPaperTemplate(context, params.id, query.code),
  ),
];
