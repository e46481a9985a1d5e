import { expect, type Page } from '@playwright/test';
import { surveyLimits } from '../../src/domain/tests/survey.ts';
import { expectAccessible, test } from '../support/fixtures.ts';
import { signInAsStaff } from '../support/staff.ts';
import { arrangeExam } from './arrange.ts';
import {
  answerRest,
  button,
  field,
  finishPart,
  heading,
  keptOnDevice,
  signIn,
  submitSignIn,
  takeExam,
} from './steps.ts';

test.use({ viewport: { width: 320, height: 568 } });

const mini = { parts: [{ code: 'MINI' }] };

/** Accessible, with a contact, and no wider than the screen even with its text doubled. */
async function checkPage(page: Page, title: string): Promise<void> {
  await expect(heading(page, title)).toBeVisible();
  await expect(page.getByRole('contentinfo').getByRole('link')).toHaveAttribute(
    'href',
    'mailto:a@example.com',
  );
  await expectAccessible(page);
  const widths = await page.evaluate(() =>
    ['200%', ''].map((size) => {
      document.documentElement.style.fontSize = size;
      return document.documentElement.scrollWidth;
    }),
  );
  expect(widths).toEqual([320, 320]);
}

/** The words that a screen reader would say in the wrong language. */
function mislabelled(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *:not(noscript)')].flatMap((element) => {
      const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
      const language = element.closest('[lang]')?.getAttribute('lang');
      const isJapanese = /[ぁ-ヶ一-龠]/.test(text);
      return (isJapanese ? language !== 'ja' : /[a-z]{3}/.test(text) && language !== 'en') ? [text] : [];
    }),
  );
}

test('login text, no name or gender, and the device check with its help', async ({ page }) => {
  const loginText = '<b>静かな場所</b>で受検してください。\n所要時間は約10分です。';
  const settings = { loginText, asksName: false, asksGender: false, checksEnvironment: true };
  const { examinee, key, stored } = await arrangeExam(settings);
  await page.goto(`/exam/check?k=${key}`);
  await checkPage(page, 'ログイン');
  expect(await page.getByText('静かな場所').innerText()).toBe(loginText);
  await expect(page.getByRole('heading', { name: '推奨環境' })).toBeVisible();

  await signIn(page, examinee);
  await expect(page.getByRole('textbox').or(page.getByRole('radio'))).toHaveCount(0);
  await page.getByRole('checkbox').check();
  await button(page, '次へ').click();
  await checkPage(page, '受検環境の確認');
  await button(page, '環境をチェックする').press('Enter');
  await checkPage(page, '環境チェックの結果');
  await expect(page.getByRole('rowheader')).toHaveText(['OS', 'ブラウザ', 'JavaScript']);
  await expect(page.getByText('この環境で受検できます。')).toBeVisible();

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: '更新方法' }).first().click();
  await checkPage(await opened, 'ブラウザの更新方法');

  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.reload();
  await expect(page.getByRole('row', { name: 'JavaScript' })).toContainText('制限あり');
  await button(page, '次へ').click();
  await expect(page.getByText(`ID: ${examinee.loginId}`)).toBeVisible();
  await expect(page.getByRole('tab').or(page.locator('iframe'))).toHaveCount(0);
  expect(await stored()).toMatchObject({ name: null, mismatchedName: null });
});

test('the video plays after the last part, and the questionnaire outlives a failed send', async ({
  page,
  context,
}) => {
  const questionnaire = [
    {
      id: 'a',
      kind: 'choice',
      text: '当社を知ったきっかけを教えてください。',
      isRequired: true,
      choices: ['会社説明会', '知人の紹介'],
    },
    { id: 'b', kind: 'text', text: 'ご感想' },
  ];
  const videoUrl = 'https://video.example/embed/1';
  await context.route(videoUrl, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<html lang="en"><title>Player</title><body><script>document.body.append("Playing")</script>',
    }),
  );
  const { examinee, key, customer, stored } = await arrangeExam({
    ...mini,
    questionnaire,
    videoMode: 2,
    videoUrl,
  });
  await takeExam(page, examinee, { code: 'MINI' });
  await page.goto(`/exam/profile?k=${key}`);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expect(page.frameLocator('iframe').getByText('Playing')).toBeVisible();
  await checkPage(page, '検査メニュー');

  await page.getByRole('tab', { name: '検査一覧' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'アンケート', selected: true })).toBeFocused();
  const send = button(page, '回答を送信する');
  await field(page, 'ご感想').fill('あ'.repeat(surveyLimits.answerLength + 1));
  await send.click();
  await expect(page.getByRole('radio', { name: '会社説明会' })).toBeFocused();
  await expect(field(page, 'ご感想')).toHaveAccessibleDescription(/回答は1,000文字以内で/);
  await checkPage(page, '検査メニュー');

  await page.keyboard.press('ArrowDown');
  await field(page, 'ご感想').fill('答えやすかったです。\n<i>以上</i>');
  await context.setOffline(true);
  await send.click();
  await expect(page.getByRole('alert')).toContainText('サーバーに接続できませんでした。');
  await button(page, 'ログアウト').click();
  await expect(page.getByRole('dialog')).toContainText('未送信の回答が2問あります。');

  await context.setOffline(false);
  await page.reload();
  await send.click();
  await expect(page.locator(':focus')).toContainText('アンケートの回答を受け付けました。');
  expect((await stored()).questionnaireAnswers).toMatchObject([
    { answer: '知人の紹介' },
    { answer: '答えやすかったです。\n<i>以上</i>' },
  ]);
  expect(await keptOnDevice(page)).not.toContain('答えやすかった');

  const { id, testId } = await stored();
  await page.setViewportSize({ width: 1280, height: 800 });
  await signInAsStaff(page, customer.loginId, `/testExamList/${customer.id}/test/${testId}/exam/${id}`);
  await expect(page.getByRole('definition').filter({ hasText: '<i>以上</i>' })).toBeVisible();
});

test("a questionnaire's text outlives its tab, and release 0.1.0's draft opens", async ({
  page,
  context,
}) => {
  const questionnaire = [{ id: 'b', kind: 'text', text: 'ご感想' }];
  const { examinee, key } = await arrangeExam({ ...mini, questionnaire });
  await takeExam(page, examinee, { code: 'MINI' });
  const name = `mochiaji:${key}:questionnaire:${examinee.loginId}`;
  await page.evaluate((name) => sessionStorage.setItem(name, '[["b","前の版で書きました。"]]'), name);
  await page.goto(`/exam/list?k=${key}&tab=questionnaire`);
  await expect(field(page, 'ご感想')).toHaveValue('前の版で書きました。');
  await field(page, 'ご感想').fill('書きかけです。');
  await page.close();

  const later = await context.newPage();
  await signIn(later, examinee);
  await button(later, 'アンケートに回答する').click();
  await expect(field(later, 'ご感想')).toHaveValue('書きかけです。');
  await button(later, 'ログアウト').click();
  await button(later, 'ログアウトする').click();
  await expect(heading(later, 'ログイン')).toBeVisible();
  expect(await keptOnDevice(later)).toBe('');
});

test("in English, with the pack's own text in Japanese, and with no file to fetch after the first page", async ({
  page,
  context,
}) => {
  const { examinee, key } = await arrangeExam({
    ...mini,
    showsResult: true,
    showsRecommendedEnvironment: false,
  });
  async function checkEnglish(title: string): Promise<void> {
    await checkPage(page, title);
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    expect(await mislabelled(page)).toEqual([]);
  }
  async function signInAs(loginId: string): Promise<void> {
    await field(page, 'ID').fill(loginId);
    await field(page, 'Date of birth').fill(examinee.birthDate);
    await button(page, 'Sign in').click();
  }

  await page.goto(examinee.url);
  await expect(heading(page, 'ログイン')).toBeVisible();
  await expect(page.getByText('推奨環境')).toBeHidden();
  // As after a deployment, which removes the last release's files.
  await page.route('/static/**', (route) => route.fulfill({ status: 404 }));
  await button(page, 'English').click();
  await signInAs('NOBODY');
  await expect(page.getByRole('alert')).toHaveText(/^The ID or the date of birth is wrong/);
  await checkEnglish('Sign in');
  await signInAs(examinee.loginId);
  await expect(page.getByRole('dialog')).toContainText('2 April 2004');
  await button(page, 'Register and sign in').click();

  await field(page, 'Family name').fill('Sample');
  await field(page, 'Given name').fill('Alex');
  await page.getByRole('checkbox').check();
  await expect(page.getByText('only for recruitment')).toBeVisible();
  await checkEnglish('Your details');
  await button(page, 'Next').click();
  await checkEnglish('Test menu');
  await button(page, /MINI/).click();
  await checkEnglish('Before you start');
  await button(page, 'Start the test').click();
  await page.getByRole('group', { name: 'Question 1', exact: true }).getByRole('radio').first().check();
  await checkEnglish('');

  await context.setOffline(true);
  await button(page, '日本語').click();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(1);
  await answerRest(page);
  await context.setOffline(false);
  await finishPart(page);
  await button(page, 'English').click();
  await checkEnglish('Test finished');
  await button(page, 'Back to the menu').click();
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();

  const anotherTab = await context.newPage();
  await anotherTab.goto(examinee.url);
  await submitSignIn(anotherTab, examinee);
  await expect(heading(anotherTab, 'Test menu')).toBeVisible();

  const byLink = await context.newPage();
  await byLink.goto(`/exam?k=${key}x&lang=en`);
  await expect(heading(byLink, 'Wrong URL')).toBeVisible();
  await expect(byLink.getByRole('contentinfo')).toContainText('whoever sent you the invitation');
});

test('the result downloads from an ordinary address, for its owner alone', async ({ page, context }) => {
  await takeExam(page, (await arrangeExam({ ...mini, offersFeedback: true })).examinee, { code: 'MINI' });
  await button(page, 'メニューに戻る').click();
  const started = page.waitForEvent('download');
  await button(page, /結果をダウンロード/).click();
  const download = await started;
  expect(download.url()).toMatch(/^http.*\/exam\/feedback\.pdf\?k=/);
  expect(download.suggestedFilename()).toContain('架空 太郎.pdf');

  // The sign-in ends between the page's check and the download itself.
  const cookies = await context.cookies();
  await page.route(
    '**/exam/session',
    async (route) => {
      const response = await route.fetch();
      await context.clearCookies();
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await button(page, /結果をダウンロード/).click();
  await expect(heading(page, 'ダウンロードできませんでした')).toBeVisible();
  await expect(page.getByText('The file could not be downloaded.')).toBeVisible();
  await context.addCookies(cookies);
  await page.getByRole('link', { name: '戻る' }).click();
  await expect(heading(page, '検査メニュー')).toBeVisible();

  await context.clearCookies();
  expect((await page.request.get(download.url())).status()).toBe(401);
  await button(page, /結果をダウンロード/).click();
  await expect(heading(page, 'ログイン')).toBeVisible();
});
