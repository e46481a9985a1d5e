import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging, TimeOrder } from '../../../contract/paging.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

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
  view: Paging & TimeOrder,
): Promise<Page<Selectable<Tables['webhookDeliveries']> & { url: string }>> {
  const deliveries = webhooksOf(tx, owner)
    .innerJoin('webhookDeliveries as delivery', 'delivery.webhookId', 'webhooks.id')
    .selectAll('delivery')
    .select('url')
    .orderBy('delivery.position', view.order);
  return readPage(deliveries, view);
}

export function findWebhookOwner(tx: Sql, id: string): Promise<Owner | undefined> {
  return tx
    .selectFrom('webhooks')
    .select(['partnerId', 'customerId'])
    .where('id', '=', id)
    .executeTakeFirst();
}

export async function insertWebhook(tx: Sql, webhook: Insertable<Tables['webhooks']>): Promise<void> {
  await tx.insertInto('webhooks').values(webhook).execute();
}

export async function deleteWebhook(tx: Sql, id: string): Promise<void> {
  await tx.deleteFrom('webhooks').where('id', '=', id).execute();
}

/** The webhooks of a customer and its partner. They are locked, so that a deletion cannot fail an examinee's finish. */
export function lockSubscribers(tx: Sql, partnerId: string, customerId: string): Promise<{ id: string }[]> {
  return tx
    .selectFrom('webhooks')
    .select('id')
    .where('partnerId', '=', partnerId)
    .where((eb) => eb('customerId', '=', customerId).or('customerId', 'is', null))
    .forKeyShare()
    .execute();
}

type Delivery = Selectable<Tables['webhookDeliveries']>;

export type PendingDelivery = Pick<Delivery, 'id' | 'webhookId' | 'payload'> &
  Pick<Selectable<Tables['webhooks']>, 'url' | 'secret' | 'stalledUntil'> & { isVisible: boolean | null };

export function insertDelivery(
  tx: Sql,
  delivery: Insertable<Tables['webhookDeliveries']>,
): Promise<{ id: string }> {
  return tx.insertInto('webhookDeliveries').values(delivery).returning('id').executeTakeFirstOrThrow();
}

export function lockDelivery(
  tx: Sql,
  id: string,
): Promise<Pick<Delivery, 'webhookId' | 'state'> | undefined> {
  return tx
    .selectFrom('webhookDeliveries')
    .select(['webhookId', 'state'])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

export async function markPending(tx: Sql, id: string): Promise<void> {
  await tx.updateTable('webhookDeliveries').set({ state: 'pending' }).where('id', '=', id).execute();
}

export function findPendingDelivery(db: Sql, id: string): Promise<PendingDelivery | undefined> {
  return db
    .selectFrom('webhookDeliveries as delivery')
    .innerJoin('webhooks', 'webhooks.id', 'delivery.webhookId')
    .leftJoin('customers', 'customers.id', 'webhooks.customerId')
    .select(['delivery.id', 'webhookId', 'payload', 'webhooks.url', 'secret', 'stalledUntil', 'isVisible'])
    .where('delivery.id', '=', id)
    .where('state', '=', 'pending')
    .executeTakeFirst();
}

export async function recordAttempt(
  db: Sql,
  id: string,
  attempt: Pick<Delivery, 'state' | 'status' | 'failure' | 'attemptedAt'>,
): Promise<void> {
  await db
    .updateTable('webhookDeliveries')
    .set({ ...attempt, attempts: sql`attempts + 1` })
    .where('id', '=', id)
    .execute();
}

export async function markStalled(db: Sql, webhookId: string, stalledUntil: Date): Promise<void> {
  await db.updateTable('webhooks').set({ stalledUntil }).where('id', '=', webhookId).execute();
}

export async function deleteDeliveriesBefore(db: Sql, cutOff: Date): Promise<void> {
  await db
    .deleteFrom('webhookDeliveries')
    .where(sql`coalesce(attempted_at, created_at)`, '<', cutOff)
    .execute();
}

export async function deleteDeliveriesAbout(tx: Sql, seatIds: string[]): Promise<void> {
  await sql`delete from webhook_deliveries where seat_id = any (${seatIds})`.execute(tx);
}
