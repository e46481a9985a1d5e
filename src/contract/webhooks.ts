import { z } from 'zod';
import { webhookEvents, webhookFailures, webhookStates } from '../domain/webhooks/deliveries.ts';
import { defineCalls } from './call.ts';
import { created, foldedText } from './fields.ts';
import { pageOf, pagingFields, timeOrderFields } from './paging.ts';

/** What a receiver gets. It holds ids only: the receiver reads the rest with an API key. */
export const webhookPayloads = {
  'examinee.finished': z.object({
    type: z.literal('examinee.finished'),
    timestamp: z.string(),
    data: z.object({ examineeId: z.string(), testId: z.string(), customerId: z.string() }),
  }),
  'webhook.test': z.object({
    type: z.literal('webhook.test'),
    timestamp: z.string(),
    data: z.object({ webhookId: z.string() }),
  }),
};

export type WebhookPayload = z.output<(typeof webhookPayloads)[keyof typeof webhookPayloads]>;

const webhook = z.object({ id: z.string(), url: z.string(), createdAt: z.string() });

export type Webhook = z.output<typeof webhook>;

const delivery = z.object({
  /** The delivery's id is sent as the `webhook-id` header. */
  id: z.string(),
  webhookId: z.string(),
  url: z.string(),
  type: z.enum(webhookEvents),
  payload: z.string(),
  state: z.enum(webhookStates),
  attempts: z.number(),
  /** `status` is the receiver's HTTP status at the last attempt, and `failure` says why there was none. */
  status: z.number().nullable(),
  failure: z.enum(webhookFailures).nullable(),
  createdAt: z.string(),
  attemptedAt: z.string().nullable(),
});

export type WebhookDelivery = z.output<typeof delivery>;

const reading = { method: 'GET', audit: null, query: z.object(pagingFields) } as const;

const readingLog = { ...reading, query: z.object({ ...pagingFields, ...timeOrderFields }) };

const creating = {
  method: 'POST',
  audit: 'webhook.created',
  body: z.object({
    url: foldedText('通知先のURL', 1000).pipe(
      z.url({ protocol: /^https?$/, error: '通知先のURLは、https:// で始まる形式で入力してください。' }),
    ),
  }),
  output: z.object({ id: z.string(), secret: z.string() }),
  status: 201,
  hasPrivateReply: true,
} as const;

export const webhookCalls = defineCalls({
  listPartnerWebhooks: {
    summary: "A partner's own webhooks",
    path: '/partners/:id/webhooks',
    access: 'partnerIntegration.manage',
    ...reading,
    output: pageOf(webhook),
  },
  createPartnerWebhook: {
    summary: "Add a webhook for all of a partner's customers. Its signing secret is shown only here",
    path: '/partners/:id/webhooks',
    access: 'partnerIntegration.manage',
    ...creating,
  },
  listPartnerWebhookDeliveries: {
    summary: "What was sent to a partner's own webhooks, by default newest first",
    path: '/partners/:id/webhook-deliveries',
    access: 'partnerIntegration.manage',
    ...readingLog,
    output: pageOf(delivery),
  },
  listCustomerWebhooks: {
    summary: "A customer's webhooks",
    path: '/customers/:id/webhooks',
    access: 'integration.manage',
    ...reading,
    output: pageOf(webhook),
  },
  createCustomerWebhook: {
    summary: 'Add a webhook for a customer. Its signing secret is shown only here',
    path: '/customers/:id/webhooks',
    access: 'integration.manage',
    ...creating,
  },
  listCustomerWebhookDeliveries: {
    summary: "What was sent to a customer's webhooks, by default newest first",
    path: '/customers/:id/webhook-deliveries',
    access: 'integration.manage',
    ...readingLog,
    output: pageOf(delivery),
  },
  deleteWebhook: {
    summary: 'Delete a webhook, with its log and whatever is still to be sent',
    method: 'DELETE',
    path: '/webhooks/:id',
    access: 'integration.manage',
    audit: 'webhook.deleted',
  },
  testWebhook: {
    summary: 'Send a `webhook.test` event',
    method: 'POST',
    path: '/webhooks/:id/tests',
    access: 'integration.manage',
    audit: 'webhook.tested',
    output: created,
    status: 202,
  },
  resendWebhookDelivery: {
    summary: 'Send a delivery again, under the same id',
    method: 'POST',
    path: '/webhook-deliveries/:id/resend',
    access: 'integration.manage',
    audit: 'webhook.resent',
  },
});
