import { expect, type Page } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { makeCustomer, makeTest, password, uniqueId } from './support/api.ts';
import { makeFinishedExaminee, sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, download, link, signInAsStaff } from './support/staff.ts';

const nav = (page: Page, name: string) => page.getByRole('navigation', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test.use({ viewport: { width: 1366, height: 768 } });

test('the admin switches to a customer, goes through a test by its tabs, and comes back up', async ({
  page,
}) => {
  const { customer, name } = await makeTest();
  await signInAsStaff(page, 'admin');
  await expect(page.getByRole('group', { name: 'よく使う管理画面' }).getByRole('button')).toHaveCount(15);

  await page.getByRole('button', { name: '企業を切り替える' }).click();
  await page.keyboard.type(customer.loginId);
  await expect(page.getByRole('option')).toHaveText([`${customer.name} ${customer.partner.name}`]);
  await page.keyboard.press('Enter');
  await link(page, name).click();
  await expect(link(nav(page, '検査メニュー'), '検査一覧')).toHaveAttribute('aria-current', 'true');

  const tabs = nav(page, '検査のページ');
  const firstPages = {
    案内: '案内メール',
    分析: '傾向分析',
    ファイル: '結果の出力',
    設定: '検査の更新',
    受検者: '受検者一覧',
  };
  for (const [tab, title] of Object.entries(firstPages)) {
    await link(tabs, tab).click();
    await expect(heading(page)).toHaveText(`${name}：${title}`);
    await expect(tabs.locator('[aria-current=true]')).toHaveText(tab);
  }
  await link(tabs, 'ファイル').click();
  expect((await download(page, link(page, 'CSVダウンロード'))).bytes.toString()).toContain(name);
  await expectAccessible(page);
  const { y, height } = await tabs.boundingBox();
  expect(y + height).toBeLessThan(160);

  await button(page, '検査メニュー').click();
  await expect(nav(page, '検査メニュー')).toHaveCount(0);
  await page.goto(page.url());
  await expect(button(page, '検査メニュー')).toHaveAttribute('aria-expanded', 'false');
  await button(page, '検査メニュー').click();
  await link(page, 'パートナーへ戻る').click();
  await expect(nav(page, 'パートナーメニュー')).toContainText(customer.partner.name);
  await link(page, 'システム全体へ戻る').click();
  await expect(page).toHaveURL('/list');
  await expect(heading(page)).toHaveText('パートナー一覧');
  // Ten rows of 40px fit under the partner table's headings.
  const headings = await page.getByRole('row').first().boundingBox();
  expect(headings.y + headings.height + 400).toBeLessThanOrEqual(768);
});

test('the quick search waits for the IME and for a pause, and opens a person from the keyboard', async ({
  page,
}) => {
  const made = await makeFinishedExaminee({ name: 'かみや杯' });
  const searched = [];
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname === '/api/v1/examinees') searched.push(searchParams.get('name'));
  });
  await page.clock.install();
  await signInAsStaff(page, made.customer.loginId);

  await page.keyboard.press('Control+k');
  const field = page.getByRole('combobox', { name: '受検者・検査を探す' });
  await expect(field).toBeFocused();
  await page.clock.pauseAt(Date.now() + 60_000);
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'か', selectionStart: 1, selectionEnd: 1 });
  await page.clock.runFor(2000);
  for (const text of 'かみや') {
    await page.keyboard.insertText(text);
    await page.clock.runFor(300);
  }
  await page.clock.resume();

  const options = page.getByRole('option');
  await expect(options).toContainText(['かみや杯', 'かみや あおい']);
  expect(searched).toEqual(['かみや']);
  await page.keyboard.press('ArrowDown');
  await expect(field).toHaveAttribute('aria-activedescendant', await options.last().getAttribute('id'));
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(new RegExp(`/exam/${made.examinee.id}`));
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'クイック検索').click();
  await page.keyboard.type(made.examinee.loginId);
  await expect(options).toContainText(['かみや あおい']);
  await page.keyboard.press('Escape');
  await expect(button(page, 'クイック検索')).toBeFocused();
});

test("the quick search tells namesakes apart by their ID, or by the seat's number where that is hidden", async ({
  page,
}) => {
  const made = await makeFinishedExaminee();
  await sitTest(made, { seat: 1 });
  const params = made.examinees[2];
  const details = await made.api(calls.getExamineeDetails, { params });
  await made.api(calls.updateExaminee, {
    params,
    body: { ...details, name: '神谷 葵', kana: '', memo1: '', memo2: '' },
  });
  const body = { loginId: uniqueId(), password, name: '架空 面接', email: 'a@example.com', duty: 'viewer' };
  const { id } = await made.api(calls.addCustomerAccount, { params: made.customer, body });
  await made.api(calls.assignTest, { params: { id, testId: made.id } });
  await signInAsStaff(page, body.loginId);

  await button(page, 'クイック検索').click();
  await page.getByRole('combobox', { name: '受検者・検査を探す' }).fill('神谷');
  const [first, second, unstarted] = made.examinees.map(({ loginId }) => loginId);
  await expect(page.getByRole('option')).toContainText([`ID ${second}`, `ID ${first}`, '番号 3']);
  await expect(page.getByRole('listbox')).not.toContainText(unstarted);
});

test("on a phone the menu is a drawer, and a set-up account has only a test's settings", async ({ page }) => {
  const { customer, api, name } = await makeTest();
  const loginId = uniqueId();
  const body = { loginId, password, name: '架空 設定', email: 'a@example.com', duty: 'setup' };
  await api(calls.addCustomerAccount, { params: customer, body });
  await page.setViewportSize({ width: 390, height: 844 });
  await signInAsStaff(page, loginId, '/home');

  await button(page, '検査メニュー').click();
  await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
  await expectAccessible(page);
  await link(page.getByRole('dialog'), '検査一覧').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'クイック検索').click();
  await page.getByRole('combobox', { name: '検査を探す', exact: true }).fill(name);
  await page.getByRole('option').click();
  await expect(nav(page, '検査のページ').getByRole('link')).toHaveText(['設定']);
});

test("a partner's first page shows ten customers, and its figures lead to the execution counts", async ({
  page,
}) => {
  const { partner } = (await makeFinishedExaminee()).customer;
  for (let count = 1; count < 10; count++) await makeCustomer({}, partner);
  await signInAsStaff(page, partner.loginId);

  const summary = page.getByRole('link', { name: '実施件数 今月 1件' });
  await expect(summary).toBeVisible();
  await expect(page.getByRole('row').nth(10)).toBeInViewport({ ratio: 0.9 });
  await summary.click();
  await expect(page.getByRole('region', { name: 'ライセンスの購入' })).toContainText('今月200件');
  await page.getByText('数値を表で見る').click();
  await expectAccessible(page);
  await link(page.getByRole('table'), '1件').click();
  await expect(page.getByRole('main')).toContainText('受検者数の合計1累計');
});
