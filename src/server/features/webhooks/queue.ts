import type { WebhookPayload } from '../../../contract/webhooks.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Events } from '../../platform/events.ts';
import type { Tenant } from '../../platform/fair-queue.ts';
import type { Queue } from '../../platform/jobs/queue.ts';
import type { Services } from '../../platform/services.ts';
import { insertDelivery, lockSubscribers } from './queries.ts';

// The pauses double from 10 seconds, so the last try comes 11 to 23 hours after the first.
export const webhookQueue: Queue<{ deliveryId: string }> = { name: 'webhooks.deliver', retries: 12 };

/** The delivery exists only if `tx` commits. */
export async function queueDelivery(
  services: Services,
  tx: Sql,
  webhookId: string,
  payload: WebhookPayload,
  tenant: Tenant,
): Promise<{ id: string }> {
  const delivery = await insertDelivery(tx, {
    webhookId,
    type: payload.type,
    seatId: 'examineeId' in payload.data ? payload.data.examineeId : null,
    payload: JSON.stringify(payload),
    createdAt: services.now(),
  });
  await services.jobs.enqueue(tx, webhookQueue, { deliveryId: delivery.id }, { tenant });
  return delivery;
}

/** Queues a finished seat's webhooks in the table owner's `tx`. Without a webhook it costs one index lookup. */
export async function announceFinish(
  services: Services,
  tx: Sql,
  { seat, finishedAt }: Events['seatFinished'],
): Promise<void> {
  if (seat.isPreview) return;
  const payload: WebhookPayload = {
    type: 'examinee.finished',
    timestamp: toTokyoIso(finishedAt),
    data: { examineeId: seat.id, testId: seat.testId, customerId: seat.customerId },
  };
  for (const { id } of await lockSubscribers(tx, seat.partnerId, seat.customerId))
    await queueDelivery(services, tx, id, payload, seat);
}
