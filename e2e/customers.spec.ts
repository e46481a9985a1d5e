import { expect, type Route } from '@playwright/test';
import { Problem } from '../src/contract/problems.ts';
import { makeCustomer, makePartner, makeTest, password, uniqueId } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu, rowMenuItem } from './support/menu.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });

test('a partner registers a customer in full, and edits it', async ({ page }) => {
  const partner = await makePartner();
  await signInAsStaff(page, partner.loginId);
  await link(page, '新規顧客登録').click();
  await field(page, '企業名').fill('サクラ工業');
  await field(page, 'ログインID').fill(uniqueId());
  await field(page, 'パスワード').fill(password);

  await field(page, '郵便番号（前3桁）').fill('100');
  await field(page, '住所').fill('千代田区架空1-1');
  await expect(page.getByRole('alert')).toContainText('郵便番号は3桁と4桁の数字で入力してください。');
  await field(page, '郵便番号（後4桁）').fill('8999');
  await expect(page.getByText('この郵便番号の住所は見つかりませんでした。')).toBeVisible();

  await field(page, '担当者氏名').fill('架空 花子');
  await field(page, '担当者メールアドレス').fill('hanako@example.com');
  await page.getByLabel('受検画面のロゴ').setInputFiles('instruments/pfs/pictures/01.jpg');
  await checkbox(page, 'PDF出力').uncheck();
  await checkbox(page, '独自の文面を使う').check();
  await expect(button(page, '登録')).toBeDisabled();
  await field(page, '個人情報の取り扱いの文面').fill('当社の方針です。\n選考にのみ使います。');
  await expectAccessible(page);
  await button(page, '登録').click();
  await expect(page.getByRole('dialog')).toContainText('登録を行います。よろしいですか？');
  await button(page, 'はい').click();

  await link(row(page, 'サクラ工業'), '更新').click();
  await expect(field(page, '郵便番号（後4桁）')).toHaveValue('8999');
  await expect(field(page, '住所')).toHaveValue('千代田区架空1-1');
  await expect(checkbox(page, 'PDF出力')).not.toBeChecked();
  await expect(field(page, '個人情報の取り扱いの文面')).toHaveValue('当社の方針です。\n選考にのみ使います。');
  await expect(page.getByRole('img', { name: '現在のロゴ' })).toBeVisible();
  await field(page, '企業名').fill('ウメ工業');
  await button(page, '更新').click();
  await expect(page.getByText('編集に成功しました')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveText(['ウメ工業']);

  await field(page, '企業名で検索').fill('さくら');
  await page.keyboard.press('Enter');
  await expect(page.getByText('一致する企業はありません')).toBeVisible();
});

test('a customer with tests cannot be deleted, and is hidden once they are', async ({ page }) => {
  const { customer, name } = await makeTest();
  await signInAsStaff(page, customer.partner.loginId);
  await chooseFromRowMenu(page, '削除');
  await expect(page.getByRole('dialog')).toContainText('検査が1件あり');
  await link(page, '検査一覧を開く').click();
  await expect(row(page, name)).toBeVisible();

  await link(page, '企業情報変更').click();
  await expect(link(page, '検査登録')).toBeVisible();
  await expect(button(page, '更新')).toHaveCSS('background-color', 'rgb(69, 106, 12)');
  await checkbox(page, 'この顧客を表示する').uncheck();
  await button(page, '更新').click();
  await expect(page.getByRole('alert')).toContainText('すべての検査を非表示にしてください');
  await expectAccessible(page);

  await link(page, 'キャンセル').click();
  await button(page.getByRole('dialog'), '入力を続ける').click();
  await expect(checkbox(page, 'この顧客を表示する')).not.toBeChecked();
  const refused = page.waitForEvent('dialog').then((question) => question.dismiss());
  await button(page, 'ログアウト').click({ noWaitAfter: true });
  await refused;
  await link(page, '検査一覧').click();
  await button(page.getByRole('dialog'), '破棄して移動する').click();
  await chooseFromRowMenu(row(page, name), '非表示にする');
  await button(page.getByRole('dialog'), '非表示にする').click();
  await expect(await rowMenuItem(row(page, name), '表示に戻す')).toBeVisible();
  await page.keyboard.press('Escape');

  await link(page, '企業情報変更').click();
  await checkbox(page, 'この顧客を表示する').uncheck();
  await button(page, '更新').click();
  await expect(page).toHaveURL(`/testLists/${customer.id}`);
  await expect(page.getByText('この顧客は非表示です。')).toBeVisible();
  await expectAccessible(page);

  await link(page, customer.partner.name).click();
  await expect(row(page, customer.name)).toContainText('非表示');
  await expectAccessible(page);
});

test('a heading sorts the customers, keeps the focus, and survives a reload', async ({ page }) => {
  const { partner } = await makeCustomer({ name: 'あおい商事' });
  await makeCustomer({ name: 'サクラ工業' }, partner);
  await signInAsStaff(page, partner.loginId);
  const heading = page.getByRole('columnheader', { name: '企業名' });

  await button(heading, '企業名').click();
  await expect(page.getByRole('rowheader')).toHaveText(['あおい商事', 'サクラ工業']);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('rowheader')).toHaveText(['サクラ工業', 'あおい商事']);
  await page.reload();
  await expect(heading).toHaveAttribute('aria-sort', 'descending');
});

test('deleting a customer names it and says what goes with it', async ({ page }) => {
  const customer = await makeCustomer();
  await signInAsStaff(page, customer.partner.loginId);
  await expect(await rowMenuItem(page, '添付')).toHaveAttribute(
    'href',
    `/uploadView/${customer.partner.id}/${customer.id}`,
  );
  await page.keyboard.press('Escape');
  await chooseFromRowMenu(page, '削除');
  await expect(page.getByRole('dialog')).toContainText(
    `「${customer.name}」を削除します。この顧客のアカウント`,
  );
  await expectAccessible(page);
  await button(page, '削除する').click();
  await expect(page.getByText('削除を行いました。')).toBeVisible();
  await expect(page.getByText('顧客はまだ登録されていません')).toBeVisible();
});

test('a customer list that fails to load leads to the error page', async ({ context }) => {
  // A page of its own, since the browser logs a 500 and the usual page must keep a clean console.
  const page = await context.newPage();
  const partner = await makePartner();
  await signInAsStaff(page, partner.loginId);
  const { body } = new Problem('internal_error');
  await page.route('**/partners/*/customers*', (route) =>
    route.fulfill({ status: 500, contentType: 'application/problem+json', json: body }),
  );
  await page.reload();
  await expect(page).toHaveURL('/error');
});

test("a new customer's login ID is not called a duplicate while its logo is sent", async ({ page }) => {
  const partner = await makePartner();
  await signInAsStaff(page, partner.loginId);
  await link(page, '新規顧客登録').click();
  // The live check is held until the customer exists, as on a slow line, and the logo until the check has answered.
  const hold = (url: string) => new Promise<Route>((resolve) => void page.route(url, resolve));
  const [check, logo] = [hold('**/login-id-check?*'), hold('**/customers/*/logo*')];
  await field(page, '企業名').fill('ロゴ工業');
  await field(page, 'ログインID').fill(uniqueId());
  await field(page, 'パスワード').fill(password);
  await field(page, '担当者氏名').fill('架空 花子');
  await field(page, '担当者メールアドレス').fill('hanako@example.com');
  await page.getByLabel('受検画面のロゴ').setInputFiles('instruments/pfs/pictures/01.jpg');
  await button(page, '登録').click();
  await button(page, 'はい').click();

  await logo;
  const answer = page.waitForResponse('**/login-id-check?*');
  await (await check).continue();
  expect(await (await answer).json()).toEqual({ isTaken: true });
  await expectAccessible(page);
  await expect(page.getByText('ログインIDが重複しています。')).toHaveCount(0);
  await (await logo).continue();
  await expect(row(page, 'ロゴ工業')).toBeVisible();
});
