import { invoiceCalls as calls } from '../../../contract/invoices.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  downloadInvoiceCsv,
  downloadInvoicePdf,
  getInvoice,
  getInvoiceDraft,
  issueInvoice,
  listMonthInvoices,
  listPartnerInvoices,
  voidInvoice,
} from './operations.ts';
import { getIssuer, listPrices, saveIssuer, savePrices } from './terms.ts';

export const invoiceRoutes: Route[] = [
  route(calls.getIssuer, getIssuer),
  route(calls.saveIssuer, (context, { body }) => saveIssuer(context, body)),
  route(calls.listPrices, (context, { query }) => listPrices(context, query)),
  route(calls.savePrices, (context, { params, body }) => savePrices(context, params.id, body)),
  route(calls.listMonthInvoices, (context, { query }) => listMonthInvoices(context, query)),
  route(calls.getInvoiceDraft, (context, { params, query }) =>
    getInvoiceDraft(context, params.id, query.month),
  ),
  route(calls.issueInvoice, (context, { params, body }) => issueInvoice(context, params.id, body)),
  route(calls.voidInvoice, (context, { params, body }) => voidInvoice(context, params.id, body.reason)),
  route(calls.listPartnerInvoices, (context, { params, query }) =>
    listPartnerInvoices(context, params.id, query),
  ),
  route(calls.getInvoice, (context, { params }) => getInvoice(context, params.id)),
  route(calls.downloadInvoicePdf, (context, { params }) => downloadInvoicePdf(context, params.id)),
  route(calls.downloadInvoiceCsv, (context, { params }) => downloadInvoiceCsv(context, params.id)),
];
