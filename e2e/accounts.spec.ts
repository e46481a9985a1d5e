import { expect, type Page } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { apiAs, apiWith, makePartner, makeTest, password, uniqueId } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu } from './support/menu.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

async function fillAccount(page: Page, loginId: string) {
  await field(page, '氏名').fill('架空 次郎');
  await field(page, 'ログインID').fill(loginId);
  await field(page, 'パスワード').fill(password);
  await field(page, 'メールアドレス').fill('jiro@example.com');
}

/** Gives the login ID of a second owner. */
async function addOwner(partner: Awaited<ReturnType<typeof makePartner>>) {
  const body = { loginId: uniqueId(), password, name: '架空 次郎', email: 'jiro@example.com', duty: 'owner' };
  await partner.api(calls.addPartnerAccount, { params: partner, body });
  return body.loginId;
}

async function search(page: Page, label: string, word: string) {
  await field(page, label).fill(word);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row')).toHaveCount(2);
}

test('a customer adds a viewer, gives it a test and removes it', async ({ page }) => {
  const made = await makeTest();
  const loginId = uniqueId();
  await signInAsStaff(page, made.customer.loginId);
  await link(page, 'アカウント管理').click();
  await button(page, 'アカウントを追加').click();

  await fillAccount(page, 'ADMIN');
  await expect(page.getByRole('alert')).toHaveText('ログインIDが重複しています。');
  await expect(button(page, '登録')).toBeDisabled();
  await expectAccessible(page);
  await field(page, 'ログインID').fill(loginId);
  await button(page, '登録').click();
  await expect(row(page, loginId)).toContainText('閲覧者面接する受検者のみ');
  await expectAccessible(page);

  await chooseFromRowMenu(row(page, loginId), '検査全体を見せる');
  await page.getByRole('checkbox', { name: made.name }).click();
  await expect(page.getByRole('checkbox', { name: made.name })).toBeChecked();
  await expectAccessible(page);
  const viewer = await apiAs(loginId);
  expect((await viewer(calls.listExaminees, { params: made })).total).toBe(3);

  await link(page, '一覧に戻る').click();
  await chooseFromRowMenu(row(page, loginId), '削除');
  await button(page.getByRole('dialog'), '削除').click();
  await expect(row(page, loginId)).toHaveCount(0);
  await expect(viewer(calls.listExaminees, { params: made })).rejects.toThrow('not_signed_in');
});

test("a partner's later edit is told of the earlier one, and keeps what was typed", async ({ page }) => {
  const partner = await makePartner();
  await signInAsStaff(page, partner.loginId);
  await link(page, 'アカウント管理').click();
  await button(page, '編集').click();
  await field(page, '氏名').fill('後の 編集');

  const [account] = (await partner.api(calls.listPartnerAccounts, { params: partner })).items;
  await partner.api(calls.updateAccount, { params: account, body: { ...account, name: '先の 編集' } });
  await button(page, '更新').click();
  await expect(page.getByRole('alert')).toContainText('ほかの人が先に');
  await expect(field(page, '氏名')).toHaveValue('後の 編集');
  await expectAccessible(page);
});

test('the admin adds an entry though the live check fails, and updates it', async ({ page }) => {
  const loginId = uniqueId();
  await page.route('**/login-id-check?*', (route) => route.abort());
  await signInAsStaff(page, 'admin');
  await link(page, '企業情報変更').click();
  await expect(page).toHaveURL('/partnerRegist');
  await button(page, 'アカウントを追加').click();
  await Promise.all([page.waitForEvent('requestfailed'), fillAccount(page, loginId)]);
  await button(page, '登録').click();

  await button(row(page, loginId), '編集').click();
  await field(page, '氏名').fill('架空 三郎');
  await button(page, '更新').click();
  await expect(page.getByText('更新成功')).toBeVisible();
  await expect(row(page, loginId)).toContainText('架空 三郎');
  await expectAccessible(page);

  // The blank password field changed nothing.
  const entry = await apiAs(loginId);
  expect((await entry(calls.getSession)).user?.role).toBe('admin');
});

test('the admin sees who is signed in, and forces a sign-out', async ({ page }) => {
  const made = await makeTest();
  const [{ loginId }] = made.examinees;
  await apiWith()(calls.examSignIn, { body: { key: made.key, loginId, birthDate: '2004-04-02' } });
  const customer = await apiAs(made.customer.loginId);
  await signInAsStaff(page, 'admin');

  await link(page, '受検者ログイン状況').click();
  await search(page, '受検者・検査・顧客', loginId);
  await expect(row(page, loginId)).toContainText(made.customer.name);
  await expectAccessible(page);

  await link(page, '管理者ログイン状況').click();
  await search(page, 'ID・氏名・企業名', made.customer.loginId);
  await expectAccessible(page);
  await button(page, '強制ログアウト').click();
  await button(page.getByRole('dialog'), '強制ログアウト').click();
  await expect(page.getByText('該当するログインはありません')).toBeVisible();
  expect(await customer(calls.getSession)).toEqual({ user: null });
});

test('removing an owner shows the API keys that they made, and revokes them', async ({ page }) => {
  const partner = await makePartner();
  const leaver = await addOwner(partner);
  const body = { name: '採用管理システム', scopes: ['tests:read'] };
  const { token } = await (await apiAs(leaver))(calls.createPartnerApiKey, { params: partner, body });
  await signInAsStaff(page, partner.loginId);
  await link(page, 'アカウント管理').click();
  await chooseFromRowMenu(row(page, leaver), '削除');

  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toContainText('採用管理システム');
  await expect(dialog.getByRole('checkbox', { name: 'これらのAPIキーを無効にする' })).toBeChecked();
  await expectAccessible(page);
  await button(dialog, '削除').click();
  await expect(row(page, leaver)).toHaveCount(0);
  await expect(apiWith(token)(calls.listCustomers, { params: partner })).rejects.toThrow('not_signed_in');
  await link(page, 'API連携').click();
  await expect(row(page, '採用管理システム')).toContainText('発行者：架空 次郎');
});

test("the company form gives a second owner no field for the first one's password", async ({ page }) => {
  const partner = await makePartner();
  await signInAsStaff(page, await addOwner(partner));
  await link(page, '企業情報変更').click();
  await expect(page.getByText('代表（架空 花子）のパスワードは')).toBeVisible();
  await expect(field(page, 'パスワード')).toHaveCount(0);
  await link(page, '自分のパスワードを変更する').click();
  await expect(page).toHaveURL('/account');

  await signInAsStaff(page, 'admin', `/editPartner/${partner.id}`);
  await expect(field(page, 'パスワード')).toHaveAccessibleDescription(/代表アカウント（架空 花子、/);
});
