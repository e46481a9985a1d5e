import { type Insertable, type Selectable, sql } from 'kysely';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import type { Owner } from '../../../domain/access/tenants.ts';
import { nameOrder, readPage, sortedBy } from '../../platform/database/paging.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type StoredFile = Selectable<Tables['storedFiles']>;

const idsOf = (rows: { id: string }[]): string[] => rows.map((row) => row.id);

export async function insertPendingFile(tx: Sql, file: Insertable<Tables['pendingFiles']>): Promise<void> {
  await tx.insertInto('pendingFiles').values(file).execute();
}

export async function resizePendingFile(tx: Sql, id: string, size: number): Promise<void> {
  await tx.updateTable('pendingFiles').set({ size }).where('id', '=', id).execute();
}

/** False if the file was no longer pending. */
export async function deletePendingFile(tx: Sql, id: string): Promise<boolean> {
  const deleted = await tx.deleteFrom('pendingFiles').where('id', '=', id).returning('id').execute();
  return deleted.length > 0;
}

export async function deleteFilesPendingSince(tx: Sql, instant: Date): Promise<string[]> {
  return idsOf(
    await tx.deleteFrom('pendingFiles').where('createdAt', '<=', instant).returning('id').execute(),
  );
}

export async function insertStoredFile(tx: Sql, file: Insertable<Tables['storedFiles']>): Promise<void> {
  await tx.insertInto('storedFiles').values(file).execute();
}

/** An expired file is not found, even before the sweep has removed it. */
export function findStoredFile(tx: Sql, id: string, now: Date): Promise<StoredFile | undefined> {
  return tx
    .selectFrom('storedFiles')
    .selectAll()
    .where('id', '=', id)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now))
    .executeTakeFirst();
}

export async function deleteStoredFile(tx: Sql, id: string): Promise<string[]> {
  return idsOf(await tx.deleteFrom('storedFiles').where('id', '=', id).returning('id').execute());
}

export async function deleteCustomerFiles(tx: Sql, customerId: string): Promise<string[]> {
  return idsOf(
    await tx.deleteFrom('storedFiles').where('customerId', '=', customerId).returning('id').execute(),
  );
}

export async function deleteExpiredFiles(tx: Sql, now: Date): Promise<string[]> {
  return idsOf(await tx.deleteFrom('storedFiles').where('expiresAt', '<=', now).returning('id').execute());
}

// `file_removals` lists the files whose rows are gone, until their bytes are gone too.

export async function insertRemovals(tx: Sql, fileIds: string[]): Promise<void> {
  await sql`insert into file_removals select unnest(${fileIds}::uuid[]) on conflict do nothing`.execute(tx);
}

export async function listRemovals(db: Sql): Promise<string[]> {
  return idsOf(await db.selectFrom('fileRemovals').select('id').execute());
}

export async function deleteRemoval(db: Sql, fileId: string): Promise<void> {
  await sql`delete from file_removals where id = ${fileId}`.execute(db);
}

export async function findLogoId(tx: Sql, { partnerId, customerId }: Owner): Promise<string | undefined> {
  const logo = await tx
    .selectFrom('logos')
    .select('id')
    .where('partnerId', '=', partnerId)
    .where('customerId', customerId ? '=' : 'is', customerId)
    .executeTakeFirst();
  return logo?.id;
}

export async function insertLogo(tx: Sql, logo: Insertable<Tables['logos']>): Promise<void> {
  await tx.insertInto('logos').values(logo).execute();
}

export interface StoredAttachment extends Selectable<Tables['attachments']> {
  name: string;
  size: number;
  createdAt: Date;
  partnerName: string;
  customerName: string | null;
}

function attachments(tx: Sql) {
  return tx
    .selectFrom('attachments')
    .innerJoin('storedFiles', 'storedFiles.id', 'attachments.id')
    .innerJoin('partners', 'partners.id', 'attachments.partnerId')
    .leftJoin('customers', 'customers.id', 'attachments.customerId')
    .selectAll('attachments')
    .select(['storedFiles.name', 'storedFiles.size', 'storedFiles.createdAt'])
    .select(['partners.name as partnerName', 'customers.name as customerName']);
}

export function findAttachment(tx: Sql, id: string): Promise<StoredAttachment | undefined> {
  return attachments(tx).where('attachments.id', '=', id).executeTakeFirst();
}

const orders = {
  createdAt: sql`attachments.position`,
  name: nameOrder('storedFiles.name'),
  openedAt: sql`coalesce(attachments.opened_at, '-infinity')`,
  size: sql`stored_files.size`,
};

export type AttachmentView = Paging & Sort<keyof typeof orders> & { from?: 'admin' | 'anyone' };

/** Lists a customer's files in both directions, or the files that a partner has received. */
export function pageAttachments(
  tx: Sql,
  { partnerId, customerId }: Owner,
  { from, ...view }: AttachmentView,
): Promise<Page<StoredAttachment>> {
  const sorted = attachments(tx).orderBy(sortedBy(view, orders)).orderBy('attachments.position', 'desc');
  if (customerId) return readPage(sorted.where('attachments.customerId', '=', customerId), view);
  const received = sorted
    .where('attachments.partnerId', '=', partnerId)
    .where('attachments.recipient', '=', 'partner');
  return readPage(from === 'admin' ? received.where('attachments.customerId', 'is', null) : received, view);
}

export async function insertAttachment(
  tx: Sql,
  attachment: Insertable<Tables['attachments']>,
): Promise<void> {
  await tx.insertInto('attachments').values(attachment).execute();
}

export async function markOpened(tx: Sql, id: string, openedAt: Date): Promise<void> {
  await tx
    .updateTable('attachments')
    .set({ openedAt })
    .where('id', '=', id)
    .where('openedAt', 'is', null)
    .execute();
}
