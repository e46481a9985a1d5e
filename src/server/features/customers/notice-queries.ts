import { sql } from 'kysely';
import type { Readers } from '../../../domain/examinees/privacy-notice.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

/** Reads what a consent notice is made from. Only admins and the table owner can read the publisher's name. */
export function findNoticeSource(
  db: Sql,
  customerId: string,
): Promise<Readers & { ownWords: string | null }> {
  return db
    .selectFrom('customers')
    .innerJoin('partners', 'partners.id', 'customers.partnerId')
    .select(['customers.privacyNotice as ownWords', 'customers.name as customer', 'partners.name as partner'])
    .select(sql<string | null>`(select details ->> 'name' from invoice_issuer)`.as('publisher'))
    .where('customers.id', '=', customerId)
    .executeTakeFirstOrThrow();
}

export async function keepNotice(tx: Sql, notice: Tables['consentNotices']): Promise<void> {
  await tx
    .insertInto('consentNotices')
    .values(notice)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The words that an examinee agreed to. Null without consent, or if release 0.1.0, which kept none, replaced them. */
export async function findAgreedWords(
  tx: Sql,
  { customerId, consentVersion }: { customerId: string; consentVersion: string | null },
): Promise<string | null> {
  const notice = await tx
    .selectFrom('consentNotices')
    .select('words')
    .where('customerId', '=', customerId)
    .where('version', '=', consentVersion)
    .executeTakeFirst();
  return notice?.words ?? null;
}
