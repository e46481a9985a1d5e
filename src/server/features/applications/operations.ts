import type { Application, ApplicationSort, applicationCalls } from '../../../contract/applications.ts';
import type { Page, Paging, Sort } from '../../../contract/paging.ts';
import { Problem } from '../../../contract/problems.ts';
import type { TestSettings } from '../../../contract/test-settings.ts';
import { toTokyoIso } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Body } from '../../platform/http/route.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer, findPartner } from '../companies/queries.ts';
import { currentNormId } from '../instruments/queries.ts';
import { queueMail } from '../mail/operations.ts';
import { countMails } from '../quotas/enforcement.ts';
import { addTest, dropStaleSpread, resolveParts } from '../tests/settings.ts';
import {
  insertApplication,
  lockApplication,
  pageApplications,
  type StoredApplication,
  updateApplication,
} from './queries.ts';

function present({ settings, ...application }: StoredApplication): Application {
  return {
    ...application,
    name: settings.name,
    seats: settings.seats,
    startsAt: toTokyoIso(new Date(settings.startsAt)),
    endsAt: toTokyoIso(new Date(settings.endsAt)),
    codes: settings.parts.map(({ code }) => code),
    createdAt: toTokyoIso(application.createdAt),
  };
}

/** The text of a mail about an application: a lead sentence, the test's outline and our address. */
function noticeText(context: StaffContext, lead: string, settings: TestSettings): string {
  const lines = [
    lead,
    '',
    `検査名：${settings.name}`,
    `検査種別：${settings.parts.map(({ code }) => code).join('、')}`,
    `受検者数：${settings.seats}名`,
    '',
    context.settings.baseUrl,
  ];
  return `${lines.join('\n')}\n`;
}

export function listApplications(
  context: StaffContext,
  owner: 'partnerId' | 'customerId',
  id: string,
  view: Paging & Sort<ApplicationSort>,
): Promise<Page<Application>> {
  return context.transaction(async (tx) => {
    orNotFound(owner === 'partnerId' ? await findPartner(tx, id) : await findCustomer(tx, id));
    const { items, total } = await pageApplications(tx, owner, id, view);
    return { items: items.map(present), total };
  });
}

export function applyForTest(
  context: StaffContext,
  customerId: string,
  { note, ...settings }: Body<typeof applicationCalls.applyForTest>,
): Promise<{ id: string }> {
  return context.transaction(async (tx) => {
    const { partnerId, name } = orNotFound(await findCustomer(tx, customerId));
    const partner = orNotFound(await findPartner(tx, partnerId));
    const resolved = await resolveParts(tx, settings);
    // The weights are keyed by scale now, because a new version may be published before the approval.
    const parts = settings.parts.map((part, index) => ({
      ...part,
      weights: resolved[index]?.weights ?? null,
    }));

    const normIds: Record<string, string | null> = {};
    for (const { pack, instrumentId } of resolved)
      normIds[pack.code] = await currentNormId(tx, { instrumentId, customerId });

    const about = { partnerId, customerId };
    // This also limits the mails of approval and refusal, since an application gets only one.
    await countMails(context, tx, about, 'noticeMails');
    const { id } = await insertApplication(tx, {
      ...about,
      settings: { ...settings, parts, normIds },
      note,
      createdAt: context.now(),
    });
    const lead = `${name}から検査の申込がありました。「検査申込」の画面で、承認または却下してください。`;
    const notice = { subject: '検査の申込がありました', text: noticeText(context, lead, settings) };
    await queueMail(context, tx, { ...notice, to: partner.contactEmail, about });
    await context.audit(tx, { ...about, targetId: id });
    return { id };
  });
}

/** Locks a pending application. Of two people who act on it at once, the second is told that it is settled. */
async function lockPending(tx: Sql, id: string): Promise<StoredApplication> {
  const application = orNotFound(await lockApplication(tx, id));
  if (application.state !== 'pending') throw new Problem('application_settled');
  return application;
}

export function withdrawApplication(context: StaffContext, id: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId } = await lockPending(tx, id);
    await updateApplication(tx, id, { state: 'withdrawn', decidedAt: context.now() });
    await context.audit(tx, { partnerId, customerId, targetId: id });
  });
}

export function approveApplication(context: StaffContext, id: string): Promise<{ id: string; key: string }> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId, contactEmail, ...application } = await lockPending(tx, id);
    const { normIds = {}, ...settings } = application.settings;
    const about = { partnerId, customerId };
    const lead = 'お申し込みの検査が承認されました。「検査一覧」の画面から、受検者に案内できます。';
    const notice = { subject: '検査の申込が承認されました', text: noticeText(context, lead, settings) };
    await queueMail(context, tx, { ...notice, to: contactEmail, about });

    const test = await addTest(context, tx, customerId, settings);
    await dropStaleSpread(
      tx,
      test.id,
      ({ pack, normId }) => pack.code in normIds && normIds[pack.code] !== normId,
    );
    await updateApplication(tx, id, { state: 'approved', testId: test.id, decidedAt: context.now() });
    await context.audit(tx, { ...about, testId: test.id, targetId: id });
    return test;
  });
}

export function declineApplication(context: StaffContext, id: string, reply: string): Promise<void> {
  return context.transaction(async (tx) => {
    const { partnerId, customerId, settings, contactEmail } = await lockPending(tx, id);
    const about = { partnerId, customerId };
    await updateApplication(tx, id, { state: 'declined', reply, decidedAt: context.now() });
    const lead = `お申し込みの検査は却下されました。\n理由：${reply}`;
    const notice = { subject: '検査の申込が却下されました', text: noticeText(context, lead, settings) };
    await queueMail(context, tx, { ...notice, to: contactEmail, about });
    await context.audit(tx, { ...about, targetId: id });
  });
}
