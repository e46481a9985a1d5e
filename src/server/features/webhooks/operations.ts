import { randomBytes, randomUUID } from 'node:crypto';
import type { Page, Paging, TimeOrder } from '../../../contract/paging.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import type { Webhook, WebhookDelivery } from '../../../contract/webhooks.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import { maxWebhooks } from '../../../domain/webhooks/deliveries.ts';
import type { StaffContext } from '../../platform/context.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { type NamedCompany, requireOwner } from '../companies/owners.ts';
import { isAllowedUrl } from './address-rule.ts';
import {
  deleteWebhook,
  findWebhookOwner,
  insertWebhook,
  lockDelivery,
  markPending,
  pageDeliveries,
  pageWebhooks,
} from './queries.ts';
import { queueDelivery, webhookQueue } from './queue.ts';

const notPublicMessage =
  'インターネットに公開された https:// のURLを、ユーザー名やパスワードを含めずに入力してください。社内のアドレスを使う場合は、システムの管理者に許可を依頼してください。';

export function listWebhooks(
  context: StaffContext,
  company: NamedCompany,
  paging: Paging,
): Promise<Page<Webhook>> {
  return context.transaction(async (tx) => {
    const { items, total } = await pageWebhooks(tx, await requireOwner(tx, company), paging);
    return { items: items.map((item) => ({ ...item, createdAt: toTokyoIso(item.createdAt) })), total };
  });
}

export function createWebhook(
  context: StaffContext,
  company: NamedCompany,
  typedUrl: string,
): Promise<{ id: string; secret: string }> {
  const url = new URL(typedUrl);
  if (!isAllowedUrl(url, context.settings.webhookAllowedHosts)) throw invalidField('url', notPublicMessage);

  return context.transaction(async (tx) => {
    const owner = await requireOwner(tx, company);
    // A company's additions take turns, so that two at once cannot pass the limit.
    await lockByName(tx, `webhooks of ${owner.customerId ?? owner.partnerId}`);
    const { total } = await pageWebhooks(tx, owner, { page: 1, pageSize: maxWebhooks });
    if (total >= maxWebhooks) throw new Problem('too_many_webhooks');

    const created = { id: randomUUID(), secret: `whsec_${randomBytes(32).toString('base64')}` };
    await insertWebhook(tx, { ...owner, ...created, url: url.href, createdAt: context.now() });
    await context.audit(tx, { ...owner, targetId: created.id });
    return created;
  });
}

export function removeWebhook(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const owner = orNotFound(await findWebhookOwner(tx, id));
    await deleteWebhook(tx, id);
    await context.audit(tx, { ...owner, targetId: id });
  });
}

export function testWebhook(context: StaffContext, id: string): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    const owner = orNotFound(await findWebhookOwner(tx, id));
    await context.audit(tx, { ...owner, targetId: id });
    const timestamp = toTokyoIso(context.now());
    const payload = { type: 'webhook.test', timestamp, data: { webhookId: id } } as const;
    return queueDelivery(context, tx, id, payload, context.actor);
  });
}

export function listWebhookDeliveries(
  context: StaffContext,
  company: NamedCompany,
  view: Paging & TimeOrder,
): Promise<Page<WebhookDelivery>> {
  return context.transaction(async (tx) => {
    const { items, total } = await pageDeliveries(tx, await requireOwner(tx, company), view);
    const deliveries = items.map((item) => ({
      ...item,
      createdAt: toTokyoIso(item.createdAt),
      attemptedAt: item.attemptedAt && toTokyoIso(item.attemptedAt),
    }));
    return { items: deliveries, total };
  });
}

export function resendDelivery(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { webhookId, state } = orNotFound(await lockDelivery(tx, id));
    if (state === 'pending') throw new Problem('delivery_pending');
    await markPending(tx, id);
    await context.jobs.enqueue(tx, webhookQueue, { deliveryId: id }, { tenant: context.actor });
    await context.audit(tx, { ...orNotFound(await findWebhookOwner(tx, webhookId)), targetId: id });
  });
}
