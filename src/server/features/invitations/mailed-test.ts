import type { MailingSettings } from '../../../contract/invitations.ts';
import { defaultTemplates } from '../../../domain/invitations/default-templates.ts';
import type { MailKind, MailLanguage } from '../../../domain/invitations/kinds.ts';
import type { PlaceholderValues, Template } from '../../../domain/invitations/templates.ts';
import { type MailingObstacle, mailingObstacle } from '../../../domain/invitations/timing.ts';
import { withDeadline } from '../../../domain/time/period.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import type { Seat } from '../examinees/queries.ts';
import { findTest, type StoredTest } from '../tests/queries.ts';
import { findLastDeadline } from './sending-queries.ts';
import { findSettings, listEditedTemplates } from './settings-queries.ts';

const defaultSettings: MailingSettings = {
  language: 'ja',
  sendsCompletion: false,
  reminderDays: [],
  reminderHour: 10,
};

export type TestWithSender = StoredTest & {
  contactName: string;
  contactEmail: string;
  isCustomerVisible: boolean;
};

/** Returns undefined for a deleted test. */
export async function findTestWithSender(tx: Sql, testId: string): Promise<TestWithSender | undefined> {
  const test = await findTest(tx, testId);
  if (!test) return undefined;
  const { contactName, contactEmail, isVisible } = orNotFound(await findCustomer(tx, test.customerId));
  return { ...test, contactName, contactEmail, isCustomerVisible: isVisible };
}

/** Why nobody at all can be asked to take this test now. */
export async function findObstacle(
  tx: Sql,
  test: TestWithSender,
  now: Date,
): Promise<MailingObstacle | null> {
  return mailingObstacle(test, await findLastDeadline(tx, test.id), now);
}

export async function loadSettings(tx: Sql, testId: string): Promise<MailingSettings> {
  return (await findSettings(tx, testId)) ?? defaultSettings;
}

export type TemplateOf = (kind: MailKind, language: MailLanguage) => Template;

export async function loadTemplates(tx: Sql, testId: string): Promise<TemplateOf> {
  const edited = await listEditedTemplates(tx, testId);
  return (kind, language) =>
    edited.find((each) => each.kind === kind && each.language === language) ??
    defaultTemplates[kind][language];
}

type Person = Pick<Seat, 'name' | 'loginId' | 'personalDeadline'>;

export function placeholderValuesOf(test: TestWithSender, person: Person, link: string): PlaceholderValues {
  const { name, loginId, personalDeadline } = person;
  return {
    name,
    loginId,
    link,
    companyName: test.customerName,
    testName: test.name,
    startsAt: test.startsAt,
    endsAt: withDeadline(test, personalDeadline).endsAt,
    contactName: test.contactName,
    contactEmail: test.contactEmail,
  };
}
