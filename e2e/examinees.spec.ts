import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { makeTest, password, uniqueId } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu, rowMenuItem } from './support/menu.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

const listPath = (made) => `/testExamList/${made.customer.id}/test/${made.id}`;
const choose = (within, name, label) =>
  within.getByRole('combobox', { name, exact: true }).selectOption({ label });
const heading = (page, name) => page.getByRole('columnheader', { name }).getByRole('button');
const names = (page) => page.getByRole('rowheader');

/** Three invented people have finished, and 森 has answered nothing but "neither". */
async function makeSatTest(fields = {}) {
  const made = await makeTest(fields);
  const people = [
    [['青木', '蓮', 'あおき', 'れん'], (index) => (index % 5) + 1],
    [['佐野', '翼', 'さの', 'つばさ'], (index) => 5 - (index % 5)],
    [['森', '陽菜', 'もり', 'ひな'], () => 3],
  ];
  for (const [seat, [name, answer]] of people.entries()) await sitTest(made, { seat, name, answer });
  return made;
}

test('a recruiter sorts by a score, and the order outlives a reload', async ({ page }) => {
  const made = await makeSatTest({ seats: 60 });
  await page.setViewportSize({ width: 1366, height: 768 });
  await signInAsStaff(page, made.customer.loginId, listPath(made));
  await expect(heading(page, '柔軟・平静の優先度')).toBeVisible();
  await expect(row(page, '森 陽菜')).toContainText('レベル2〜4');
  await expect(page.getByRole('row').nth(10).getByRole('checkbox')).toBeInViewport({ ratio: 1 });
  await expect(await rowMenuItem(row(page, made.examinees[3].loginId), 'PDF 完了後に出力')).toBeDisabled();
  await page.keyboard.press('Escape');

  // A new order starts at its top, and opposite answers put the neutral person in the middle.
  await page.goto(`${listPath(made)}?sort=PFS.scales.challenge`);
  await expect(names(page).nth(1)).toContainText('森 陽菜');
  await expect(row(page, '森 陽菜')).toContainText(/中立の回答が多い.*50\.0誤差 ±9\.0（仮定）/);
  const highest = await names(page).first().textContent();
  await names(page).last().scrollIntoViewIfNeeded();
  await heading(page, '挑戦').click();
  await expect(page.getByRole('region', { name: '受検者一覧' })).toHaveJSProperty('scrollTop', 0);
  await page.reload();
  await expect(names(page).nth(2)).toHaveText(highest);

  await page.setViewportSize({ width: 360, height: 720 });
  await button(page, '最後のページ').click();
  await expect(page.getByText('全60件中 51〜60件')).toBeVisible();
  await expect(button(page, '2ページ目')).toBeHidden();
});

test('a recruiter passes people across pages, notes the rest, and searches', async ({ page }) => {
  const made = await makeSatTest({ seats: 60 });
  await signInAsStaff(page, made.customer.loginId, listPath(made));
  await page.getByRole('checkbox', { name: '3番 森 陽菜を選択' }).check();
  await button(page, '2ページ目').click();
  await page.getByRole('checkbox', { name: '60番を選択' }).check();
  await expectAccessible(page);
  await button(page, '合否を変更').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toHaveText(/3\. 森 陽菜.*中立の回答が多い/);
  await expect(dialog).toContainText('受検が終わっていない方が1名います。');
  await choose(dialog, '合否', '合格');
  await expectAccessible(page);
  await button(dialog, '2名を変更').click();
  await expect(page.getByText('2名のデータを更新しました。')).toBeVisible();

  await choose(page, '合否', '未指定');
  await button(page, '該当する58名をすべて選択').click();
  await chooseFromMenu(page, 'メモ・項目', 'メモを変更');
  await field(dialog, '内容').fill('保留');
  await button(dialog, '58名を変更').click();
  await expect(row(page, '青木 蓮')).toContainText('保留');

  await choose(page, '合否', 'すべて');
  await field(page, '氏名・ID・メール').fill('モリ');
  await page.keyboard.press('Enter');
  await expect(names(page)).toHaveText([/森 陽菜/]);
  await expect(row(page, '森 陽菜')).toContainText('合格');
  await expect(row(page, '森 陽菜')).not.toContainText('保留');

  await page.getByRole('checkbox', { name: 'このページの全員を選択' }).check();
  await chooseFromMenu(page.getByRole('region', { name: '選択した受検者の操作' }), '出力', 'PDFを作成');
  await button(dialog, '作成を予約').click();
  await expect(page.getByText('PDF一括ダウンロード実行予約しました。')).toBeVisible();
  await expect(dialog).toContainText(`${made.name}（1名）`);
});

test('the rows hold still while people are ticked, and say that they are behind', async ({ page }) => {
  const made = await makeTest();
  await signInAsStaff(page, made.customer.loginId, listPath(made));
  await page.getByRole('checkbox', { name: '2番を選択' }).check();

  await sitTest(made);
  await expect(button(page, '一覧を更新')).toBeVisible({ timeout: 30_000 });
  await expect(row(page, made.examinees[0].loginId)).toContainText('未受検');
  await button(page, '一覧を更新').click();
  await expect(row(page, made.examinees[0].loginId)).toContainText('かみや あおい');
});

test('an edit is checked, confirms a new name and returns to the same list', async ({ page }) => {
  const made = await makeSatTest();
  await signInAsStaff(page, made.customer.loginId, `${listPath(made)}?status=finished`);
  await link(row(page, '佐野 翼'), '編集').click();

  await field(page, '受検者ID').fill('ab');
  await field(page, '生年月日').fill('2004/02/31');
  await field(page, '氏名').fill('佐埜 翼');
  await expect(page.getByRole('alert')).toHaveText([
    '半角英数字3文字以上、8文字以下で入力してください。',
    /正しい日付を入力してください。/,
  ]);
  await field(page, '受検者ID').fill(made.examinees[0].loginId);
  await field(page, '生年月日').fill('2004/02/29');
  await expect(button(page, '更新')).toBeDisabled();
  await choose(page, '氏名を変更する理由', '同じ方の氏名を訂正する');
  await expectAccessible(page);
  await button(page, '更新').click();
  await expect(page.getByText('このコードは既に使用されています', { exact: true })).toBeVisible();

  await field(page, '受検者ID').fill('ｓａｎｏ１');
  await button(page, '更新').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();
  await expect(page).toHaveURL(/\?status=finished$/);
  await expect(row(page, 'sano1')).toContainText(/佐埜 翼.*本人の入力：佐野 翼.*2004\/02\/29/);
});

test('replacing a person saves what the form shows, under a new ID', async ({ page }) => {
  const made = await makeTest();
  const body = {
    name: '佐野 翼',
    birthDate: '2004-04-02',
    gender: 2,
    memo1: '辞退',
    email: 'sano@example.com',
  };
  const previous = await made.api(calls.addExaminee, { params: made, body });
  await signInAsStaff(page, made.customer.loginId, listPath(made));
  await link(row(page, '佐野 翼'), '編集').click();

  await field(page, 'メールアドレス').fill('aoki@example.com');
  await expect(page.getByText('以前のアドレスに届いた個別リンク')).toBeVisible();
  await field(page, '氏名').fill('青木 蓮');
  await choose(page, '氏名を変更する理由', '別の方に置き換える');
  await expect(field(page, 'メモ1')).toHaveValue('');
  await choose(page, '氏名を変更する理由', '同じ方の氏名を訂正する');
  await expect(field(page, 'メモ1')).toHaveValue('辞退');
  await choose(page, '氏名を変更する理由', '別の方に置き換える');
  await field(page, '生年月日').fill('2004/04/02');
  await choose(page, '性別', '女性');
  await expectAccessible(page);
  await button(page, '更新').click();

  await expect(page.getByText('受検者IDを新しくしました')).toBeVisible();
  const newcomer = await made.api(calls.getExamineeDetails, { params: previous });
  expect(newcomer).toMatchObject({ ...body, name: '青木 蓮', memo1: null, email: 'aoki@example.com' });
  expect(newcomer.loginId).not.toBe(previous.loginId);
  await expect(row(page, '青木 蓮')).toContainText(newcomer.loginId);
});

test('a filter that is chosen right after a sort keeps the sort', async ({ page }) => {
  const made = await makeTest();
  await signInAsStaff(page, made.customer.loginId, listPath(made));
  const controls = [heading(page, '氏名'), page.getByRole('combobox', { name: '合否' })];
  const handles = await Promise.all(controls.map((control) => control.elementHandle()));
  // Within one task, so that the page cannot draw in between.
  await page.evaluate(async ([sort, select]) => {
    sort.click();
    for (let turn = 0; turn < 100; turn++) await Promise.resolve();
    select.value = '0';
    select.dispatchEvent(new Event('change', { bubbles: true }));
  }, handles);
  await expect(page).toHaveURL(/\?sort=kana&order=asc&verdict=0$/);
});

test('erased people are counted apart', async ({ page }) => {
  const made = await makeTest();
  await sitTest(made, { name: ['森', '陽菜', 'もり', 'ひな'] });
  for (const [seat, name] of ['森 陽菜', made.examinees[1].loginId].entries()) {
    await made.api(calls.eraseExaminee, { params: made.examinees[seat], body: { name, reason: '依頼' } });
  }
  await signInAsStaff(page, made.customer.loginId, listPath(made));
  await expect(page.getByRole('main')).toContainText(
    /未受検1名.*受検済み（うち消去済み1名）1名完了前に消去1名/,
  );
  await expect(button(page, '該当する1名をすべて選択')).toBeVisible();
});

test('the home page leads to the undecided, who are decided from their own page', async ({ page }) => {
  const made = await makeTest();
  await sitTest(made);
  await made.api(calls.changeExaminees, {
    params: made,
    body: { examineeIds: [made.examinees[0].id], memo1: '要面談' },
  });
  await signInAsStaff(page, made.customer.loginId);
  await expect(link(page, '終了が近い検査')).toHaveAttribute('href', listPath(made));
  await link(page, '詳しく見る').click();
  const undecided = page.getByRole('region', { name: '合否が未指定の受検者' });
  await expect(page.getByRole('region', { name: '終了が近い検査' })).toContainText('未完了 2名');
  await expectAccessible(page);

  await undecided.getByRole('link').click();
  await expect(names(page)).toHaveCount(1);
  await names(page).getByRole('link').click();
  await expect(page.getByRole('definition').filter({ hasText: '要面談' })).toBeVisible();
  await button(page, '合否を変更').click();
  await choose(page.getByRole('dialog'), '合否', '不合格');
  await button(page, '1名を変更').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('合否：不合格')).toBeVisible();
  await link(page, made.name).click();
  await expect(page.getByText('該当する受検者はいません')).toBeVisible();

  await page.goto('/home');
  const alerts = page.locator('main > section').filter({ hasText: '今日の確認事項' });
  await expect(alerts.getByRole('heading', { level: 3 })).toHaveText(['終了が近い検査']);
});

test('a viewer reads scores, without memos, birth dates or any way to change them', async ({ page }) => {
  const made = await makeSatTest({ pdfUntil: '2020-01-01' });
  const examineeIds = made.examinees.map(({ id }) => id);
  await made.api(calls.changeExaminees, { params: made, body: { examineeIds, memo1: '社外秘' } });
  const body = { loginId: uniqueId(), password, name: '架空 面接', email: 'a@example.com', duty: 'viewer' };
  const { id } = await made.api(calls.addCustomerAccount, { params: made.customer, body });
  await made.api(calls.assignTest, { params: { id, testId: made.id } });

  await signInAsStaff(page, body.loginId, listPath(made));
  await expect(await rowMenuItem(row(page, '青木 蓮'), 'PDF 出力期間外')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main')).not.toContainText(/社外秘|メモ|編集|選択|CSV|生年月日|2004\//);
  await expectAccessible(page);
  await link(page, '青木 蓮').click();
  await expect(page.getByText('受検時の年齢')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/生年月日|2004\//);
});
