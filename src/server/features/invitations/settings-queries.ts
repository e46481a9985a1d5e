import { type Insertable, sql } from 'kysely';
import type { MailingSettings, MailTemplate } from '../../../contract/invitations.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

const settingColumns = ['language', 'sendsCompletion', 'reminderDays', 'reminderHour'] as const;

export function findSettings(tx: Sql, testId: string): Promise<MailingSettings | undefined> {
  return tx
    .selectFrom('mailingSettings')
    .select(settingColumns)
    .where('testId', '=', testId)
    .executeTakeFirst();
}

export async function upsertSettings(tx: Sql, row: Insertable<Tables['mailingSettings']>): Promise<void> {
  await tx
    .insertInto('mailingSettings')
    .values(row)
    .onConflict((conflict) => conflict.column('testId').doUpdateSet(row))
    .execute();
}

export interface ReminderSchedule extends MailingSettings {
  testId: string;
  remindedUntil: Date;
  /** The test's end and its personal deadlines, as far as they are still to come. */
  ends: Date[];
}

export function listReminderSchedules(db: Sql, now: Date): Promise<ReminderSchedule[]> {
  const comingEnds = sql<{ testId: string; endsAt: Date }>`(
    select id as test_id, ends_at from tests where ends_at > ${now}
    union
    select test_id, personal_deadline from seats where personal_deadline > ${now}
  )`;
  return db
    .selectFrom('mailingSettings')
    .innerJoin(comingEnds.as('coming'), 'coming.testId', 'mailingSettings.testId')
    .select([...settingColumns, 'mailingSettings.testId', 'remindedUntil'])
    .select(sql<Date[]>`array_agg(coming.ends_at)`.as('ends'))
    .where((eb) => eb(eb.fn('cardinality', ['reminderDays']), '>', 0))
    .groupBy('mailingSettings.testId')
    .execute();
}

/** Claims a due reminder. When several processes find it due, only one succeeds. */
export async function claimReminder(tx: Sql, testId: string, dueAt: Date, now: Date): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('mailingSettings')
    .set({ remindedUntil: now })
    .where('testId', '=', testId)
    .where('remindedUntil', '<', dueAt)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export function listEditedTemplates(tx: Sql, testId: string): Promise<MailTemplate[]> {
  return tx
    .selectFrom('mailTemplates')
    .select(['kind', 'language', 'subject', 'body'])
    .where('testId', '=', testId)
    .execute();
}

export async function upsertTemplate(tx: Sql, row: Insertable<Tables['mailTemplates']>): Promise<void> {
  await tx
    .insertInto('mailTemplates')
    .values(row)
    .onConflict((conflict) => conflict.columns(['testId', 'kind', 'language']).doUpdateSet(row))
    .execute();
}

/** Copies a test's mail settings and templates. Reminder days that have already passed send nothing. */
export async function copyMailing(tx: Sql, fromTestId: string, toTestId: string, now: Date): Promise<void> {
  await sql`
    insert into mailing_settings
      (test_id, partner_id, customer_id, language, sends_completion, reminder_days, reminder_hour, reminded_until)
    select ${toTestId}, partner_id, customer_id, language, sends_completion, reminder_days, reminder_hour, ${now}
    from mailing_settings where test_id = ${fromTestId}
  `.execute(tx);
  await sql`
    insert into mail_templates (test_id, partner_id, customer_id, kind, language, subject, body)
    select ${toTestId}, partner_id, customer_id, kind, language, subject, body
    from mail_templates where test_id = ${fromTestId}
  `.execute(tx);
}
