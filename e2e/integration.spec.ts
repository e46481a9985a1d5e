import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { startReceiver } from '../src/server/test-support/receiver.ts';
import { apiWith, makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, field, link, row, signInAsStaff, tab } from './support/staff.ts';

test('an owner connects a hiring system: a key, a webhook and its log', async ({ page }) => {
  const { customer } = await makeTest();
  const dialog = page.getByRole('dialog');
  await signInAsStaff(page, customer.loginId);
  await link(page, 'API連携').click();

  await button(page, 'APIキーを発行').click();
  await field(dialog, '名前').fill('架空の採用管理');
  await dialog.getByRole('checkbox', { name: '検査の参照' }).check();
  await expectAccessible(page);
  await button(dialog, '発行').click();
  const api = apiWith(await dialog.getByRole('code').innerText());
  await button(dialog, '完了').click();
  await expect(button(page, 'APIキーを発行')).toBeFocused();
  expect((await api(calls.listTests, { params: customer })).total).toBe(1);
  await button(row(page, '架空の採用管理'), '無効にする').click();
  await button(dialog, '無効にする').click();
  await expect(page.getByText('APIキーを無効にしました。')).toBeVisible();
  await expect(api(calls.listTests, { params: customer })).rejects.toThrow('not_signed_in');

  const receiver = Object.assign(await startReceiver(), { status: 410 });
  await tab(page, 'Webhook').click();
  await button(page, '通知先を登録').click();
  await field(dialog, '通知先のURL').fill(receiver.url);
  await button(dialog, '登録').click();
  await expect(dialog.getByRole('code')).toContainText('whsec_');
  await button(dialog, '完了').click();
  await button(row(page, receiver.url), 'テスト送信').click();
  await button(dialog, 'テスト送信').click();
  await tab(page, '送信履歴').click();
  await expect(row(page, receiver.url)).toContainText('失敗HTTP 410');
  await expectAccessible(page);
  receiver.status = 200;
  await button(row(page, receiver.url), '再送').click();
  await button(dialog, '再送').click();
  await expect(row(page, receiver.url)).toContainText('成功HTTP 200');

  await tab(page, 'Webhook').click();
  await button(row(page, receiver.url), '削除').click();
  await button(dialog, '削除').click();
  await expect(page.getByText('通知先はありません')).toBeVisible();
});

test('an owner adds one examinee and gets their link, and is led on when no seat is left', async ({
  page,
}) => {
  const made = await makeTest({ seats: 1 });
  const dialog = page.getByRole('dialog');
  await signInAsStaff(page, made.customer.loginId);
  await link(page, made.name).click();
  await button(page, '受検者を追加').click();
  await field(dialog, '氏名').fill('架空 太郎');
  await field(dialog, '生年月日').fill('２００４/4/2');
  await button(dialog, '追加').click();

  const url = await dialog.getByRole('code').innerText();
  const { items } = await made.api(calls.issueLinks, { params: made, body: { from: 1, to: 1 } });
  expect(items).toMatchObject([{ name: '架空 太郎', url }]);
  await expectAccessible(page);
  await button(dialog, '完了').click();
  await expect(row(page, '架空 太郎')).toContainText(items[0].loginId);

  await button(page, '受検者を追加').click();
  await field(dialog, '氏名').fill('架空 次郎');
  await button(dialog, '追加').click();
  await link(dialog.getByRole('alert'), '受検者数を増やす').click();
  await button(page, '破棄して移動する').click();
  await expect(field(page, '受検者数')).toHaveValue('1');
  await link(page, 'キャンセル').click();
  await expect(row(page, '架空 太郎')).toBeVisible();
});
