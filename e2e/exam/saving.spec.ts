import { type BrowserContext, expect, type Page } from '@playwright/test';
import { calls } from '../../src/contract/calls.ts';
import { makeTest } from '../support/api.ts';
import { expectAccessible, test } from '../support/fixtures.ts';
import { arrangeExam, inventedPerson, phone } from './arrange.ts';
import {
  answer,
  answerRest,
  button,
  expectSaved,
  field,
  finishPart,
  giveProfile,
  heading,
  keptOnDevice,
  openPart,
  radio,
  reachQuestions,
  signIn,
  submitSignIn,
  takeExam,
  ticked,
  turnPage,
  variedChoice,
} from './steps.ts';

test.use(phone);

const allAnswers = Object.fromEntries(
  Array.from({ length: 36 }, (_, index) => [index + 1, variedChoice(index + 1)]),
);

const loseSaves = (page: Page) => page.route('**/answers', (route) => route.abort());
const blockStorage = (context: BrowserContext) =>
  context.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });

test('six ticks survive a reload, which resumes at the seventh question', async ({ page }) => {
  await reachQuestions(page, (await arrangeExam()).examinee);
  await answer(page, 1, 6);
  await expectSaved(page);
  await page.reload();

  await expect(ticked(page)).toHaveCount(6);
  for (let question = 1; question <= 6; question++) {
    await expect(radio(page, question, variedChoice(question))).toBeChecked();
  }
  await expect(radio(page, 7, 1)).toBeFocused();
  await expect(radio(page, 7, 1)).toBeInViewport();
});

test('offline for questions 14 to 17, all 36 answers are stored', async ({ page, context }) => {
  const { examinee, stored } = await arrangeExam();
  await reachQuestions(page, examinee);
  await answer(page, 1, 10);
  await turnPage(page);
  await answer(page, 11, 13);

  await context.setOffline(true);
  await answer(page, 14, 17);
  await expect(page.getByText('オフライン')).toBeVisible();
  await context.setOffline(false);
  await expectSaved(page);

  await answerRest(page);
  await finishPart(page);
  expect((await stored()).results[0].answers).toEqual(allAnswers);
});

test('offline, the back button and a reload both lead back to the answers', async ({ page, context }) => {
  await reachQuestions(page, (await arrangeExam()).examinee);
  const workerState = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration('/exam/'))?.active?.state);
  await expect.poll(workerState).toBe('activated');
  // Online, the worker passes the real page through.
  expect(await (await page.reload())?.text()).toContain('id="root"');
  await expect(radio(page, 1, 1)).toBeVisible();
  await context.setOffline(true);
  await answer(page, 1, 2);
  await button(page, '前のページに戻る').click();
  await button(page, '回答に戻る').click();
  await answer(page, 3, 3);

  page.on('dialog', (warning) => warning.accept());
  await page.reload();
  await expect(heading(page, '接続を待っています')).toBeVisible();
  await expectAccessible(page);
  await context.setOffline(false);
  await expect(ticked(page)).toHaveCount(3);
  await expectSaved(page);
});

test('completion waits for the server, and closing meanwhile warns', async ({ page, context }) => {
  const { examinee, stored } = await arrangeExam();
  await reachQuestions(page, examinee);
  await context.setOffline(true);
  await answerRest(page);
  await button(page, '完了').click();
  await expect(page.getByText('通信が戻ると自動で完了します。')).toBeVisible();

  const warning = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe('beforeunload');
  await (await warning).dismiss();
  await expect(page).toHaveURL(/page\/4\/take/);

  await context.setOffline(false);
  await expect(heading(page, '検査終了')).toBeVisible();
  expect((await stored()).results[0].answers).toEqual(allAnswers);
});

test('unsent answers survive a crash, and the link resumes after them', async ({ context }) => {
  const { examinee } = await arrangeExam();
  const crashing = await context.newPage();
  await reachQuestions(crashing, examinee);
  await loseSaves(crashing);
  await answer(crashing, 1, 10);
  await turnPage(crashing);
  await answer(crashing, 11, 12);
  const firstPage = crashing.url().replace('/page/2/', '/page/1/');
  await crashing.close();

  const page = await context.newPage();
  await page.goto(firstPage);
  await expect(radio(page, 13, 1)).toBeFocused();
  await expectSaved(page);
  expect(await keptOnDevice(page)).not.toContain(examinee.loginId);
  await page.reload();
  await expect(ticked(page)).toHaveCount(2);
});

test('the menu sends what a closed tab left unsent, once the network lets it', async ({ page, context }) => {
  const { examinee, key } = await arrangeExam();
  const closing = await context.newPage();
  await reachQuestions(closing, examinee);
  await loseSaves(closing);
  await answer(closing, 1, 3);
  await closing.close();

  await page.route('**/start', (route) => route.abort());
  await page.goto(`/exam/list?k=${key}`);
  const waiting = page.getByText(/未送信の回答が\d+問あります。/);
  await expect(waiting).toContainText('3問');
  await context.setOffline(true);
  await page.unrouteAll();

  // The first answer goes as it was first sent, and the other two follow. The notice stays until all are stored.
  await page.route('**/answers', (route) =>
    route.request().postDataJSON().seq === 1 ? route.continue() : route.abort(),
  );
  await context.setOffline(false);
  await expect(waiting).toContainText('2問');
  await page.unrouteAll();
  await expect(waiting).toBeHidden();

  expect(await keptOnDevice(page)).not.toContain(examinee.loginId);
  await page.reload();
  await openPart(page, 'PFS');
  await expect(ticked(page)).toHaveCount(3);
});

test('when the sign-in expires at answer 25, signing in again resumes at 26', async ({ page, context }) => {
  const { examinee } = await arrangeExam();
  await reachQuestions(page, examinee);
  for (const from of [1, 11]) {
    await answer(page, from, from + 9);
    await turnPage(page);
  }
  await answer(page, 21, 24);
  await expectSaved(page);

  await context.clearCookies();
  await radio(page, 25, 4).click();
  await expect(page.getByText('未送信の回答が1問あります。')).toBeVisible();
  await submitSignIn(page, examinee);
  await openPart(page, 'PFS');
  await expect(radio(page, 26, 1)).toBeFocused();

  await expectSaved(page);
  await page.reload();
  await expect(radio(page, 25, 4)).toBeChecked();
});

test('a test that is deleted in mid-sitting says so, and offers no sign-in', async ({ page }) => {
  const made = await makeTest();
  await reachQuestions(page, inventedPerson(made.url, made.examinees[0].loginId));
  await made.api(calls.deleteTest, { params: made, body: { name: made.name } });
  await radio(page, 1, 1).click();

  await expect(heading(page, '検査の公開停止')).toBeVisible();
  await expect(page.getByText('この端末の1問の回答は、保存を確認できませんでした。')).toBeVisible();
  await expect(button(page, 'ログイン')).toBeHidden();
});

test('a lost reply to the start leaves one sitting, which uses one licence', async ({ page }) => {
  const { examinee, stored, finishedCount } = await arrangeExam();
  await signIn(page, examinee);
  await giveProfile(page, examinee);
  await button(page, /PFS/).click();
  await page.route('**/start', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, '検査を開始する').click();
  await expect(page.getByRole('alert')).toContainText('サーバーに接続できませんでした。');

  await page.reload();
  await button(page, '続きから再開する').click();
  await expect(radio(page, 1, 1)).toBeVisible();
  await answerRest(page);
  await finishPart(page);
  expect((await stored()).results).toHaveLength(1);
  expect(await finishedCount()).toBe(1);
});

test('after five finishes at once, a late answer is refused as completed', async ({ page }) => {
  const { examinee, key, stored } = await arrangeExam();
  await reachQuestions(page, examinee);
  await answerRest(page);
  await expectSaved(page);

  const partId = page.url().split('/')[5];
  const owner = await page.evaluate((name) => sessionStorage[name], `mochiaji:owner:${key}`);
  const headers = { 'x-mochiaji-browser': '1', 'x-test-key': key, 'x-mochiaji-owner': owner };
  const request = { headers, data: {} };
  const finish = () => page.request.post(`/api/v1/exam/parts/${partId}/finish`, request);
  const replies = await Promise.all(Array.from({ length: 5 }, finish));
  expect(replies.map((reply) => reply.status())).toEqual(Array(5).fill(200));
  const before = await stored();

  for (let turns = 0; turns < 3; turns++) await page.goBack();
  await radio(page, 1, 5).click();
  await expect(page.getByRole('alert')).toContainText('この検査はすでに完了しています。');
  await page.goto(`/exam/pfs/${partId}/page/fin?k=${key}`);
  await expect(heading(page, '検査終了')).toBeVisible();
  expect(await stored()).toEqual(before);
});

test("a deployment's gateway errors, and the old assets' removal, lose nothing", async ({ context }) => {
  const { examinee, stored } = await arrangeExam();
  const page = await context.newPage();
  await reachQuestions(page, examinee);
  await page.route('**/static/**', (route) => route.fulfill({ status: 404 }));
  await page.route('**/api/**', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await answerRest(page);
  await expect(page.getByText('オフライン')).toBeVisible();

  await page.unroute('**/api/**');
  await finishPart(page);
  expect((await stored()).results[0].answers).toEqual(allAnswers);
});

test("a second device takes over, and the first one's unsent answers fill blanks only", async ({
  page,
  browser,
}) => {
  const { examinee } = await arrangeExam();
  await reachQuestions(page, examinee);
  await answer(page, 1, 2, () => 1);
  await expectSaved(page);
  await loseSaves(page);
  await answer(page, 2, 4, () => 5);

  const other = await browser.newPage();
  await signIn(other, examinee);
  await openPart(other, 'PFS');
  await expect(ticked(other)).toHaveCount(2);
  await answer(other, 3, 3, () => 1);
  await expectSaved(other);
  await other.close();

  await page.unrouteAll();
  await expect(page.getByRole('alert')).toContainText('別の端末でログインされました。');
  await submitSignIn(page, examinee);
  await button(page, /PFS/).click();
  await button(page, '続きから再開する').click();
  await expect(page.getByRole('rowheader')).toHaveText(['問2', '問3']);
  await button(page, '別の画面の回答を残す').click();
  await expectSaved(page);
  await page.reload();
  for (const [index, choice] of [1, 1, 1, 5].entries())
    await expect(radio(page, index + 1, choice)).toBeChecked();
});

test('a second tab takes over with the unsent answers, and can hand them back', async ({ page, context }) => {
  await reachQuestions(page, (await arrangeExam()).examinee);
  await loseSaves(page);
  await answer(page, 1, 2);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(ticked(other)).toHaveCount(2);
  await expect(heading(page, '別のタブで操作中')).toBeVisible();
  await expectAccessible(page);
  await answer(other, 3, 3);

  await page.unrouteAll();
  await button(page, 'このタブで続ける').click();
  await expect(ticked(page)).toHaveCount(3);
  await expect(heading(other, '別のタブで操作中')).toBeVisible();
});

test("two companies' tests in two tabs each get their own answers", async ({ page, context }) => {
  const sides = [
    { tab: page, choice: 1, ...(await arrangeExam()) },
    { tab: await context.newPage(), choice: 5, ...(await arrangeExam()) },
  ];
  for (const { tab, examinee } of sides) await reachQuestions(tab, examinee);
  for (const { tab, choice } of sides) await answer(tab, 1, 2, () => choice);

  for (const { tab, choice } of sides) {
    await expectSaved(tab);
    // Nothing is left on the device, so what a reload shows is the server's.
    await tab.evaluate(() => localStorage.clear());
    await tab.reload();
    await expect(ticked(tab)).toHaveCount(2);
    for (const question of [1, 2]) await expect(radio(tab, question, choice)).toBeChecked();
  }
});

test('with storage blocked, the test still works', async ({ page, context }) => {
  const { examinee, stored } = await arrangeExam();
  await blockStorage(context);
  await reachQuestions(page, examinee);
  await answer(page, 1, 6);
  await expectSaved(page);
  await page.reload();
  await expect(ticked(page)).toHaveCount(6);
  await answerRest(page);
  await finishPart(page);
  expect((await stored()).results[0].answers).toEqual(allAnswers);
});

test("with storage blocked, closing the tab warns until a questionnaire's text is sent", async ({
  page,
  context,
}) => {
  const questionnaire = [{ id: 'b', kind: 'text', text: 'ご感想' }];
  const { examinee } = await arrangeExam({ parts: [{ code: 'MINI' }], questionnaire });
  await blockStorage(context);
  await takeExam(page, examinee, { code: 'MINI' });
  await button(page, 'メニューに戻る').click();
  await button(page, 'アンケートに回答する').click();
  await field(page, 'ご感想').fill('書きかけです。');

  const outcomeOfClosing = async () => {
    const outcome = Promise.race([
      new Promise((resolve) =>
        page.once('dialog', (dialog) => resolve(dialog.dismiss().then(() => 'warned'))),
      ),
      new Promise((resolve) => page.once('close', () => resolve('closed'))),
    ]);
    await page.close({ runBeforeUnload: true });
    return outcome;
  };
  expect(await outcomeOfClosing()).toBe('warned');
  await expect(field(page, 'ご感想')).toHaveValue('書きかけです。');

  await button(page, '回答を送信する').click();
  await expect(page.getByText('アンケートの回答を受け付けました。')).toBeVisible();
  expect(await outcomeOfClosing()).toBe('closed');
});

test('with storage blocked, two tabs that disagree ask which answer to keep', async ({ page, context }) => {
  await blockStorage(context);
  await reachQuestions(page, (await arrangeExam()).examinee);
  const other = await context.newPage();
  await other.goto(page.url());
  await answer(other, 1, 2, () => 1);
  await expectSaved(other);

  await radio(page, 1, 5).click();
  await expect(page.getByRole('row', { name: '問1 明確にA 明確にB' })).toBeVisible();
  await button(page, 'この画面の回答を残す').click();
  await expectSaved(page);

  await other.reload();
  await expect(radio(other, 1, 5)).toBeChecked();
  await expect(radio(other, 2, 1)).toBeChecked();
});

test('a translator that wraps text in <font> breaks nothing', async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      for (const element of document.querySelectorAll('#root :not(font)')) {
        for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
        }
      }
    });

  await reachQuestions(page, (await arrangeExam()).examinee);
  await translate();
  await answer(page, 1, 9);
  await expect(page.getByRole('link', { name: '未回答が1問あります' })).toBeVisible();
  await translate();
  await answer(page, 10, 10);
  await translate();
  await turnPage(page);
  await expect(page.getByText('2/4')).toBeVisible();

  await translate();
  await button(page, '前のページに戻る').click();
  await expect(ticked(page)).toHaveCount(10);
});
