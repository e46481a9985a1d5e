import { expect, type Page } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { customerPaths } from '../src/staff/features/customers/paths.ts';
import { invitationPaths } from '../src/staff/features/invitations/paths.ts';
import { testPaths } from '../src/staff/features/tests/paths.ts';
import { apiAs, makeTest } from './support/api.ts';
import { test } from './support/fixtures.ts';
import { button, field, signInAsStaff, tab } from './support/staff.ts';

// Forms of values that have no version. Each is opened, someone else saves first, and the page reads afresh.

async function expectConflict(page: Page, submitLabel: string) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await button(page, submitLabel).click();
  await expect(page.getByRole('alert')).toContainText('ほかの人が先に');
}

test("a customer's allowance and limits are not saved over someone else's", async ({ page }) => {
  const { customer } = await makeTest();
  const admin = await apiAs('admin');
  await signInAsStaff(page, 'admin', testPaths.list(customer.id));
  await button(page, '登録枠を変更する').click();
  await field(page, '登録枠').fill('100');
  await admin(calls.setAllowance, { params: customer, body: { total: 20 } });
  await expectConflict(page, '変更する');

  await page.goto(customerPaths.edit(customer.partner.id, customer.id));
  await page.getByRole('button', { name: '上限を変更' }).click();
  await field(page, 'ファイルの保存容量（GB）').fill('5');
  await admin(calls.setCustomerQuotas, { params: customer, body: { storage: 1 } });
  await expectConflict(page, '変更する');
});

test("mail settings and texts are saved twice in a row, and not over someone else's", async ({ page }) => {
  const made = await makeTest();
  const saveAndWait = (label: string) =>
    Promise.all([
      page.waitForResponse((response) => response.request().method() === 'PUT' && response.ok()),
      button(page, label).click(),
    ]);
  await signInAsStaff(page, made.customer.loginId, invitationPaths.ofTest(made.customer.id, made.id));

  await tab(page, '自動送信と言語').click();
  for (const days of ['3, 3', '2']) {
    await field(page, '自動リマインドの日').fill(days);
    await saveAndWait('設定を保存');
  }
  const { settings } = await made.api(calls.getMailing, { params: made });
  await made.api(calls.saveMailingSettings, { params: made, body: { ...settings, reminderHour: 7 } });
  await expectConflict(page, '設定を保存');

  await tab(page, '文面').click();
  for (const subject of [' 一度目 ', '二度目']) {
    await field(page, '件名').fill(subject);
    await saveAndWait('文面を保存');
  }
  const [template] = (await made.api(calls.listMailTemplates, { params: made })).items;
  await made.api(calls.saveMailTemplate, { params: made, body: { ...template, subject: '先の件名' } });
  await expectConflict(page, '文面を保存');
  await expect(field(page, '件名')).toHaveValue('二度目');
});
