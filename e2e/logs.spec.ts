import { expect, type Page } from '@playwright/test';
import { urlOf } from '../src/contract/call.ts';
import { calls } from '../src/contract/calls.ts';
import { addMonths } from '../src/domain/time/plain-date.ts';
import { formatDate, tokyoDate } from '../src/domain/time/tokyo.ts';
import { daysFromNow, makeCustomer, makeTest } from './support/api.ts';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, phone, test } from './support/fixtures.ts';
import { button, download, field, link, row, signInAsStaff } from './support/staff.ts';

test.beforeEach(({ page }) => signInAsStaff(page, 'admin'));

async function searchFor(page: Page, label: string, word: string) {
  await field(page, label).fill(word);
  await page.keyboard.press('Enter');
}

test('the test log shows ten changes a page, in either order, and as cards on a phone', async ({ page }) => {
  const { customer, api } = await makeTest();
  for (let number = 1; number <= 10; number++) {
    const period = { startsAt: daysFromNow(0), endsAt: daysFromNow(1) };
    const body = { name: `第${number}回`, seats: 1, parts: [{ code: 'PFS' }], ...period };
    await api(calls.createTest, { params: customer, body });
  }
  await link(page, '検査ログ').click();
  await searchFor(page, '顧客名・パートナー名', customer.loginId);
  await expect(page.getByText('全11件中 1〜10件')).toBeVisible();
  await expectAccessible(page);
  await button(page, '次のページ').click();
  await expect(row(page, '架空の採用検査')).toContainText('3件 登録');

  await page.setViewportSize(phone);
  await button(page, '変更日時').click();
  await expect(page).toHaveURL(/order=asc/);
  await expect(row(page, '第9回')).toBeVisible();
  const oldest = page.getByRole('row').nth(1);
  await expect(oldest.getByRole('cell', { name: '架空の採用検査', exact: true })).toBeInViewport({
    ratio: 1,
  });
  await expectAccessible(page);
  await button(page, '次のページ').click();
  await expect(row(page, '第10回')).toBeInViewport();
});

test('the PDF log starts with the last month, and takes only real dates', async ({ page }) => {
  const { customer, examinee } = await makeFinishedExaminee();
  await expect(
    await page.request.get(urlOf(calls.downloadReport, { params: examinee, query: { owner: 'new' } })),
  ).toBeOK();
  await link(page, 'PDF出力ログ').click();
  const today = tokyoDate(new Date());
  await expect(field(page, '開始日')).toHaveValue(formatDate(addMonths(today, -1)));
  await expect(field(page, '終了日')).toHaveValue(formatDate(today));

  await searchFor(page, '顧客名・パートナー名', customer.partner.loginId);
  await expect(row(page, examinee.loginId)).toContainText('PFS プロフィール');
  await searchFor(page, '開始日', '2026/2/31');
  await expect(page.getByRole('alert')).toContainText('開始日：正しい日付を入力してください。');
  await expectAccessible(page);
});

test('the security log filters by account and kind of event', async ({ page }) => {
  const { partner, name } = await makeCustomer();
  await link(page, 'セキュリティログ').click();
  await page.getByRole('combobox', { name: '操作の種類' }).selectOption('登録・変更・削除');
  await searchFor(page, 'ログインID・担当者名', partner.loginId);
  await expect(page.getByText('全1件中')).toBeVisible();
  await expect(row(page, '顧客の登録')).toContainText(name);
  await expect(row(page, '顧客の登録')).toContainText('127.0.0.1');
  await expectAccessible(page);
});

test('the security log keeps the names of a former contact and a deleted customer', async ({ page }) => {
  const customer = await makeCustomer();
  const { partner } = customer;
  const details = await partner.api(calls.getPartnerDetails, { params: partner });
  await partner.api(calls.updatePartnerDetails, {
    params: partner,
    body: { ...details, contactName: '後任 二子' },
  });
  await partner.api(calls.deleteCustomer, { params: customer });

  await link(page, 'セキュリティログ').click();
  await searchFor(page, '顧客名・パートナー名', customer.name);
  await expect(page.getByText('全2件中')).toBeVisible();
  await expect(row(page, '顧客の登録')).toContainText(new RegExp(`架空 花子.*${customer.name}`));
  await expect(row(page, '顧客の削除')).toContainText(new RegExp(`後任 二子.*${customer.name}`));
});

test('raw data downloads without names or IDs', async ({ page }) => {
  const { examinee } = await makeFinishedExaminee();
  await link(page, '検査種別ローデータ').click();
  const { name, bytes } = await download(page, link(page, 'PFSのローデータをダウンロード'));
  expect(name).toMatch(/^ローデータ_PFS_.+\.csv$/);
  expect(bytes.toString()).toMatch(/\nR[0-9a-f]{24},/);
  expect(bytes.toString()).not.toMatch(new RegExp(`${examinee.loginId}|葵`));
});

test('the company list finds a customer and leads to its tests', async ({ page }) => {
  const customer = await makeCustomer();
  await link(page.getByRole('navigation', { name: '管理者メニュー' }), '企業一覧').click();
  await searchFor(page, '企業名・担当者', customer.loginId);
  await expect(page.getByText('全1件中')).toBeVisible();
  await expect(row(page, customer.name)).toContainText(customer.partner.name);
  await expectAccessible(page);
  await link(page, customer.name).click();
  await expect(page).toHaveURL(`/testLists/${customer.id}`);
});
