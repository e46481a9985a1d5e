import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { field } from './exam/steps.ts';
import { apiAs, makeTest, uniqueId } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, signInAsStaff } from './support/staff.ts';

test('staff word an invitation, send it, and are told that no mail server took it', async ({ page }) => {
  const made = await makeTest();
  const address = `${uniqueId()}@example.com`;
  const roster = `番号,氏名,メールアドレス\n1,架空 太郎,${address}\n2,架空 花子,b@example.com\n3,架空 三郎,\n`;
  await made.api(calls.importRoster, { params: made, file: new File([roster], 'roster.csv') });
  const unwarned = made.api(calls.mailExaminees, { params: made, body: { kind: 'invitation' } });
  await expect(unwarned).rejects.toThrow('link_is_loopback');
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('checkbox', { name: /架空 花子/ }).check();
  await button(page, 'メールを送る').click();
  await dialog.getByRole('radio', { name: '受検の案内' }).check();
  await expect(dialog).toContainText('選択した1名のうち、対象は1名です。');
  await expect(dialog).toContainText('ほかの端末からは開けません');
  await button(page, 'このまま送信する').click();
  await expect(page.getByRole('row', { name: /架空 花子/ })).toContainText('案内：');

  await page.getByRole('link', { name: '案内', exact: true }).click();
  await page.getByRole('tab', { name: '自動送信と言語' }).click();
  await field(page, '自動リマインドの日').fill('３、あ');
  await field(page, '自動リマインドの日').blur();
  await expect(page.getByRole('alert')).toContainText('60日前までの整数');
  await field(page, '自動リマインドの日').fill('３、１');
  await button(page, '設定を保存').click();
  await expect(page.getByText('設定を保存しました。')).toBeVisible();
  await expect(page.getByText('自動リマインドの予定：')).not.toContainText('日を入力すると');
  expect((await made.api(calls.getMailing, { params: made })).settings.reminderDays).toEqual([3, 1]);

  await page.getByRole('tab', { name: '文面' }).click();
  await field(page, '本文').fill('{{氏名}}さん、こちらからどうぞ。');
  await button(page, 'URL').click();
  await page.getByRole('combobox', { name: '言語' }).selectOption('英語');
  await expect(page.getByRole('article')).toContainText('Dear Alex Sample,');
  await page.getByRole('combobox', { name: '言語' }).selectOption('日本語');
  await expect(page.getByRole('article')).toContainText('見本 太郎さん、こちらからどうぞ。http');
  await expectAccessible(page);
  await button(page, '文面を保存').click();
  await expect(page.getByText('文面を保存しました。')).toBeVisible();

  await page.getByRole('tab', { name: '受検の案内', exact: true }).click();
  await button(page, '未案内の方に送る').click();
  await expect(dialog).toContainText('対象は1名です。');
  await button(page, 'このまま送信する').click();
  await expect(page.getByText('メールサーバーが未設定のため、送信していません。')).toBeVisible();
  await expect(page.getByRole('row', { name: /架空 太郎/ })).toContainText('案内：未送信');
  await expectAccessible(page);

  const { items } = await (await apiAs('admin'))(calls.listMails, { query: { search: address } });
  expect(items).toMatchObject([
    { body: expect.stringMatching(/^架空 太郎さん、こちらからどうぞ。http.*#t=/) },
  ]);
});

test('a message is written from a starting text, and a lost reply does not send it twice', async ({
  page,
}) => {
  const made = await makeTest();
  const address = `${uniqueId()}@example.com`;
  const roster = `番号,氏名,メールアドレス\n1,架空 太郎,${address}\n2,架空 花子,b@example.com\n3,架空 三郎,\n`;
  await made.api(calls.importRoster, { params: made, file: new File([roster], 'roster.csv') });
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('checkbox', { name: 'このページの全員を選択' }).check();
  await button(page, 'メールを送る').click();
  await dialog.getByRole('combobox', { name: 'ひな形' }).selectOption({ label: '面接のご案内' });
  await button(dialog, '宛先を確認する').click({ force: true });
  await expect(dialog.getByRole('alert')).toContainText('【要入力：日時');
  const typed = await field(page, '本文').inputValue();
  await field(page, '本文').fill(typed.replace(/【要入力.*?】/g, '追ってご連絡します'));
  await expect(dialog.getByRole('article')).toContainText('見本 太郎 様');
  await expectAccessible(page);

  await button(dialog, '宛先を確認する').click();
  await expect(dialog).toContainText(/送る方2名アドレスなし1名/);
  await expectAccessible(page);
  await page.route(
    '**/messages',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await button(dialog, '2名に送信する').click();
  await expect(dialog.getByRole('alert')).toContainText('接続できませんでした');
  await button(dialog, '2名に送信する').click();
  await expect(page.getByText('2名を「未送信」として記録しました。')).toBeVisible();

  await page.getByRole('link', { name: '案内', exact: true }).click();
  await page.getByRole('tab', { name: 'メッセージ' }).click();
  await expect(page.getByRole('row', { name: /面接のご案内/ })).toContainText('未送信 2名');
  await button(page, '宛先と文面').click();
  await expect(dialog.getByRole('row', { name: /架空 太郎/ })).toContainText(address);
  await expectAccessible(page);
  const { items } = await (await apiAs('admin'))(calls.listMails, { query: { search: address } });
  expect(items).toMatchObject([{ body: expect.stringMatching(/^架空 太郎 様/) }]);
});
