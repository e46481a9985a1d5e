import { expect, type Locator, type Page } from '@playwright/test';
import { test } from '../support/fixtures.ts';
import { arrangeExam, phone } from './arrange.ts';
import {
  answer,
  answerRest,
  button,
  expectSaved,
  finishPart,
  giveProfile,
  heading,
  openPart,
  radio,
  reachMenu,
  reachQuestions,
  signIn,
  takeExam,
  turnPage,
} from './steps.ts';

test.use(phone);

const plainMessage = 'お疲れ様でした。以上で検査終了となります。';
const warning = 'まれに検査が終了していないことがあります。';

test('a test with two parts, and no result card', async ({ page }) => {
  const { examinee, stored } = await arrangeExam({ parts: [{ code: 'PFS' }, { code: 'MINI' }] });
  await takeExam(page, examinee);
  await expect(page.getByText(plainMessage)).toBeVisible();
  await expect(page.getByText(warning)).toBeVisible();
  await expect(page.getByText('残りの検査が1件あります。')).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);

  await button(page, 'メニューに戻る').click();
  await expect(page.getByText('残りの検査は1件です。')).toBeVisible();
  await expect(button(page, /PFS/)).toBeDisabled();
  await expect(button(page, /PFS/)).toHaveAccessibleDescription('完了した検査は再受検できません。');
  expect((await stored()).status).toBe('inProgress');

  await openPart(page, 'MINI');
  await expect(page.getByText('1/1')).toBeVisible();
  await answerRest(page);
  await finishPart(page);
  await button(page, 'メニューに戻る').click();
  await expect(page.getByText('すべての検査が完了しました。')).toBeVisible();
  expect(await stored()).toMatchObject({ status: 'finished', results: [{ code: 'PFS' }, { code: 'MINI' }] });

  await button(page, 'ログアウト').click();
  await expect(heading(page, 'ログイン')).toBeVisible();
});

test('the result card shows when the test allows it, and again on reloading', async ({ page }) => {
  const { examinee } = await arrangeExam({ showsResult: true });
  await takeExam(page, examinee);
  await page.reload();

  await expect(page.getByText('あなたの持ち味：')).toBeVisible();
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(3);
  await expect(page.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.locator('img')).toHaveCSS('height', '140px');
  await expect(page.getByText(warning)).toBeVisible();
  await expect(page.getByText(plainMessage)).toBeHidden();
});

test('forward waits for every answer, and links to the first that is missing', async ({ page }) => {
  await reachQuestions(page, (await arrangeExam()).examinee);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await answer(page, 1, 1);
  await answer(page, 4, 10);

  await expect(button(page, '次のページ')).toBeDisabled();
  await page.getByRole('link', { name: '未回答が2問あります' }).click();
  await expect(radio(page, 2, 1)).toBeFocused();
  await expect(radio(page, 2, 1)).toBeInViewport();
});

test('a double click on the way to the last page does not finish', async ({ page }) => {
  await reachQuestions(page, (await arrangeExam()).examinee);
  await answerRest(page);
  await button(page, '完了').dispatchEvent('click', { detail: 2 });
  await button(page, '前のページに戻る').click();
  await expect(radio(page, 21, 1)).toBeEnabled();
});

const arrangeKeyed = () => arrangeExam({ parts: [{ code: 'BMS' }] }, { licences: { BMS: 3 } });

/** Taps a button, and the same spot again once `next` shows. Animations stand still between, so no time passes. */
async function doubleTap(page: Page, target: Locator, next: Locator): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  // A mouse's single clicks, since a phone reports each tap as a first one.
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(next).toBeVisible();
  await page.mouse.click(x + width / 2 + 8, y + height / 2 - 8);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

test('a double tap turns one page, answers nothing, and hands in nothing', async ({ page }) => {
  await reachMenu(page, (await arrangeKeyed()).examinee);
  await button(page, /BMS/).click();
  await doubleTap(page, button(page, '検査を開始する'), page.getByText('1/4'));
  await expect(page.getByText('1/4')).toBeVisible();
  await doubleTap(page, button(page, '次のページ'), page.getByText('2/4'));
  await expect(page).toHaveURL(/page\/2\/take/);
  await doubleTap(page, button(page, '次のページ'), page.getByText('3/4'));
  await doubleTap(page, button(page, '前のページに戻る'), page.getByText('2/4'));
  await expect(page).toHaveURL(/page\/2\/take/);

  await turnPage(page);
  await doubleTap(page, button(page, '次のページ'), page.getByText('4/4'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, '完了').click();
  await expect(page.getByRole('dialog')).toContainText('未回答が20問あります');
});

test('a reload and the menu both resume past a question that was skipped', async ({ page }) => {
  const { examinee, key } = await arrangeKeyed();
  await reachQuestions(page, examinee, 'BMS');
  await answer(page, 2, 5, () => 1);
  await turnPage(page);
  await answer(page, 7, 8, () => 1);
  await expectSaved(page);
  await page.reload();
  await expect(radio(page, 9, 1)).toBeFocused();

  await turnPage(page);
  await page.reload();
  await expect(page.getByText('3/4')).toBeVisible();

  await page.goto(`/exam/list?k=${key}`);
  await openPart(page, 'BMS');
  await expect(radio(page, 9, 1)).toBeFocused();
});

test('deep links land where the person really is, and start nothing', async ({ page }) => {
  const { examinee, key, stored } = await arrangeExam();
  await signIn(page, examinee);
  await page.goto(`/exam/list?k=${key}`);
  await giveProfile(page, examinee);
  await button(page, /PFS/).click();
  await expect(heading(page, '受検ガイド')).toBeVisible();
  const guideUrl = page.url();
  const open = (path: string) => page.goto(guideUrl.replace('/guide?', `/${path}?`));

  await open('page/2/take');
  await expect(page).toHaveURL(guideUrl);
  expect((await stored()).status).toBe('notStarted');

  await button(page, '検査を開始する').click();
  await expect(page).toHaveURL(/page\/1\/take/);
  for (const path of ['page/3/take', 'page/0/take', 'page/x/take']) {
    await open(path);
    await expect(page).toHaveURL(/page\/1\/take\?k=/);
  }

  await open('page/fin');
  await expect(page.getByRole('alert')).toContainText('この検査はまだ完了していません。');
  await openPart(page, 'PFS');
  await answerRest(page);
  await finishPart(page);
  await page.goBack();
  await expect(heading(page, '検査メニュー')).toBeVisible();
});

test('a menu that cannot be loaded leads to the error page, and back', async ({ page, context }) => {
  await takeExam(page, (await arrangeExam({ parts: [{ code: 'MINI' }] })).examinee, {
    code: 'MINI',
  });
  await context.setOffline(true);
  await button(page, 'メニューに戻る').click();
  await expect(page).toHaveURL(/\/exam\/error\?k=/);
  await expect(page.getByText('サーバーに接続できませんでした。')).toBeVisible();

  await context.setOffline(false);
  await button(page, 'もう一度試す').click();
  await expect(heading(page, '検査メニュー')).toBeVisible();
});
