import { webhookCalls } from '../../../contract/webhooks.ts';

export const webhookCallsOf = {
  partner: {
    list: webhookCalls.listPartnerWebhooks,
    create: webhookCalls.createPartnerWebhook,
    log: webhookCalls.listPartnerWebhookDeliveries,
  },
  customer: {
    list: webhookCalls.listCustomerWebhooks,
    create: webhookCalls.createCustomerWebhook,
    log: webhookCalls.listCustomerWebhookDeliveries,
  },
};
