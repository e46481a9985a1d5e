import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { apiAs, makeCustomer } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, field, link, row, signInAsStaff, tab } from './support/staff.ts';

async function upload(page, name) {
  const file = { name, mimeType: 'application/pdf', buffer: Buffer.alloc(2 ** 20) };
  await button(page, 'ファイルを送る').click();
  await page.getByLabel('ファイル', { exact: true }).setInputFiles(file);
  await button(page, 'アップロード').click();
}

test('a customer whose storage is full is told so, and goes on once the admin raises the limit', async ({
  page,
}) => {
  const customer = await makeCustomer();
  const downloads = `/testLists/${customer.id}/download`;
  await (await apiAs('admin'))(calls.setCustomerQuotas, { params: customer, body: { storage: 2 ** 20 } });

  await signInAsStaff(page, customer.loginId, downloads);
  await upload(page, '資料1.pdf');
  await expect(page.getByText('1MB / 1MB')).toBeVisible();
  await upload(page, '資料2.pdf');
  await expect(page.getByText(/保存できません（使用量 1MB／上限 1MB）/)).toBeVisible();
  await expectAccessible(page);

  await signInAsStaff(page, 'admin');
  await link(page.getByRole('navigation', { name: '管理者メニュー' }), '企業一覧').click();
  await tab(page, '利用上限').click();
  await expect(row(page, customer.name)).toContainText('上限に到達');
  await expectAccessible(page);
  await button(page, `${customer.name} の上限を変更`).click();
  const storage = field(page, 'ファイルの保存容量（GB）');
  await storage.fill('500');
  await button(page, '変更する').click();
  await expect(storage).toHaveAccessibleDescription(/パートナー全体の上限（200GB）を超えています/);
  await expectAccessible(page);
  await storage.fill('５０');
  await button(page, '変更する').click();
  await expect(page.getByText('利用上限を変更しました。')).toBeVisible();

  await signInAsStaff(page, customer.loginId, downloads);
  await upload(page, '資料2.pdf');
  await expect(page.getByText('2MB / 50GB')).toBeVisible();
});
