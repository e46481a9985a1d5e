import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { capture, press, save, type } from './camera.ts';

// Each tour clicks what the guide says to click, so a renamed button stops the script. None changes staff's data.

const testName = '中途採用 営業職（模擬データ）';

async function shoot(page: Page, name: string, words: string | RegExp): Promise<Buffer> {
  const picture = await capture(page, words);
  await save(name, picture);
  return picture;
}

function scrollTo(page: Page, words: string): Promise<void> {
  return page
    .getByText(words, { exact: true })
    .first()
    .evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 100));
}

export async function signIn(page: Page, loginId: string, password: string): Promise<void> {
  await page.goto('/login');
  await type(page, 'User ID', loginId);
  await type(page, 'PASSWORD', password);
  await press(page, 'button', 'ログイン');
  await page.getByRole('button', { name: 'ログアウト' }).waitFor();
}

export async function operatorTour(page: Page): Promise<void> {
  await page.getByText('残りが少ないライセンス').waitFor();
  await shoot(page, 'partner-list', 'ひなた総合研究所');
  await press(page, 'link', '残りが少ないライセンス');
  await press(page, 'button', 'ライセンスを追加・返却');
  await shoot(page, 'licences', '現在の販売可能数');
  await page.goto('/');
  await press(page, 'link', '請求書一覧');
  await shoot(page, 'invoices', '月内の受検数');
  await press(page, 'link', '検査パック');
  await shoot(page, 'instruments', '提供中');
}

export async function resellerTour(page: Page): Promise<void> {
  await page.getByText('承認待ちの申込').waitFor();
  await shoot(page, 'customer-list', 'みなと精機');
  await press(page, 'link', '承認待ちの申込');
  await shoot(page, 'applications', '承認する');
}

async function rosterPreview(page: Page): Promise<void> {
  const rows = [
    '氏名,ふりがな,生年月日',
    '架空 一郎,かくう いちろう,2001/04/02',
    '架空 二葉,かくう ふたば,平成14年5月3日',
  ];
  await press(page, 'link', 'CSVアップロード');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '名簿.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await press(page, 'button', '内容を確認');
  await shoot(page, 'roster', 'この内容で登録');
}

/** Gives the examinee list, for the overview. */
export async function recruiterTour(page: Page): Promise<Buffer> {
  await page.getByText('終了が近い検査').waitFor();
  await shoot(page, 'test-list', testName);
  await press(page, 'link', '詳しく見る');
  await shoot(page, 'home', '未完了');
  await press(page, 'link', '検査登録');
  await type(page, '検査名', '新卒採用 一次選考');
  await type(page, '受検者数', '100');
  await shoot(page, 'test-form', '登録枠の残り');

  await page.goto('/');
  await press(page, 'link', testName);
  const list = await shoot(page, 'examinee-list', 'の優先度 レベル');
  const listUrl = page.url();
  await rosterPreview(page);

  await page.goto(listUrl);
  await press(page, 'link', '案内メール');
  await press(page, 'tab', '文面');
  await page.getByText('このURLではログインできません').waitFor();
  await scrollTo(page, '文面');
  await shoot(page, 'invitation', '件名');

  await page.goto(listUrl);
  await press(page, 'link', 'ID/QRコード');
  await shoot(page, 'slips', 'QRコードを読み取るか');

  await page.goto(`${listUrl}?status=finished&verdict=0&sort=PFS.fit`);
  for (const row of [1, 2, 3])
    await page
      .getByRole('checkbox', { name: /を選択$/ })
      .nth(row)
      .check();
  await scrollTo(page, '並び順');
  await shoot(page, 'selection', '3名を選択中');

  await page.goto(`${listUrl}?status=inProgress`);
  await page.getByRole('rowheader').getByRole('link').first().click();
  await press(page, 'tab', '受検サポート');
  await shoot(page, 'assistance', '届いた回答');
  return list;
}

/** Gives the PDF of the person who is looked at. */
export async function interviewerTour(page: Page): Promise<Buffer> {
  await press(page, 'link', testName);
  await shoot(page, 'viewer-list', 'の優先度 レベル');
  await page.getByRole('rowheader').getByRole('link').first().click();
  await shoot(page, 'profile', '全体のバランス');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'link', 'PDFダウンロード'),
  ]);
  return readFile(await download.path());
}
