import { expect } from '@playwright/test';
import { calls } from '../../src/contract/calls.ts';
import { apiWith } from '../support/api.ts';
import { test } from '../support/fixtures.ts';
import { signInPageKilobytes } from '../support/page-weight.ts';
import { arrangeExam, phone } from './arrange.ts';
import { button, field, giveProfile, heading, signIn, submitSignIn } from './steps.ts';

test.use(phone);

const fullWidth = (text: string): string =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

test('a wrong link shows the invalid-URL page', async ({ page }) => {
  const { key } = await arrangeExam();
  for (const address of ['/exam', '/exam?k=wrong', '/exam/list?k=鍵', `/exam/nowhere?k=${key}`]) {
    await page.goto(address);
    await expect(
      page.getByText('指定されたURLに誤りがあります。担当者にお問い合わせください。'),
    ).toBeVisible();
  }
});

for (const [title, year] of [
  ['受検期間前', 2099],
  ['受検期間終了', 2020],
] as const) {
  test(`${title} gives the dates in Tokyo time`, async ({ page }) => {
    const period = { startsAt: `${year}-03-01T09:00:00+09:00`, endsAt: `${year}-03-10T23:59:00+09:00` };
    const { examinee } = await arrangeExam(period);
    await page.goto(examinee.url);

    await expect(heading(page, title)).toBeVisible();
    await expect(page.getByRole('definition')).toHaveText(`${year}/03/01 09:00 〜${year}/03/10 23:59`);
    await expect(page.getByRole('textbox')).toHaveCount(0);
  });
}

test('bad sign-in input says what to do, and stays as typed', async ({ page }) => {
  const { examinee } = await arrangeExam();
  await page.goto(examinee.url);

  await button(page, 'ログイン').click();
  await expect(field(page, 'ID')).toBeFocused();
  await expect(field(page, 'ID')).toHaveAccessibleDescription(/IDは必須です。/);

  await submitSignIn(page, { loginId: 'NOBODY', birthDate: '2004/02/31' });
  await expect(field(page, '生年月日')).toHaveAccessibleDescription(/正しい日付を入力してください。/);

  await submitSignIn(page, { loginId: 'NOBODY', birthDate: '2004/02/29' });
  await expect(page.getByRole('alert')).toContainText('IDまたは生年月日が違います。');
  await expect(field(page, 'ID')).toHaveValue('NOBODY');
});

test('a lock-out points to the contact, who is named on the page', async ({ page }) => {
  const { examinee, key } = await arrangeExam();
  const guess = (birthDate: string) =>
    apiWith()(calls.examSignIn, { body: { key, loginId: examinee.loginId, birthDate } });
  await guess('2004-04-02');
  for (let count = 0; count < 10; count++)
    await expect(guess('2001-01-01')).rejects.toThrow('exam_sign_in_failed');

  await page.goto(examinee.url);
  await submitSignIn(page, examinee);
  await expect(page.getByRole('alert')).toContainText(/一時的に止めています.*ページ下部の担当者/);
  await expect(page.getByRole('contentinfo')).toContainText('a@example.com');
  await button(page, 'English').click();
  await expect(page.getByRole('alert')).toContainText('contact the person in charge');
});

test('full-width input signs in, and a date is recorded only once confirmed', async ({ page }) => {
  const { examinee, stored } = await arrangeExam();
  const loginId = fullWidth(examinee.loginId);
  await page.goto(examinee.url);

  await submitSignIn(page, { loginId, birthDate: '２００４／９／７' });
  await expect(page.getByRole('dialog')).toContainText('2004/09/07');
  await button(page, '修正する').click();
  expect((await stored()).birthDate).toBeNull();

  await submitSignIn(page, { loginId, birthDate: '２００４／７／９' });
  await button(page, '登録してログイン').click();
  await expect(heading(page, '個人情報の入力')).toBeFocused();
  await expect(page.getByRole('definition')).toHaveText([examinee.loginId, '2004/07/09']);
  expect((await stored()).birthDate).toBe('2004-07-09');
});

test('the Enter that ends IME composition does not submit, and the next does', async ({ page }) => {
  const { examinee } = await arrangeExam();
  await page.goto(examinee.url);
  await field(page, 'ID').fill(examinee.loginId);
  await field(page, '生年月日').fill(examinee.birthDate);
  await page.evaluate(() =>
    addEventListener('submit', () => document.body.setAttribute('data-submitted', '')),
  );

  const devTools = await page.context().newCDPSession(page);
  const enter = { type: 'keyDown', key: 'Enter', text: '\r' } as const;
  await devTools.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 229 });
  await expect(page.locator('body')).not.toHaveAttribute('data-submitted');

  await devTools.send('Input.dispatchKeyEvent', { ...enter, windowsVirtualKeyCode: 13 });
  await expect(page.locator('body')).toHaveAttribute('data-submitted');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('the profile says what it lacks, and takes kana in any script', async ({ page }) => {
  const { examinee, stored } = await arrangeExam();
  await signIn(page, examinee);

  await field(page, '姓').fill('𠮷岡');
  await field(page, '姓かな').fill('吉岡');
  await expect(page.getByText('姓かなはひらがなで入力してください。')).toBeHidden();
  await field(page, '姓かな').blur();
  await expect(page.getByText('姓かなはひらがなで入力してください。')).toBeVisible();
  await expect(button(page, '次へ')).toBeDisabled();
  await expect(button(page, '次へ')).toHaveAccessibleDescription(
    /名、姓かな、名かなの入力と、同意のチェック/,
  );

  await giveProfile(page, { familyName: '𠮷岡', givenName: '凛', familyKana: 'ﾖｼｵｶ', givenKana: 'リン' });
  expect(await stored()).toMatchObject({ name: '𠮷岡 凛', kana: 'よしおか りん' });
});

test('going back from the profile asks first, then signs out', async ({ page }) => {
  const { examinee, key } = await arrangeExam();
  await signIn(page, examinee);
  await field(page, '姓').fill('見本');

  await button(page, '戻る').click();
  await page.keyboard.press('Escape');
  await expect(field(page, '姓')).toHaveValue('見本');

  await button(page, '戻る').click();
  await button(page, 'ログイン画面に戻る').click();
  await expect(heading(page, 'ログイン')).toBeVisible();
  await page.goto(`/exam/profile?k=${key}`);
  await expect(page).toHaveURL(examinee.url);
});

test('the first page transfers at most 110 kB', async ({ page }) => {
  const { examinee } = await arrangeExam();
  expect(await signInPageKilobytes(page, examinee.url)).toBeLessThanOrEqual(110);
});
