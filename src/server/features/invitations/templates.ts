import { createHash } from 'node:crypto';
import type { Reply } from '../../../contract/call.ts';
import type { invitationCalls, MailDraft, MailTemplate } from '../../../contract/invitations.ts';
import { personalLink } from '../../../domain/examinees/links.ts';
import { mailKinds, mailLanguages } from '../../../domain/invitations/kinds.ts';
import { fillTemplate, type Template } from '../../../domain/invitations/templates.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import { lockByName, passesConstraint } from '../../platform/database/transaction.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound, requireUnchanged } from '../../platform/record-checks.ts';
import { queueMail } from '../mail/operations.ts';
import { countMails } from '../quotas/enforcement.ts';
import { aboutTest } from '../tests/operations.ts';
import { findTest } from '../tests/queries.ts';
import {
  findTestWithSender,
  loadTemplates,
  placeholderValuesOf,
  type TestWithSender,
} from './mailed-test.ts';
import { upsertTemplate } from './settings-queries.ts';

type Calls = typeof invitationCalls;

export function listMailTemplates(context: StaffContext, testId: string): Promise<{ items: MailTemplate[] }> {
  return context.transaction(async (tx) => {
    orNotFound(await findTest(tx, testId));
    const templateOf = await loadTemplates(tx, testId);
    const items = mailKinds.flatMap((kind) =>
      mailLanguages.map((language) => ({ ...templateOf(kind, language), kind, language })),
    );
    return { items };
  });
}

export function saveMailTemplate(
  context: StaffContext,
  testId: string,
  { expected, ...template }: Body<Calls['saveMailTemplate']>,
): Promise<void> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTest(tx, testId));
    await lockByName(tx, `mailing of ${testId}`);
    const { subject, body } = (await loadTemplates(tx, testId))(template.kind, template.language);
    requireUnchanged({ subject, body }, expected);
    await upsertTemplate(tx, { ...template, ...aboutTest(test) });
    await context.audit(tx, { ...aboutTest(test), fields: [template.kind] });
  });
}

const inventedNames = { ja: '見本 太郎', en: 'Alex Sample' };

/** Fills a template for an invented person, with a link that signs nobody in. */
function sampleMail({ settings }: StaffContext, test: TestWithSender, template: MailDraft): Template {
  const person = { name: inventedNames[template.language], loginId: 'SAMPLE00', personalDeadline: null };
  const link = personalLink(settings.baseUrl, test, '0'.repeat(32));
  return fillTemplate(template, placeholderValuesOf(test, person, link), template.language);
}

export function previewMail(context: StaffContext, testId: string, template: MailDraft): Promise<Template> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTestWithSender(tx, testId));
    await context.audit(tx, aboutTest(test));
    return sampleMail(context, test, template);
  });
}

export function sendMailSample(
  context: StaffContext,
  testId: string,
  { template, to }: Body<Calls['sendMailSample']>,
): Promise<Reply<Calls['sendMailSample']>> {
  return context.transaction(async (tx) => {
    const test = orNotFound(await findTestWithSender(tx, testId));
    const { subject, body } = sampleMail(context, test, template);
    const outcome = context.mailer ? 'queued' : 'outbox';
    // A repeated request makes the same id, which the table refuses.
    const identity = JSON.stringify([testId, to, subject, body, outcome, tokyoDate(context.now())]);
    const mail = {
      id: createHash('sha256').update(identity).digest('hex').slice(0, 32),
      to,
      subject: `[TEST] ${subject}`,
      text: body,
      about: { partnerId: test.partnerId, customerId: test.customerId },
    };
    const isNew = await passesConstraint(tx, 'mails_pkey', () => queueMail(context, tx, mail));
    if (isNew) await countMails(context, tx, test, 'sampleMails');
    await context.audit(tx, aboutTest(test));
    return { outcome: isNew ? outcome : 'repeated' };
  });
}
