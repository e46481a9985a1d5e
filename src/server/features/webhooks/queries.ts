import type { Insertable, Selectable } from 'kysely';
import type { Page, Paging } from '../../../contract/paging.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';

type Webhook = Selectable<Tables['webhooks']>;

function webhooksOf(tx: Sql, { partnerId, customerId }: Owner) {
  return tx
    .selectFrom('webhooks')
    .where('partnerId', '=', partnerId)
    .where('customerId', customerId ? '=' : 'is', customerId);
}

export function pageWebhooks(
  tx: Sql,
  owner: Owner,
  paging: Paging,
): Promise<Page<Pick<Webhook, 'id' | 'url' | 'createdAt'>>> {
  const oldestFirst = webhooksOf(tx, owner)
    .select(['id', 'url', 'createdAt'])
    .orderBy('createdAt')
    .orderBy('id');
  return readPage(oldestFirst, paging);
}

export function pageDeliveries(
  tx: Sql,
  owner: Owner,
  paging: Paging,
): Promise<Page<Selectable<Tables['webhookDeliveries']> & { url: string }>> {
  const newestFirst = webhooksOf(tx, owner)
    .innerJoin('webhookDeliveries as delivery', 'delivery.webhookId', 'webhooks.id')
    .selectAll('delivery')
    .select('url')
    .orderBy('delivery.position', 'desc');
  return readPage(newestFirst, paging);
}

export function findWebhookOwner(tx: Sql, id: string): Promise<Owner | undefined> {
  return tx
    .selectFrom('webhooks')
    .select(['partnerId', 'customerId'])
    .where('id', '=', id)
    .executeTakeFirst();
}

/** A company's additions take turns, so that two at once cannot pass the limit. */
export async function lockWebhooksOf(tx: Sql, { partnerId, customerId }: Owner): Promise<void> {
  await lockByName(tx, `webhooks of ${customerId ?? partnerId}`);
}

export async function insertWebhook(tx: Sql, webhook: Insertable<Tables['webhooks']>): Promise<void> {
  await tx.insertInto('webhooks').values(webhook).execute();
}

export async function deleteWebhook(tx: Sql, id: string): Promise<void> {
  await tx.deleteFrom('webhooks').where('id', '=', id).execute();
}

/** The customer's and its partner's. The lock keeps a deletion from failing the examinee's finish. */
export function lockListeners(tx: Sql, partnerId: string, customerId: string): Promise<{ id: string }[]> {
  return tx
    .selectFrom('webhooks')
    .select('id')
    .where('partnerId', '=', partnerId)
    .where((eb) => eb('customerId', '=', customerId).or('customerId', 'is', null))
    .forKeyShare()
    .execute();
}
