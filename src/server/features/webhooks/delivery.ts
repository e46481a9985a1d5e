import { Webhook } from 'standardwebhooks';
import { dayMs, minuteMs } from '../../../domain/time/durations.ts';
import { deliveryLogDays } from '../../../domain/webhooks/deliveries.ts';
import { system } from '../../platform/database/system.ts';
import type { Attempt } from '../../platform/jobs/job.ts';
import type { Services } from '../../platform/services.ts';
import { type Answer, post } from './post.ts';
import {
  deleteDeliveriesBefore,
  findPendingDelivery,
  markStalled,
  type PendingDelivery,
  recordAttempt,
} from './queries.ts';

/** A receiver that hangs is left alone this long, so that its backlog cannot hold up other companies'. */
const stallMs = minuteMs;

/** The Standard Webhooks headers, which a receiver can verify with any of that convention's libraries. */
function signedHeaders({ id, secret, payload }: PendingDelivery, now: Date): Record<string, string> {
  return {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, payload),
  };
}

async function send(services: Services, delivery: PendingDelivery): Promise<Answer> {
  const now = services.now();
  if (delivery.isVisible === false) return { status: null, failure: 'companyHidden' };
  if (delivery.stalledUntil && delivery.stalledUntil > now) return { status: null, failure: 'postponed' };

  const message = {
    url: new URL(delivery.url),
    headers: signedHeaders(delivery, now),
    body: delivery.payload,
  };
  const answer = await post(message, services.settings.webhookAllowedHosts);
  if (answer.failure === 'timedOut') {
    await markStalled(system(services).sql, delivery.webhookId, new Date(services.now().getTime() + stallMs));
  }
  return answer;
}

/** Delivers a webhook, and throws to be retried. After a crash it may arrive twice, under the same id. */
export async function deliverWebhook(
  services: Services,
  { deliveryId }: { deliveryId: string },
  { isLast }: Attempt,
): Promise<void> {
  const { sql } = system(services);
  const delivery = await findPendingDelivery(sql, deliveryId);
  if (!delivery) return;

  const { status, failure } = await send(services, delivery);
  const isAccepted = status !== null && status >= 200 && status < 300;
  const isFinal = isLast || status === 410 || failure === 'companyHidden';
  const otherwise = isFinal ? 'failed' : 'pending';
  const state = isAccepted ? 'delivered' : otherwise;
  await recordAttempt(sql, deliveryId, { state, status, failure, attemptedAt: services.now() });
  if (state === 'pending') throw new Error(`The receiver did not take the webhook (${status ?? failure})`);
}

export function sweepDeliveries(services: Services): Promise<void> {
  const cutOff = new Date(services.now().getTime() - deliveryLogDays * dayMs);
  return deleteDeliveriesBefore(system(services).sql, cutOff);
}
