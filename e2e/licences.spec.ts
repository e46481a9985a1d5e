import { expect } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { addMonths } from '../src/domain/time/plain-date.ts';
import { formatDate, tokyoDate } from '../src/domain/time/tokyo.ts';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { download, field, link, row, signInAsStaff } from './support/staff.ts';

test('the admin searches the ledger, asks for uses and downloads them', async ({ page }) => {
  const { partner } = (await makeFinishedExaminee()).customer;
  await signInAsStaff(page, 'admin');
  await link(page, 'ライセンス一覧').click();
  await field(page, 'パートナー・顧客・検査名').fill(partner.loginId.toUpperCase());
  await page.keyboard.press('Enter');
  await expect(page.getByText('全3件中')).toBeVisible();
  await expect(row(page, partner.name)).toContainText(['検査の登録', 'ライセンスの追加', 'ライセンスの追加']);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: '区分' }).selectOption('使用');
  await expect(row(page, partner.name)).toContainText(['受検の終了']);
  const { bytes } = await download(page, link(page, 'CSVをダウンロード'));
  expect(bytes.toString().trim().split('\r\n').slice(1)).toEqual([
    expect.stringContaining('PFS,使用,1,受検の終了'),
  ]);
});

test('a partner checks its execution counts, by default for the past year', async ({ page }) => {
  const { name, customer } = await makeFinishedExaminee();
  const today = tokyoDate(new Date());
  const cells = row(page, name).getByRole('cell');
  await signInAsStaff(page, customer.partner.loginId);
  await link(page, '実施件数確認').click();
  await expect(field(page, '開始日')).toHaveValue(formatDate(addMonths(today, -12)));
  await expect(field(page, '終了日')).toHaveValue(formatDate(today));
  await expect(cells).toHaveText([customer.name, 'PFS', '1', '1']);

  await field(page, '開始日').fill('2099/02/31');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('正しい日付');

  await field(page, '開始日').fill('2099/1/1');
  await field(page, '終了日').fill('2099/12/31');
  await page.getByRole('combobox', { name: '顧客' }).selectOption(customer.name);
  await expect(cells).toHaveText([customer.name, 'PFS', '0', '1']);

  const file = await download(page, link(page, 'Excelをダウンロード'));
  const [{ data }] = await readWorkbook(file.bytes);
  expect(data.at(-1)).toEqual([name, customer.name, 'PFS', 0, 1]);
});
