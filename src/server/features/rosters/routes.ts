import { rosterCalls } from '../../../contract/rosters.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { downloadUpload, listUploads } from './history.ts';
import { importRoster } from './import-roster.ts';
import { downloadTemplate } from './template.ts';

export const rosterRoutes: Route[] = [
  route(rosterCalls.importRoster, (context, { params, query, file }) =>
    importRoster(context, params.id, query, file),
  ),
  route(rosterCalls.downloadRosterTemplate, (context, { query }) => downloadTemplate(context, query)),
  route(rosterCalls.listRosterUploads, (context, { params, query }) =>
    listUploads(context, params.id, query),
  ),
  route(rosterCalls.downloadRosterUpload, (context, { params }) => downloadUpload(context, params.id)),
];
