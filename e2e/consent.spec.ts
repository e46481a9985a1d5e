import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { arrangeExam, phone } from './exam/arrange.ts';
import { button, giveProfile, heading, signIn } from './exam/steps.ts';
import { test } from './support/fixtures.ts';

test.use(phone);

test('the notice names who can read the result, and new words need a new consent', async ({ page }) => {
  const { customer, examinee } = await arrangeExam();
  const { api } = customer.partner;
  async function reword(privacyNotice: string) {
    const stored = await api(calls.getCustomerDetails, { params: customer });
    await api(calls.updateCustomer, { params: customer, body: { ...stored, privacyNotice } });
  }
  const consent = page.getByRole('checkbox', { name: '同意します' });

  await signIn(page, examinee);
  await expect(page.getByText('閲覧できます')).toContainText(
    new RegExp(`${customer.name}.*${customer.partner.name}.*発行元`, 's'),
  );
  await giveProfile(page, examinee);

  await reword('当社の方針');
  await signIn(page, examinee);
  await expect(page.getByText('当社の方針')).toBeVisible();
  await expect(consent).not.toBeChecked();

  await reword('当社の新しい方針');
  await consent.check();
  await button(page, '次へ').click();
  await expect(page.getByRole('alert')).toContainText('文面が変わりました');
  await page.reload();
  await expect(page.getByText('当社の新しい方針')).toBeVisible();
  await consent.check();
  await button(page, '次へ').click();
  await expect(heading(page, '検査メニュー')).toBeVisible();
});
