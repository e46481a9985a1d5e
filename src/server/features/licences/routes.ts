import { licenceCalls } from '../../../contract/licences.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  downloadExecutionCounts,
  downloadLedgerCsv,
  listCustomerNames,
  listExecutionCounts,
  listLedger,
} from './lists.ts';
import { countRunningSittings, getStock, purchaseLicences } from './operations.ts';

export const licenceRoutes: Route[] = [
  route(licenceCalls.getStock, (context, { params }) => getStock(context, params.id)),
  route(licenceCalls.countRunningSittings, (context, { params }) => countRunningSittings(context, params.id)),
  route(licenceCalls.purchaseLicences, (context, { params, body }) =>
    purchaseLicences(context, params.id, body),
  ),
  route(licenceCalls.listLedger, (context, { query }) => listLedger(context, query)),
  route(licenceCalls.downloadLedgerCsv, (context, { query }) => downloadLedgerCsv(context, query)),
  route(licenceCalls.listExecutionCounts, (context, { params, query }) =>
    listExecutionCounts(context, params.id, query),
  ),
  route(licenceCalls.downloadExecutionCounts, (context, { params, query }) =>
    downloadExecutionCounts(context, params.id, query),
  ),
  route(licenceCalls.listCustomerNames, (context, { params }) => listCustomerNames(context, params.id)),
];
