import { reportCalls } from '../../../contract/reports.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  downloadGroupReport,
  fetchGroupReport,
  listCutoffMeasures,
  makeGroupReport,
} from './group-report.ts';
import { downloadRawData } from './raw-data-export.ts';
import { downloadSample } from './sample.ts';
import { downloadReport } from './single-report.ts';

export const reportRoutes: Route[] = [
  route(reportCalls.downloadReport, (context, { params, query }) =>
    downloadReport(context, params.id, query.weightId),
  ),
  route(reportCalls.downloadSample, (context, { query }) => downloadSample(context, query.key)),
  route(reportCalls.downloadGroupReport, (context, { params, body }) =>
    downloadGroupReport(context, params.id, body),
  ),
  route(reportCalls.makeGroupReport, (context, { params, body }) =>
    makeGroupReport(context, params.id, body),
  ),
  route(reportCalls.fetchGroupReport, (context, { params }) => fetchGroupReport(context, params.id)),
  route(reportCalls.listCutoffMeasures, (context, { params, query }) =>
    listCutoffMeasures(context, params.id, query.weightId),
  ),
  route(reportCalls.downloadRawData, (context, { params }) => downloadRawData(context, params.code)),
];
