import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { pressTwice } from './lost-reply.ts';
import { apiAs, makePartner } from './support/api.ts';
import { expectAccessible, expectFitsPhone, test } from './support/fixtures.ts';
import { button, download, field, link, row, signInAsStaff, tab } from './support/staff.ts';

test('the admin prices, issues, voids and reissues an invoice, and the partner downloads it', async ({
  page,
}) => {
  test.slow();
  const partner = await makePartner({ licences: { PFS: 100 } });
  const dialog = page.getByRole('dialog');
  async function issue() {
    await button(page, '発行する').click();
    await button(dialog, '発行する').click();
  }

  await signInAsStaff(page, 'admin');
  await link(page, '請求書一覧').click();
  await tab(page, '発行者情報').click();
  await field(page, '登録番号').fill('T1234567890123');
  await field(page, '名称').fill('架空検査出版株式会社');
  await expect(page.getByText('登録番号の検査用数字が合いません。')).toBeVisible();
  await field(page, '登録番号').fill('Ｔ9999999999999');
  await field(page, '郵便番号').fill('1000001');
  await field(page, '住所').fill('東京都千代田区架空1-2-3');
  await field(page, '振込先').fill('架空銀行 本店 普通 0000000\nカクウケンサシユツパン（カ');
  await button(page, '保存').click();
  await expect(page.getByText('発行者情報を保存しました。')).toBeVisible();
  await expectAccessible(page);

  await tab(page, '月別の請求').click();
  await field(page, 'パートナー').fill(partner.loginId);
  await page.keyboard.press('Enter');
  await expect(row(page, partner.name)).toContainText('要確認');
  await link(row(page, partner.name), '下書きを確認').click();
  await expect(page.getByText('PFSの単価が未設定です。')).toBeVisible();
  await link(page, '単価を設定').click();
  await button(row(page, partner.name), '単価を設定').click();
  await dialog.getByRole('textbox', { name: 'PFS' }).fill('１,２００');
  await expectAccessible(page);
  await button(dialog, '保存').click();
  await expect(row(page, partner.name)).toContainText('1,200円');
  // A rise in price leaves what was bought before it alone.
  await button(row(page, partner.name), '単価を設定').click();
  await dialog.getByRole('textbox', { name: 'PFS' }).fill('1500');
  await expect(dialog.getByRole('checkbox', { name: '未請求の購入にも' })).not.toBeChecked();
  await button(dialog, '保存').click();
  await expect(row(page, partner.name)).toContainText('1,500円');

  await tab(page, '月別の請求').click();
  await link(row(page, partner.name), '下書きを確認').click();
  await expect(page.getByText('132,000円')).toBeVisible();
  await expectAccessible(page);
  const admin = await apiAs('admin');
  await admin(calls.purchaseLicences, { params: partner, body: { code: 'PFS', quantity: -10 } });
  await issue();
  await expect(page.getByRole('alert')).toContainText('金額が変わった');
  await expect(page.getByText('118,800円')).toBeVisible();
  await issue();

  await button(page, '無効にする').click();
  await field(dialog, '理由').fill('宛名の誤り');
  await button(dialog, '無効にする').click();
  await expect(page.getByText(/無効とした INV-\d+ に代わる/)).toBeVisible();
  await button(page, '発行する').click();
  await pressTwice(page, '発行する', dialog);
  await expect(page.getByText('請求書を発行しました。')).toBeVisible();
  await link(page, '月別の請求に戻る').click();
  await field(page, 'パートナー').fill(partner.loginId);
  await page.keyboard.press('Enter');
  await expect(row(page, partner.name)).toContainText(['発行済み', '無効']);
  await expectAccessible(page);

  await signInAsStaff(page, partner.loginId);
  await link(page, '請求書一覧').click();
  const pdf = await download(page, link(row(page, '発行済み'), 'PDF'));
  expect(pdf.bytes.subarray(0, 5).toString()).toBe('%PDF-');
  const csv = await download(page, link(row(page, '発行済み'), 'CSV'));
  expect(csv.bytes.toString()).toContain(',-10,1200,10,-12000');
  await expectAccessible(page);

  await row(page, '無効').getByRole('link', { name: 'INV-' }).click();
  await expect(page.getByText('宛名の誤り')).toBeVisible();
  await expect(button(page, '無効にする')).toHaveCount(0);
  await expectAccessible(page);
  await expectFitsPhone(page);
});
