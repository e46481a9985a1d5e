import { expect, type Page } from '@playwright/test';
import { expectAccessible, test } from '../support/fixtures.ts';
import { phone } from './arrange.ts';
import { startClockedServer } from './clocked-server.ts';
import {
  answer,
  answerRest,
  button,
  expectSaved,
  finishPart,
  giveProfile,
  heading,
  keptOnDevice,
  openPart,
  radio,
  reachMenu,
  reachQuestions,
  signIn,
  submitSignIn,
  ticked,
} from './steps.ts';

test.use(phone);

let server: Awaited<ReturnType<typeof startClockedServer>>;
test.beforeAll(async () => {
  server = await startClockedServer();
});
test.afterAll(() => server.stop());

// The device's clock is years wrong, and moves only when a test moves it.
test.beforeEach(({ page }) => page.clock.pauseAt('2041-01-01T00:00:00Z'));

const timer = (page: Page) => page.getByRole('timer', { name: '残り時間' });
const tenMinutes = { timeLimitMinutes: 10 };

async function checkAccessible(page: Page): Promise<void> {
  await page.clock.resume();
  await expectAccessible(page);
}

test('of a 10-minute limit, 6:00 are left after 4 minutes away and a reload', async ({ page }) => {
  const { examinee } = await server.arrangeExam(tenMinutes);
  await reachQuestions(page, examinee);
  await expect(timer(page)).toHaveText('10:00');

  server.setClock('2027-03-10T10:04:00');
  await page.reload();
  await expect(timer(page)).toHaveText('6:00');

  server.setClock('2027-03-10T10:05:30');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(async () => {
    await page.clock.runFor(250);
    expect(await timer(page).textContent()).toMatch(/^4:[23]\d$/);
  }).toPass();
  await expect(page.locator('[aria-live]')).toHaveText('残り時間が5分を切りました。');
  await answer(page, 9, 9);
  await expect(timer(page)).toBeInViewport();
  await checkAccessible(page);
});

test('at zero the choices lock, and those that arrive within the allowance count', async ({
  page,
  context,
}) => {
  const { examinee, stored } = await server.arrangeExam(tenMinutes);
  await reachQuestions(page, examinee);
  await context.setOffline(true);
  await answerRest(page);
  await page.clock.fastForward('10:01');
  await expect(page.getByText('時間になりました。回答を送信しています。')).toBeVisible();
  await expect(radio(page, 36, 1)).toBeDisabled();

  server.setClock('2027-03-10T10:10:20');
  await context.setOffline(false);
  await expect(heading(page, '時間切れ')).toBeVisible();
  const { parts, results } = await stored();
  expect(parts[0].status).toBe('timedOut');
  expect(Object.keys(results[0].answers)).toHaveLength(36);

  await button(page, 'メニューに戻る').click();
  await expect(button(page, /PFS.*時間切れ/)).toBeDisabled();
  await expect(page.getByText('時間切れの検査は、時間内に届いた回答で採点します。')).toBeVisible();
});

test('an answer past the allowance is refused, and the page says so', async ({ page }) => {
  await reachQuestions(page, (await server.arrangeExam(tenMinutes)).examinee);
  server.setClock('2027-03-10T10:10:30');
  await radio(page, 1, 1).click();
  await expect(page.getByText('1問の回答は、時間内に保存を確認できませんでした。')).toBeVisible();
  await expect(page.getByText('この検査の結果は出ません。')).toBeVisible();
  await checkAccessible(page);
});

test("a device's clock that runs fast ends nothing", async ({ page }) => {
  await reachQuestions(page, (await server.arrangeExam(tenMinutes)).examinee);
  const asked = page.waitForResponse(/time-out/);
  await page.clock.fastForward('30:00');
  expect(await (await asked).json()).toEqual({ timeLeftMs: 600_000 });
  await answer(page, 1, 1);
  await expectSaved(page);
});

test("setting the device's clock moves no countdown and, offline, locks no choice", async ({
  page,
  context,
}) => {
  await reachQuestions(page, (await server.arrangeExam(tenMinutes)).examinee);
  await context.setOffline(true);
  await page.clock.setSystemTime('2041-01-01T03:00:00Z');
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText('9:59');
  await expect(page.getByText('実際はこれより短い場合があります。')).toBeVisible();
  await answer(page, 1, 1);

  await page.clock.setSystemTime('2040-01-01T00:00:00Z');
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText('9:58');
  await context.setOffline(false);
  await expectSaved(page);
  await expect(page.getByText('実際はこれより短い場合があります。')).toBeHidden();
});

test('a phone that slept through the time limit learns so on waking', async ({ page }) => {
  await reachQuestions(page, (await server.arrangeExam(tenMinutes)).examinee);
  await expect(timer(page)).toHaveText('10:00');
  server.setClock('2027-03-10T10:20:00');
  await page.clock.setSystemTime('2041-01-01T00:20:00Z');
  await expect(async () => {
    await page.clock.runFor(250);
    expect(await heading(page, '時間切れ').count()).toBe(1);
  }).toPass();
});

test('near the closing, the menu and the guide give the time that a start really gets', async ({ page }) => {
  const { examinee, stored } = await server.arrangeExam({ timeLimitMinutes: 25 });
  server.setClock('2027-03-10T23:30:00');
  await reachMenu(page, examinee);
  await button(page, /PFS.*36問・制限時間25分/).click();
  await expect(page.getByRole('definition')).toHaveText(['36問', '25分']);

  // The guide was left open.
  server.setClock('2027-03-10T23:58:26');
  await button(page, '検査を開始する').click();
  await expect(page.getByRole('dialog')).toContainText('回答できるのは1分34秒です。');
  await button(page, 'キャンセル').click();
  expect((await stored()).status).toBe('notStarted');

  await button(page, 'メニューに戻る').click();
  await button(page, /PFS.*残り1分34秒/).click();
  await expect(page.getByRole('definition')).toHaveText(['36問', '1分34秒']);
  await button(page, 'English').click();
  await expect(page.getByText('less time than is normal (Time limit: 25 minutes)')).toBeVisible();
  await button(page, '日本語').click();
  await page.clock.runFor(4000);
  await expect(page.getByRole('definition')).toHaveText(['36問', '1分30秒']);

  server.setClock('2027-03-10T23:58:30');
  await button(page, '検査を開始する').click();
  await button(page, 'この時間で開始する').click();
  await expect(timer(page)).toHaveText('1:30');
});

test('a menu that is left open stops offering a part whose time is up', async ({ page }) => {
  await reachQuestions(page, (await server.arrangeExam(tenMinutes)).examinee);
  server.setClock('2027-03-10T10:09:40');
  await button(page, '前のページに戻る').click();
  await button(page, 'メニューに戻る').click();
  await expect(button(page, /PFS.*受検中.*残り20秒/)).toBeEnabled();

  server.setClock('2027-03-10T10:10:00');
  await page.clock.runFor(20_000);
  await expect(button(page, /PFS.*時間切れ/)).toBeDisabled();
});

test('a part that the closing overtook is shown as missed, and never as completed', async ({ page }) => {
  const { examinee, stored } = await server.arrangeExam({ codes: ['PFS', 'BMS'], graceMinutes: 20 });
  server.setClock('2027-03-10T23:50:00');
  await reachQuestions(page, examinee);
  await answerRest(page);
  server.setClock('2027-03-11T00:05:00');
  await finishPart(page);
  await expect(page.getByText('BMSは、未受検のまま受検期間が終了しました。')).toBeVisible();

  await button(page, 'メニューに戻る').click();
  await expect(page.getByText('完了できなかった検査が1件あります。')).toBeVisible();
  await expect(button(page, /BMS.*期間終了/)).toBeDisabled();
  expect((await stored()).status).toBe('finished');
  await checkAccessible(page);
});

test('answers that a time-out overtook are owned up to, and an unscored part is no success', async ({
  page,
  context,
}) => {
  const { examinee } = await server.arrangeExam(tenMinutes);
  await reachQuestions(page, examinee);
  await page.route('**/answers', (route) => route.abort());
  await answer(page, 1, 3);
  await page.close();

  server.setClock('2027-03-10T10:30:00');
  const later = await context.newPage();
  await later.goto(examinee.url);
  await expect(
    later.getByText(/未送信の回答が3問.*時間切れになった検査の回答は、記録されません。/),
  ).toBeVisible();
  await submitSignIn(later, examinee);
  await expect(later.getByText('3問の回答は、時間内に保存を確認できませんでした。')).toContainText(
    '担当者が期限を設定してこの検査を再開した場合は',
  );
  await expect(button(later, /PFS.*時間切れ/)).toHaveAccessibleDescription(/結果は出ません。/);
  await expect(later.getByText('完了できなかった検査が1件あります。')).toBeVisible();
  await expect(later.getByText('すべての検査が')).toBeHidden();
  await button(later, 'ログアウト').click();
  await expect(later.getByRole('dialog')).toContainText('未送信の回答が3問あります。');
});

test("a closed test's page owns up to the answers that were never sent", async ({ page, context }) => {
  const { examinee } = await server.arrangeExam();
  await reachQuestions(page, examinee);
  await page.route('**/answers', (route) => route.abort());
  await answer(page, 1, 2);
  await page.close();

  server.setClock('2027-03-11T09:00:00');
  const later = await context.newPage();
  await later.goto(examinee.url);
  await expect(heading(later, '受検期間終了')).toBeVisible();
  await expect(later.getByText('2問の回答は、受検期間内に保存を確認できませんでした。')).toBeVisible();
});

test('a test that ends at 23:59 starts at 23:59:59 and is refused at 00:00:00', async ({ page }) => {
  const { examinee, next } = await server.arrangeExam();
  server.setClock('2027-03-10T23:59:59');
  await reachMenu(page, examinee);
  await button(page, /PFS/).click();
  await button(page, '検査を開始する').click();
  await button(page, 'この時間で開始する').click();
  await expect(timer(page)).toHaveText('0:01');

  await signIn(page, next);
  await giveProfile(page, next);
  await button(page, /PFS/).click();
  server.setClock('2027-03-11T00:00:00');
  await button(page, '検査を開始する').click();
  await expect(heading(page, '受検期間終了')).toBeVisible();
  await button(page, 'メニューに戻る').click();
  await button(page, 'ログアウト').click();
  await expect(heading(page, 'ログイン')).toBeVisible();
  await page.reload();
  await expect(heading(page, '受検期間終了')).toBeVisible();
});

test('in the grace period a started sitting can be signed in to again, and finished', async ({ page }) => {
  const { examinee } = await server.arrangeExam({ graceMinutes: 20 });
  await reachQuestions(page, examinee);
  await expect(timer(page)).toBeHidden();

  server.setClock('2027-03-11T00:05:00');
  await signIn(page, examinee);
  await openPart(page, 'PFS');
  await expect(timer(page)).toHaveText('15:00');
  await answerRest(page);
  await finishPart(page);
});

test('signing out warns of unsent answers, and leaves the next person nothing', async ({ page }) => {
  const { examinee, next } = await server.arrangeExam(tenMinutes);
  await reachQuestions(page, examinee);
  await answer(page, 1, 7);
  await expectSaved(page);
  await page.route('**/answers', (route) => route.abort());
  await answer(page, 8, 8);
  expect(await keptOnDevice(page)).toContain(examinee.loginId);

  await button(page, '前のページに戻る').click();
  await button(page, 'メニューに戻る').click();
  await button(page, 'ログアウト').click();
  await expect(page.getByRole('dialog')).toContainText('未送信の回答が1問あります。');
  await button(page, 'ログアウトする').click();
  await expect(heading(page, 'ログイン')).toBeVisible();
  expect(await keptOnDevice(page)).toBe('');
  expect(await page.context().cookies()).toEqual([]);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
    .toBe(0);

  server.setClock('2027-03-10T10:04:00');
  await signIn(page, next);
  await expect(page.getByRole('textbox', { name: '姓', exact: true })).toHaveValue('');
  await giveProfile(page, next);
  await openPart(page, 'PFS');
  await expect(ticked(page)).toHaveCount(0);
  await expect(timer(page)).toHaveText('10:00');
});
