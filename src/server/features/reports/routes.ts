import { reportCalls as calls } from '../../../contract/reports.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { listTestReports } from './choices.ts';
import {
  downloadGroupReport,
  fetchGroupReport,
  listCutoffMeasures,
  makeGroupReport,
} from './group-report.ts';
import { downloadRawData } from './raw-data-export.ts';
import { downloadSample, getSampleThumbnail } from './sample.ts';
import { downloadReport } from './single-report.ts';

export const reportRoutes: Route[] = [
  route(calls.listTestReports, (context, { params }) => listTestReports(context, params.id)),
  route(calls.downloadReport, (context, { params, query }) => downloadReport(context, params.id, query)),
  route(calls.downloadSample, (context, { query }) => downloadSample(context, query.key)),
  route(calls.getSampleThumbnail, (context, { query }) => getSampleThumbnail(context, query.key)),
  route(calls.downloadGroupReport, (context, { params, body }) =>
    downloadGroupReport(context, params.id, body),
  ),
  route(calls.makeGroupReport, (context, { params, body }) => makeGroupReport(context, params.id, body)),
  route(calls.fetchGroupReport, (context, { params }) => fetchGroupReport(context, params.id)),
  route(calls.listCutoffMeasures, (context, { params, query }) =>
    listCutoffMeasures(context, params.id, query.weightId),
  ),
  route(calls.downloadRawData, (context, { params }) => downloadRawData(context, params.code)),
];
