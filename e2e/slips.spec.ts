import { expect, type Page } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { examineePaths } from '../src/staff/features/examinees/paths.ts';
import { testPaths } from '../src/staff/features/tests/paths.ts';
import { answerRest, field, finishPart, giveProfile, heading, openPart } from './exam/steps.ts';
import { daysFromNow, makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu, rowMenuItem } from './support/menu.ts';
import { scan } from './support/qr.ts';
import { button, link, row, signInAsStaff } from './support/staff.ts';

const names = { familyName: '架空', givenName: '太郎', familyKana: 'かくう', givenKana: 'たろう' };
const slip = (page: Page, index: number) => page.getByRole('article').nth(index);

/** Presses 印刷, and waits until the page asks the browser to print. */
async function pressPrint(page: Page) {
  const printed = page.evaluate(
    () => new Promise((done) => Object.assign(window, { print: () => done(true) })),
  );
  await button(page, '印刷').click();
  await expect(page.getByRole('dialog')).toContainText('ほかの端末からは開けません');
  await button(page, 'このまま印刷').click();
  await printed;
}

async function openSlips(page: Page, fields = {}) {
  const made = await makeTest(fields);
  await signInAsStaff(page, made.customer.loginId, `/testQr/${made.customer.id}/test/${made.id}`);
  await expect(slip(page, 0)).toBeVisible();
  return made;
}

test('slips print six to a page, masked or not, and their IDs can be reissued', async ({ page }) => {
  const { examinees } = await openSlips(page, { seats: 13 });
  await page.getByRole('radio', { name: '受検者ごとの個別リンク' }).check();
  await expectAccessible(page);
  await pressPrint(page);
  await expect(slip(page, 0)).toContainText('#t=');
  expect(await readPages(await page.pdf({ preferCSSPageSize: true }))).toHaveLength(3);

  await page.getByRole('checkbox', { name: '受検者IDを無効にする' }).check();
  await expect(slip(page, 0).getByRole('definition')).toHaveText(/^\d\d[A-Z]$/);
  await expect(page.getByText('#t=')).toHaveCount(0);
  await page.getByRole('checkbox', { name: '受検者IDを無効にする' }).uncheck();

  await field(page, '最初の番号').fill('２');
  await field(page, '最後の番号').fill('3');
  await button(page, '範囲を変更').click();
  await expect(page.getByRole('definition').filter({ hasText: /^\w{8}$/ })).toHaveText([
    examinees[1].loginId,
    examinees[2].loginId,
  ]);
  await pressPrint(page);
  // Not innerText, which is empty until the browser decides to draw the slip.
  const oldLink = await slip(page, 0).getByText('#t=').textContent();
  await button(page, 'IDを再発行').click();
  await button(page, '再発行する').click();
  await expect(page.getByText('2名のIDを再発行しました。')).toBeVisible();
  await expect(slip(page, 0)).not.toContainText(examinees[1].loginId);
  await pressPrint(page);
  await expect(slip(page, 0).getByText('#t=')).not.toHaveText(oldLink);
});

test('looking at slips changes nothing, and printed ones are voided only on request', async ({ page }) => {
  const made = await openSlips(page, { seats: 4, requiresLink: true });
  const slipsPath = page.url();
  await expect(slip(page, 0)).toContainText('印刷するときに発行します');
  const [ownPrint, ...more] = await readPages(await page.pdf());
  expect([ownPrint.text.replace(/\s/g, ''), more]).toEqual([
    expect.stringMatching(/^案内票は、.*印刷してください。$/),
    [],
  ]);

  async function reduceTo(seats: number) {
    await page.goto(testPaths.edit(made.customer.id, made.id));
    await field(page, '受検者数').fill(String(seats));
    await page.getByRole('tab').last().click();
    await expect(page.getByText('1名分削除し、そのIDは使えなくなります')).toBeVisible();
    await button(page, '更新実行').click();
  }
  await reduceTo(3);
  await expect(page.getByText('データを更新しました。')).toBeVisible();

  await page.goto(slipsPath);
  await pressPrint(page);
  await reduceTo(2);
  await expect(page.getByRole('alert')).toContainText('1名分（No. 3）');
  await page.getByRole('checkbox', { name: '無効にして、受検者数を減らす' }).check();
  await button(page, '更新実行').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();

  await page.goto(examineePaths.list(made.customer.id, made.id));
  await button(page, '受検者を追加').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, '氏名').fill('青木 蓮');
  await button(dialog, '追加').click();
  await expect(dialog.getByRole('alert')).toContainText('No. 1 のID');
  await expectAccessible(page);
  await dialog.getByRole('checkbox', { name: '無効にして、追加する' }).check();
  await button(dialog, '追加').click();
  await expect(dialog).toContainText(`以前のID「${made.examinees[0].loginId}」は、使えなくなりました`);
});

test("a printed slip's holder is named without losing their ID", async ({ page }) => {
  const made = await openSlips(page);
  await pressPrint(page);
  await page.goto(examineePaths.list(made.customer.id, made.id));
  const { loginId } = made.examinees[0];
  await link(row(page, loginId), '編集').click();
  await field(page, '氏名').fill('青木 蓮');
  await page.getByLabel('氏名を変更する理由').selectOption({ label: 'このIDを渡した方の氏名を登録する' });
  await button(page, '更新').click();
  await expect(row(page, '青木 蓮')).toContainText(loginId);
});

test('shared slips are recorded when printed, and a closed-out test has none', async ({ page }) => {
  const made = await openSlips(page);
  await pressPrint(page);
  expect((await readPages(await page.pdf()))[0].text).toContain(made.examinees[0].loginId);
  await expect(made.api(calls.addExaminee, { params: made, body: { name: '青木 蓮' } })).rejects.toThrow(
    '印刷や出力が済んで',
  );

  await made.api(calls.closeOutTest, { params: made });
  await page.reload();
  await expect(page.getByText('締め切られているため、IDやQRコードは印刷できません')).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(0);
  await page.goto(examineePaths.list(made.customer.id, made.id));
  await expect(button(page, '受検者を追加')).toBeDisabled();
});

test('an ID that admits only by link gets no shared slip', async ({ page }) => {
  const made = await openSlips(page);
  const params = made.examinees[2];
  const details = await made.api(calls.getExamineeDetails, { params });
  const body = { ...details, loginId: 'S003', name: '', kana: '', memo1: '', memo2: '' };
  await made.api(calls.updateExaminee, { params, body });
  await page.reload();

  const shared = page.getByRole('radio', { name: '全員に共通のURL' });
  await expect(shared).toBeDisabled();
  await field(page, '最後の番号').fill('2');
  await button(page, '範囲を変更').click();
  await expect(shared).toBeEnabled();
});

test('a personal QR code signs in by birth date, after a scanner has opened it', async ({
  page,
  browser,
}) => {
  const made = await openSlips(page, { requiresLink: true });
  await expect(page.getByRole('radio', { name: '全員に共通のURL' })).toBeDisabled();
  await pressPrint(page);
  const url = await scan(slip(page, 1).getByRole('img'));

  const scanner = await browser.newPage();
  await scanner.goto(url);
  await expect(field(scanner, '生年月日')).toBeVisible();
  await scanner.close();
  const stored = () => made.api(calls.getExaminee, { params: made.examinees[1] });
  expect(await stored()).toMatchObject({ birthDate: null, status: 'notStarted' });

  await page.goto(made.url);
  await expect(heading(page, 'ご本人専用のURLを開いてください')).toBeVisible();
  await page.goto(url);
  await field(page, '生年月日').fill('20040402');
  await expect(field(page, 'ID')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'ログイン').click();
  await button(page, '登録してログイン').click();
  await expect(heading(page, '個人情報の入力')).toBeVisible();
  expect(await stored()).toMatchObject({ birthDate: '2004-04-02' });

  await test.step('once the sign-in is lost, the tab still knows its link', async () => {
    await page.context().clearCookies();
    await page.reload();
    await field(page, '生年月日').fill('20040402');
    await button(page, 'ログイン').click();
    await expect(heading(page, '個人情報の入力')).toBeVisible();
  });
});

test('staff preview a test before it opens, and stay signed in', async ({ page, context }) => {
  const made = await makeTest({
    startsAt: daysFromNow(5),
    endsAt: daysFromNow(6),
    parts: [{ code: 'MINI' }],
  });
  await signInAsStaff(page, made.customer.loginId);
  const [preview] = await Promise.all([context.waitForEvent('page'), chooseFromRowMenu(page, 'プレビュー')]);

  await giveProfile(preview, names);
  await openPart(preview, 'MINI');
  await expect(preview.getByText('プレビューです。')).toBeVisible();
  await expectAccessible(preview);
  await answerRest(preview);
  await finishPart(preview);

  await page.reload();
  await expect(await rowMenuItem(page, 'プレビュー')).toBeVisible();
  expect(await made.api(calls.getTest, { params: made })).toMatchObject({ seats: 3, finishedCount: 0 });
});
