import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { tokyoDate } from '../../src/domain/time/tokyo.ts';
import { capture, chooseFromMenu, press, shoot, type } from './camera.ts';

async function openSavedView(page: Page): Promise<void> {
  await page.goto('/');
  await press(page, 'link', '候補者');
  await chooseFromMenu(page, 'ビュー', '技術職の一次選考');
  await page.getByRole('button', { name: '応募職種の条件を外す' }).waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

export async function jobTour(page: Page): Promise<void> {
  await press(page, 'link', '重み付けマスタ登録');
  await press(page, 'link', '職種プロファイルを登録');
  await press(page, 'button', '技術職');
  await shoot(page, 'job-profile', '適合度の上位者');
}

/** Builds the saved view's filters by hand, and stops short of saving them again. */
async function filterEngineers(page: Page): Promise<void> {
  await page.goto('/');
  await press(page, 'link', '候補者');
  for (const [column, choice] of Object.entries({ 応募職種: '技術職', 確認したい点: 'なし' })) {
    await chooseFromMenu(page, '絞り込み', column);
    await press(page, 'checkbox', choice);
    await press(page, 'button', '完了');
  }
  await chooseFromMenu(page, '絞り込み', 'BMS 総合');
  await type(page, '以上', '10');
  await press(page, 'button', '完了');
  await chooseFromMenu(page, /^ビュー/, 'この表をビューとして保存');
}

/** Gives the candidate table, for the overview. */
export async function screeningTour(page: Page): Promise<Buffer> {
  await filterEngineers(page);
  await openSavedView(page);
  const table = await shoot(page, 'candidate-table', /該当する\d+名をすべて選択/);
  await press(page, 'button', '合格ラインを検討');
  await shoot(page, 'cutoff', '女性');
  await press(page, 'button', 'このラインで判定する');
  await page.getByRole('button', { name: '判定を確定' }).waitFor();
  await page.keyboard.press('Escape');
  await press(page, 'link', '選考の記録');
  await shoot(page, 'decisions', '取り消す');
  return table;
}

/** Gives the PDF of the person who is looked at, which opens with report 23. */
export async function personTour(page: Page): Promise<Buffer> {
  await openSavedView(page);
  await page.getByRole('rowheader').getByRole('link').first().click();
  await shoot(page, 'person', '人物像');
  await press(page, 'button', 'レポートを選ぶ');
  await press(page, 'radio', /^面接官用/);
  await shoot(page, 'report-chooser', 'PFS 面接ガイド');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page.getByRole('dialog'), 'link', 'ダウンロード'),
  ]);
  return readFile(await download.path());
}

export async function assignmentTour(page: Page): Promise<void> {
  await openSavedView(page);
  const ticks = page.getByRole('checkbox', { name: /^\d+番.*を選択$/ });
  for (const row of [0, 1, 2]) await ticks.nth(row).check();
  await press(page, 'button', '面接官を割り当てる');
  await type(page, '面接日', tokyoDate(new Date()).replaceAll('-', '/'));
  await type(page, '時刻', '13:30');
  await press(page, 'checkbox', /架空 三郎/);
  await shoot(page, 'assignment', '選択した3名の面接');
  await press(page, 'button', 'キャンセル');
  await press(page, 'button', 'メールを送る');
  await page.getByRole('combobox', { name: 'ひな形' }).selectOption({ label: '面接のご案内' });

  await page.goto('/');
  await press(page, 'link', '面接');
  await shoot(page, 'interviews', '13:00');
  await press(page, 'link', '予定表から割り当てる');
}

/** Gives the day's list, and one person's summary, questions and rating form. */
export async function interviewerTour(page: Page): Promise<Buffer[]> {
  const list = await capture(page, '13:00');
  await page.getByRole('main').getByRole('listitem').getByRole('link').first().click();
  const summary = await capture(page, '人物像');
  await press(page, 'tab', '質問');
  const questions = await capture(page, '優先している要素を確かめる');
  await press(page, 'tab', 'メモと評価');
  return [list, summary, questions, await capture(page, '面接メモ')];
}
