import type { Page } from '@playwright/test';
import { chooseFromMenu, press, shoot, type } from './camera.ts';

const testName = '中途採用 営業職（模擬データ）';

const roster = [
  '氏名,ふりがな,メールアドレス,応募職種,大学',
  '架空 一郎,かくう いちろう,ichiro@example.com,技術職,東雲大学（架空）',
  '架空 二葉,かくう ふたば,futaba@example.com,営業職,青嵐工科大学（架空）',
  '架空 三咲,かくう みさき,misaki@example.com,技術職,白樺学院大学（架空）',
];

async function openTest(page: Page): Promise<void> {
  await page.goto('/');
  await press(page, 'link', testName);
}

export async function preparationTour(page: Page): Promise<void> {
  await page.getByText('終了が近い検査').waitFor();
  await press(page, 'button', /^その他の操作/);
  await shoot(page, 'test-list', 'プレビュー');
  await page.keyboard.press('Escape');

  await press(page, 'link', '検査登録');
  await type(page, '検査名', '新卒採用 一次選考');
  await type(page, '受検者数', '40');
  await press(page, 'button', '次へ');
  await press(page, 'checkbox', /PFS/);
  await shoot(page, 'test-form', '検査ごとの設定');

  await openTest(page);
  await chooseFromMenu(page, '名簿・ID', 'CSVアップロード');
  const file = { name: '名簿.csv', mimeType: 'text/csv', buffer: Buffer.from(roster.join('\n')) };
  await page.getByLabel('名簿ファイル').setInputFiles(file);
  await press(page, 'button', '内容を確認');
  await page.getByRole('button', { name: '選んだ列を項目に追加' }).waitFor();
  await page
    .getByRole('heading', { name: '取り込む内容' })
    .evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 80));
  await shoot(page, 'roster', 'この内容で登録');
}

export async function invitationTour(page: Page): Promise<void> {
  await openTest(page);
  await press(page, 'link', '案内');
  await page.getByRole('button', { name: '未案内の方に送る' }).waitFor();
  await press(page, 'tab', '文面');
  await shoot(page, 'invitation', 'このURLではログインできません');
  await press(page, 'link', 'ID/QRコード');
  await shoot(page, 'slips', 'QRコードを読み取るか');
}

export async function progressTour(page: Page): Promise<void> {
  await openTest(page);
  await shoot(page, 'examinee-list', '面接の日程を調整中');
  await page.getByRole('combobox', { name: 'ステータス' }).selectOption('受検中');
  await page.getByText('面接の日程を調整中').first().waitFor({ state: 'detached' });
  await page.getByRole('rowheader').getByRole('link').first().click();
  await press(page, 'tab', '受検サポート');
  await shoot(page, 'assistance', '届いた回答');
}
