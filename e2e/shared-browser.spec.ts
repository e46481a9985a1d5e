import { expect, type Page } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { inventedPerson } from './exam/arrange.ts';
import {
  answer,
  expectSaved,
  giveProfile,
  heading,
  openPart,
  radio,
  reachQuestions,
  signIn,
  submitSignIn,
  ticked,
} from './exam/steps.ts';
import { makeCustomer, makePartner, makeTest, uniqueId } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { rowMenuItem } from './support/menu.ts';
import {
  button,
  download,
  field,
  link,
  signInAsStaff,
  signInByForm,
  submitStaffSignIn,
} from './support/staff.ts';

// Two people at one browser, whose tabs share their cookies.

test.describe('two examinees', () => {
  async function arrangeTwo(fields = {}) {
    const made = await makeTest(fields);
    const [first, second] = made.examinees.map(({ loginId }) => inventedPerson(made.url, loginId));
    const stored = (seat: number) => made.api(calls.getExaminee, { params: made.examinees[seat] });
    return { made, first, second: { ...second, familyName: '後続', familyKana: 'こうぞく' }, stored };
  }

  async function expectTold(page: Page) {
    await expect(page.getByRole('alert')).toContainText('このブラウザで別の方がログインした');
    await expect(heading(page, 'ログイン')).toBeVisible();
  }

  test("a profile never lands on the later person's seat, and waits for its own", async ({
    page,
    context,
  }) => {
    const { made, first, second, stored } = await arrangeTwo();
    await signIn(page, first);
    await signIn(await context.newPage(), second);

    for (const [label, value] of Object.entries({
      姓: '架空',
      名: '太郎',
      姓かな: 'かくう',
      名かな: 'たろう',
    }))
      await field(page, label).fill(value);
    await page.getByRole('checkbox', { name: '同意します' }).check();
    await button(page, '次へ').click();
    await expectTold(page);
    expect([(await stored(0)).name, (await stored(1)).name]).toEqual([null, null]);

    await submitSignIn(page, first);
    await expect(field(page, '名かな')).toHaveValue('たろう');
    await page.getByRole('checkbox', { name: '同意します' }).check();
    await button(page, '次へ').click();
    await expect(heading(page, '検査メニュー')).toBeVisible();
    expect([(await stored(0)).name, (await stored(1)).name]).toEqual(['架空 太郎', null]);

    // Nor does the later person's tab become the first one's by a reload.
    const other = context.pages()[1];
    await other.reload();
    await expectTold(other);
    await other.goto(`/exam/list?k=${made.key}`);
    await expectTold(other);
  });

  test('each keeps their own answers, the unsent ones too', async ({ page, context }) => {
    const { first, second } = await arrangeTwo();
    await reachQuestions(page, first);
    await page.route('**/answers', (route) => route.abort());
    await answer(page, 1, 2, () => 1);

    const other = await context.newPage();
    await signIn(other, second);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expectTold(page);
    await giveProfile(other, second);
    await openPart(other, 'PFS');
    await expect(ticked(other)).toHaveCount(0);
    await answer(other, 1, 1, () => 5);
    await expectSaved(other);

    await submitSignIn(page, first);
    await openPart(page, 'PFS');
    await expectSaved(page);
    await expect(ticked(page)).toHaveCount(2);
    await expect(radio(page, 1, 1)).toBeChecked();
  });

  test('the earlier tab neither downloads, answers the questionnaire nor signs out for the later person', async ({
    page,
    context,
  }) => {
    const questionnaire = [{ id: 'a', kind: 'text', text: 'ご感想' }];
    const { made, first, second, stored } = await arrangeTwo({ offersFeedback: true, questionnaire });
    for (const seat of [0, 1]) await sitTest(made, { seat });
    await signIn(page, first);
    const started = page.waitForEvent('download');
    await button(page, '結果をダウンロード（PDF）').click();
    const address = (await started).url();
    const [surveying, leaving, other] = [
      await context.newPage(),
      await context.newPage(),
      await context.newPage(),
    ];
    await surveying.goto(`/exam/list?k=${made.key}&tab=questionnaire`);
    await field(surveying, 'ご感想').fill('先の方の感想');
    await leaving.goto(page.url());
    await expect(heading(leaving, '検査メニュー')).toBeVisible();
    await signIn(other, second);

    expect((await page.request.get(address)).status()).toBe(409);
    await button(page, '結果をダウンロード（PDF）').click();
    await expectTold(page);

    await surveying.getByRole('button', { name: /送信/ }).click();
    await expectTold(surveying);
    expect((await stored(1)).questionnaireAnswers).toBeNull();

    await button(leaving, 'ログアウト').click();
    const confirm = leaving.getByRole('dialog').getByRole('button', { name: /ログアウト/ });
    await expect(confirm.or(heading(leaving, 'ログイン'))).toBeVisible();
    if (await confirm.isVisible()) await confirm.click();
    await expect(heading(leaving, 'ログイン')).toBeVisible();
    await other.reload();
    await expect(heading(other, '検査メニュー')).toBeVisible();
  });
});

test.describe('two members of staff', () => {
  const expectCovered = (page: Page, cause: RegExp) => expect(page.getByRole('status')).toHaveText(cause);
  const byAnother = /別のアカウントがログインした/;
  const ended = /有効期限が切れた/;
  const shownText = (page: Page) => page.locator('body').innerText();

  test("a customer's tab downloads nothing and signs nobody out under an admin, nor after a reload", async ({
    page,
    context,
  }) => {
    const made = await makeTest({ offersCertificate: true });
    await sitTest(made);
    const { customer } = made;
    await signInAsStaff(page, customer.loginId, `/testExamList/${customer.id}/test/${made.id}`);
    const certificate = await rowMenuItem(page.getByRole('row').filter({ hasText: '葵' }), '証明書');
    const address = await certificate.getAttribute('href');
    expect((await download(page, certificate)).name).toMatch(/\.pdf$/);

    // Not through the form, so the first tab is not told.
    const other = await context.newPage();
    await signInAsStaff(other, 'admin');
    expect((await page.request.get(address)).status()).toBe(409);
    // The list's polling may have covered the button already.
    const asked = page.waitForResponse('**/session');
    await page.getByText('ログアウト', { exact: true }).dispatchEvent('click');
    expect((await asked).status()).toBe(409);
    await expectCovered(page, byAnother);
    expect(await shownText(page)).not.toMatch(/葵|システム管理者/);
    await expect(page).toHaveTitle(/^再ログイン/);
    await expectAccessible(page);

    await page.reload();
    await expectCovered(page, byAnother);
    await button(page, '破棄して、ログイン中のアカウントで開く').click();
    await expect(page.getByRole('banner')).toContainText('システム管理者');
  });

  test('a half-filled dialog is hidden at once, and is there when its author signs in again', async ({
    page,
    context,
  }) => {
    const title = `点検 ${uniqueId()}`;
    await signInAsStaff(page, 'admin', '/news');
    await button(page, 'お知らせを作成').click();
    await field(page, 'タイトル').fill(title);

    const other = await context.newPage();
    await signInByForm(other, (await makePartner()).loginId);
    await expectCovered(page, byAnother);
    await expect(page.getByLabel('タイトル')).toBeHidden();
    await page.keyboard.press('Escape');
    await field(page, 'User ID').press('Tab');
    await expect(field(page, 'PASSWORD')).toBeFocused();
    await page.mouse.move(100, 100);
    await page.mouse.wheel(0, 500);
    await expect(link(page, 'パスワードをお忘れの方')).toBeInViewport({ ratio: 1 });

    await submitStaffSignIn(page, 'admin');
    await expect(field(page, 'タイトル')).toHaveValue(title);
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await expect(page).toHaveTitle(/^お知らせ/);
    await expectCovered(other, byAnother);
  });

  test('a form that met an expired sign-in is saved after signing in again', async ({ page, context }) => {
    const customer = await makeCustomer();
    const { partner } = customer;
    await signInAsStaff(page, partner.loginId, `/customerEdit/edit/${partner.id}/${customer.id}`);
    await field(page, '企業名').fill('書きかけ工業');
    await context.clearCookies();
    await button(page, '更新').click();
    await expectCovered(page, ended);

    await submitStaffSignIn(page, partner.loginId, 'Wr0ngpass');
    await expect(page.getByRole('alert')).toContainText('LOGIN ERROR');
    await submitStaffSignIn(page, partner.loginId);
    await expect(page.getByRole('alert')).toContainText('今の送信は受け付けられていません');
    await button(page, '更新').click();
    await expect(
      link(page, '書きかけ工業')
        .or(page.getByRole('rowheader', { name: '書きかけ工業' }))
        .first(),
    ).toBeVisible();
  });

  test('a form is hidden from an examinee, and is gone once another account signs in over it', async ({
    page,
    context,
  }) => {
    const made = await makeTest();
    const { partner } = made.customer;
    await signInAsStaff(page, partner.loginId, `/customerAdd/${partner.id}`);
    await field(page, '企業名').fill('書きかけ工業');

    await signIn(await context.newPage(), inventedPerson(made.url, made.examinees[0].loginId));
    await expectCovered(page, ended);
    await submitStaffSignIn(page, 'admin');
    await expect(page).toHaveURL('/list');
    await page.goto(`/customerAdd/${partner.id}`);
    await expect(field(page, '企業名')).toHaveValue('');
  });
});
