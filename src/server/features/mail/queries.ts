import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { HeldMail, MailProgress } from '../../../contract/mail.ts';
import type { Page, Paging, TimeOrder } from '../../../contract/paging.ts';
import type { MailState } from '../../../domain/mail/states.ts';
import { contains } from '../../platform/database/conditions.ts';
import { readPage } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredMail = Selectable<Tables['mails']>;
export type MailChanges = Updateable<Tables['mails']>;

export async function insertMail(tx: Sql, mail: Insertable<Tables['mails']>): Promise<void> {
  await tx.insertInto('mails').values(mail).execute();
}

export async function updateMail(db: Sql, id: string, changes: MailChanges): Promise<void> {
  await db.updateTable('mails').set(changes).where('id', '=', id).execute();
}

export function pageMails(
  tx: Sql,
  filter: Paging & TimeOrder & { search: string; state?: MailState },
  now: Date,
): Promise<Page<StoredMail>> {
  const mails = tx
    .selectFrom('mails')
    .selectAll()
    .where((eb) => eb('state', '<>', 'outbox').or('expiresAt', '>', now))
    .where(contains(filter.search, 'recipient', 'subject'))
    .orderBy('createdAt', filter.order)
    .orderBy('id');
  return readPage(filter.state ? mails.where('state', '=', filter.state) : mails, filter);
}

export async function listMailProgress(tx: Sql, ids: string[]): Promise<MailProgress[]> {
  if (ids.length === 0) return [];
  return tx
    .selectFrom('mails')
    .select(['id', 'state', 'attempts', 'failure', 'cause'])
    .where('id', 'in', ids)
    .execute();
}

/** How many mails are held after a failure of the mail server, and the latest failure. Undefined if none is held. */
export function findHeldMail(tx: Sql): Promise<HeldMail | undefined> {
  const waiting = tx
    .selectFrom('mails')
    .select((eb) => ['tenantId', eb.fn.countAll().as('count')])
    .where('state', '=', 'queued')
    .groupBy('tenantId');
  return tx
    .selectFrom('mailHolds')
    .innerJoin(waiting.as('waiting'), 'waiting.tenantId', 'mailHolds.tenantId')
    .select(['failure', 'cause', sql<number>`(sum(waiting.count) over ())::integer`.as('count')])
    .orderBy('failedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function expireMails(db: Sql, now: Date, keptSince: Date): Promise<void> {
  await db
    .updateTable('mails')
    .set({ state: 'failed', body: null })
    .where('state', '=', 'queued')
    .where('expiresAt', '<=', now)
    .execute();
  await db
    .deleteFrom('mails')
    .where('expiresAt', '<=', now)
    .where((eb) => eb('state', '=', 'outbox').or('createdAt', '<', keptSince))
    .execute();
}
