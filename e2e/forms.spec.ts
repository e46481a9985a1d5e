import { utimes, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { calls } from '../src/contract/calls.ts';
import { loseNextReply, offline, pressTwice } from './lost-reply.ts';
import { apiWith, makeCustomer, makePartner, makeTest, password } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

// What every form and dialog shares: a change is done once, and nothing is lost by a stray key.

const doneEarlier = '前回の操作は、完了していました。';

const csv = (text: string) => ({ name: '表.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('licences are bought once for each time that it is meant', async ({ page }) => {
  const partner = await makePartner({ licences: { PFS: 100 } });
  const dialog = page.getByRole('dialog');
  const bought = async () =>
    (await partner.api(calls.getStock, { params: partner })).items.find(({ code }) => code === 'PFS')
      .purchasedCount;
  async function begin(quantity: string) {
    await button(page, 'ライセンスを追加・返却').click();
    await dialog.getByRole('combobox').first().selectOption('PFS');
    await field(dialog, 'ライセンス数').fill(quantity);
  }
  async function expectBought(count: number) {
    await expect(dialog).toHaveCount(0);
    expect(await bought()).toBe(count);
  }
  async function loseOne() {
    await begin('10');
    await loseNextReply(page);
    await button(dialog, '追加').click();
    await expect(dialog).toContainText(offline);
  }
  await signInAsStaff(page, 'admin', `/customerList/${partner.id}?tab=licences`);

  await begin('10');
  await pressTwice(page, '追加', dialog);
  await expectBought(110);

  await begin('10');
  await button(dialog, '追加').evaluate((pressed: HTMLElement) => [pressed.click(), pressed.click()]);
  await expectBought(120);

  await test.step('an edit after a lost reply is held back until the user knows', async () => {
    await loseOne();
    await field(dialog, 'ライセンス数').fill('1');
    await button(dialog, '追加').click();
    await expect(dialog).toContainText(doneEarlier);
    expect(await bought()).toBe(130);
    await button(dialog, '追加').click();
    await expectBought(131);
  });

  await test.step('so is the same purchase from a dialog that was opened again', async () => {
    await loseOne();
    await button(dialog, 'キャンセル').click();
    await begin('10');
    await button(dialog, '追加').click();
    await expect(dialog).toContainText(doneEarlier);
    await expect(page.getByText('141', { exact: true }).first()).toBeAttached();
    await button(dialog, '追加').click();
    await expectBought(151);
  });

  await test.step('an edit after a request that never arrived just acts', async () => {
    await begin('10');
    await page.route('**/api/v1/**', (route) => route.abort(), { times: 1 });
    await button(dialog, '追加').click();
    await expect(dialog).toContainText(offline);
    await field(dialog, 'ライセンス数').fill('2');
    await button(dialog, '追加').click();
    await expectBought(153);
  });
});

test('a roster and paper answers report their success after a lost reply', async ({ page }) => {
  const made = await makeTest({ parts: [{ code: 'HABITS' }] }, { licences: { HABITS: 3 } });
  const list = `/testExamList/${made.customer.id}/test/${made.id}`;
  await signInAsStaff(page, made.customer.loginId, `${list}/csvupload`);
  await page.getByLabel('名簿ファイル').setInputFiles(csv('受検者ID,氏名,生年月日\nK1,佐野 翼,2004/4/2'));
  await button(page, '内容を確認').click();
  await expect(button(page, 'この内容で登録')).toBeVisible();
  await pressTwice(page, 'この内容で登録');
  await expect(page.getByText('データの登録成功しました')).toBeVisible();
  await expect(link(page, '表.csv')).toHaveCount(1);

  await page.goto(list);
  await link(page, 'ファイル').click();
  await link(page, '紙の回答の取り込み').click();
  await page.getByLabel('回答の表').setInputFiles(csv('受検者ID,h1,h2,h3,h4\nK1,5,2,2,5'));
  await button(page, '内容を確認').click();
  await expect(row(page, '佐野 翼')).toBeVisible();
  await pressTwice(page, 'この内容で取り込む');
  await expect(page.getByText('1名の回答を取り込みました。')).toBeVisible();
});

test('an upload takes a mended file, and a double click sends it once', async ({ page }) => {
  const partner = await makePartner();
  const path = test.info().outputPath('資料.txt');
  const input = page.getByLabel('ファイル', { exact: true });
  await signInAsStaff(page, 'admin', `/uploadView/${partner.id}`);
  await button(page, 'ファイルを送る').click();
  await writeFile(path, '下書き');
  await input.setInputFiles(path);
  await writeFile(path, '直した後の資料');
  await utimes(path, 0, new Date('2030-01-01'));
  await button(page, 'アップロード').click();
  await expect(page.getByRole('alert')).toContainText('選択した後に変更または移動された');

  await input.setInputFiles(path);
  await button(page, 'アップロード').dblclick();
  await expect(row(page, '資料.txt')).toHaveCount(1);

  const logo = page.getByLabel('ロゴ画像', { exact: true });
  const buffer = await sharp({ create: { width: 240, height: 80, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.goto(`/pdflogo/${partner.id}`);
  await logo.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await button(page, 'アップロード').click();
  await expect(page.getByText('ロゴは未登録です')).toBeHidden();
  await expect(button(page, 'アップロード')).toBeEnabled();
  // The second click of a double click, which a quick server has overtaken.
  await button(page, 'アップロード').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(logo).toHaveAttribute('aria-invalid', 'false');
  await button(page, 'アップロード').click();
  await expect(logo).toHaveAttribute('aria-invalid', 'true');
});

test('typed news outlasts Esc, the close button, a click outside and the back button', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'お知らせを作成' });
  const question = page.getByRole('dialog', { name: '保存していない入力' });
  await signInAsStaff(page, 'admin');
  await link(page, 'お知らせ').click();
  await button(page, 'お知らせを作成').click();
  await expect(dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);

  await button(page, 'お知らせを作成').click();
  await field(dialog, '本文').fill('夜間に点検します。');
  await page.keyboard.press('Escape');
  await expect(question).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(question).toHaveCount(0);
  await page.mouse.click(5, 5);
  await page.goBack();
  await button(question, '入力を続ける').click();
  await expect(field(dialog, '本文')).toHaveValue('夜間に点検します。');

  await button(dialog, '閉じる').click();
  await button(question, '破棄して閉じる').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('an API key and recovery codes outlast a lost reply and Esc', async ({ page }) => {
  const customer = await makeCustomer();
  const dialog = page.getByRole('dialog');
  async function escapeAndReturn() {
    await page.keyboard.press('Escape');
    await button(page.getByRole('dialog', { name: '一度だけ表示される内容' }), '表示に戻る').click();
  }
  await signInAsStaff(page, customer.loginId);
  await link(page, 'API連携').click();
  await button(page, 'APIキーを発行').click();
  await field(dialog, '名前').fill('架空の採用管理');
  await dialog.getByRole('checkbox', { name: '検査の参照' }).check();
  await pressTwice(page, '発行', dialog);
  const token = await dialog.getByRole('code').innerText();
  await escapeAndReturn();
  await expect(dialog.getByRole('code')).toHaveText(token);
  await button(dialog, '完了').click();
  await expect(row(page, '架空の採用管理')).toHaveCount(1);
  expect((await apiWith(token)(calls.listTests, { params: customer })).total).toBe(0);

  await link(page, 'アカウント').click();
  await button(page, '2段階認証を設定').click();
  await field(dialog, '現在のパスワード').fill(password);
  await button(dialog, '次へ').click();
  const secret = (await dialog.getByRole('definition').innerText()).replaceAll(' ', '');
  await field(dialog, '確認コード').fill(new TOTP({ secret }).generate());
  await pressTwice(page, '有効にする', dialog);
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await escapeAndReturn();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
});
