import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { apiAs, makePartner, makeTest, password, uniqueId } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { rowMenuItem } from './support/menu.ts';
import { button, field, link, row, signInAsStaff, signInByForm, tab } from './support/staff.ts';

const pfs = '行動価値検査（PFS）';

test('the admin registers a partner over four tabs, and finds it', async ({ page }) => {
  const loginId = uniqueId();
  await signInAsStaff(page, 'admin', '/addPartner');
  await expect(tab(page, 'パートナー情報')).toContainText('残り3件');
  await expect(tab(page, '担当者情報')).toContainText('残り2件');
  await expect(button(page, '登録')).toBeDisabled();

  await field(page, '企業名').fill(`ミホン ${loginId}`);
  await field(page, 'ログインID').fill('ADMIN');
  await expect(page.getByText('ログインIDが重複しています。')).toBeVisible();
  await field(page, 'パスワード').fill('NoDigitsHere');
  await field(page, 'ログインID').fill(loginId);
  await expect(page.getByRole('alert')).toContainText('半角8文字以上、半角15文字以内。');
  await field(page, 'パスワード').fill(password);

  await field(page, '郵便番号（前3桁）').fill('４９８ー００００');
  await expect(field(page, '郵便番号（後4桁）')).toHaveValue('0000');
  await expect(page.getByRole('radio', { name: '愛知県弥富市' })).toBeVisible();
  await page.getByRole('radio', { name: '三重県桑名郡木曽岬町' }).check();
  await expect(page.getByRole('combobox', { name: '都道府県' })).toHaveValue('三重県');
  await page.getByRole('checkbox', { name: '顧客に検査申込ボタンを表示する' }).check();
  await expectAccessible(page);

  await tab(page, '担当者情報').click();
  await field(page, '担当者氏名').fill('架空 花子');
  await field(page, '担当者メールアドレス').fill('hanako@example.com');
  await tab(page, '行動価値用要素名').click();
  await expect(page.getByRole('textbox')).toHaveCount(14);
  await field(page, '1. 挑戦').fill('開拓心');
  await expectAccessible(page);
  await button(page, '登録').click();
  await link(page, '一覧に戻る').click();

  await field(page, '企業名で検索').fill(`みほん${loginId.toUpperCase()}`);
  await button(page, '検索').click();
  await expect(page).toHaveURL(/search=/);
  await expect(page.getByRole('rowheader')).toHaveText([`ミホン ${loginId}`]);
  await expect(await rowMenuItem(page, '添付')).toHaveAttribute('href', /^\/uploadView\/[\w-]+$/);
  await page.keyboard.press('Escape');

  await link(page, '更新').click();
  await expect(field(page, '住所')).toHaveValue('桑名郡木曽岬町');
  await expect(page.getByRole('checkbox')).toBeChecked();
  await tab(page, '行動価値用要素名').click();
  await expect(field(page, '1. 挑戦')).toHaveValue('開拓心');
});

test('editing a total records the difference, unless another admin has changed it meanwhile', async ({
  page,
}) => {
  const { partner } = (await makeTest()).customer;
  const admin = await apiAs('admin');
  await signInAsStaff(page, 'admin', `/editPartner/${partner.id}`);
  await tab(page, 'ライセンス').click();
  await expect(field(page, pfs)).toHaveValue('100');

  await field(page, pfs).fill('2');
  await field(page, pfs).blur();
  await expect(page.getByRole('alert')).toContainText('割り当て済みの3件以上');
  await expect(button(page, '編集')).toBeDisabled();

  await admin(calls.purchaseLicences, { params: partner, body: { code: 'PFS', quantity: 20 } });
  await field(page, pfs).fill('150');
  await expect(page.getByText('50件を追加します')).toBeVisible();
  await expectAccessible(page);
  await button(page, '編集').click();
  await expect(page.getByRole('alert')).toContainText('ほかの人が先に');

  page.once('dialog', (question) => question.accept());
  await page.reload();
  await tab(page, 'ライセンス').click();
  await expect(field(page, pfs)).toHaveValue('120');
  await field(page, pfs).fill('150');
  await button(page, '編集').click();
  await expect(page.getByText('データ編集を行いました')).toBeVisible();

  await page.goto(`/list?search=${partner.loginId}`);
  await expect(row(page, partner.name).getByRole('cell').first()).toHaveText('250'); // With the 100 of MINI.
});

test('a partner edits its own details, and is told when someone else was first', async ({ page }) => {
  const partner = await makePartner({ elementNames: ['開拓心'] });
  await signInAsStaff(page, partner.loginId);
  await link(page, '企業情報変更').click();
  await expect(page.getByRole('definition')).toHaveText([partner.name, partner.loginId]);
  await tab(page, '行動価値用要素名').click();
  await expect(page.getByRole('definition')).toHaveCount(12);
  await expect(page.getByRole('definition').first()).toHaveText('開拓心');
  await expectAccessible(page);

  const details = await partner.api(calls.getPartnerDetails, { params: partner });
  await partner.api(calls.updatePartnerDetails, {
    params: partner,
    body: { ...details, fax: '011-000-0000' },
  });
  await tab(page, 'パートナー情報').click();
  await field(page, '建物名').fill('架空ビル');
  await button(page, '更新').click();
  await expect(page.getByRole('alert')).toContainText(/登録に失敗しました.*ほかの人が先に/);
  await expect(field(page, '建物名')).toHaveValue('架空ビル');

  await page.reload();
  await expect(field(page, 'FAX番号')).toHaveValue('011-000-0000');
  await field(page, '郵便番号（前3桁）').fill('060');
  await field(page, '郵便番号（後4桁）').fill('0000');
  await expect(field(page, '住所')).toHaveValue('札幌市中央区');
  await field(page, '住所').fill('札幌市中央区北1条');
  await field(page, 'パスワード').fill('Changed123');
  await button(page, '更新').click();
  await expect(page.getByText('登録に成功しました')).toBeVisible();

  // A second visit edits the version just saved.
  await link(page, '企業情報変更').click();
  await expect(field(page, '住所')).toHaveValue('札幌市中央区北1条');
  await button(page, '更新').click();
  await expect(page.getByText('登録に成功しました')).toBeVisible();
  await signInByForm(page, partner.loginId, 'Changed123');
});
