import type { Page } from '@playwright/test';
import { press, shoot } from './camera.ts';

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
  await press(page, 'link', 'ホーム');
  await shoot(page, 'home', '数値を表で見る');

  await press(page, 'button', /企業を切り替える/);
  await page.getByRole('option', { name: 'こもれび食品' }).click();
  await press(page, 'link', 'パートナーへ戻る');
  await press(page, 'button', 'クイック検索');
  await page.keyboard.insertText('中');
  await shoot(page, 'quick-search', /^中川/);
}
