import { calls } from '../../../contract/calls.ts';
import { startReceiver } from '../../test-support/receiver.ts';
import type { Examples, Scene } from '../../test-support/tenants.ts';

const { url } = await startReceiver();

/** A company may have only a few webhooks. */
async function creation({ app }: Scene) {
  await app.sql.deleteFrom('webhooks').execute();
  return { body: { url } };
}

async function onWebhook(scene: Scene) {
  const request = { params: scene.tenant.customer, ...(await creation(scene)) };
  return { params: await scene.app.admin.call(calls.createCustomerWebhook, request) };
}

export const examples: Examples = {
  createPartnerWebhook: creation,
  createCustomerWebhook: creation,
  deleteWebhook: onWebhook,
  testWebhook: onWebhook,
  resendWebhookDelivery: async (scene) => {
    const { params: webhook } = await onWebhook(scene);
    const params = await scene.app.sql
      .insertInto('webhookDeliveries')
      .values({
        webhookId: webhook.id,
        type: 'webhook.test',
        payload: '{}',
        state: 'failed',
        createdAt: scene.app.services.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { params };
  },
};
