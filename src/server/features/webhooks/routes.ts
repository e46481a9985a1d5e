import { webhookCalls as calls } from '../../../contract/webhooks.ts';
import { type Route, route } from '../../platform/http/route.ts';
import {
  createWebhook,
  listWebhookDeliveries,
  listWebhooks,
  removeWebhook,
  resendDelivery,
  testWebhook,
} from './operations.ts';

export const webhookRoutes: Route[] = [
  route(calls.listPartnerWebhooks, (context, { params, query }) =>
    listWebhooks(context, { partnerId: params.id }, query),
  ),
  route(calls.createPartnerWebhook, (context, { params, body }) =>
    createWebhook(context, { partnerId: params.id }, body.url),
  ),
  route(calls.listPartnerWebhookDeliveries, (context, { params, query }) =>
    listWebhookDeliveries(context, { partnerId: params.id }, query),
  ),
  route(calls.listCustomerWebhooks, (context, { params, query }) =>
    listWebhooks(context, { customerId: params.id }, query),
  ),
  route(calls.createCustomerWebhook, (context, { params, body }) =>
    createWebhook(context, { customerId: params.id }, body.url),
  ),
  route(calls.listCustomerWebhookDeliveries, (context, { params, query }) =>
    listWebhookDeliveries(context, { customerId: params.id }, query),
  ),
  route(calls.deleteWebhook, (context, { params }) => removeWebhook(context, params.id)),
  route(calls.testWebhook, (context, { params }) => testWebhook(context, params.id)),
  route(calls.resendWebhookDelivery, (context, { params }) => resendDelivery(context, params.id)),
];
