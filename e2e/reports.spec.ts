import { expect } from '@playwright/test';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { examineePaths } from '../src/staff/features/examinees/paths.ts';
import { makeFinishedExaminee, sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/menu.ts';
import { button, download, link, row, signInAsStaff } from './support/staff.ts';

test('a customer looks at a sample, chooses reports, and gets them for one person and for several', async ({
  page,
}) => {
  const made = await makeFinishedExaminee();
  await sitTest(made, {
    seat: 1,
    name: ['佐野', '翼', 'さの', 'つばさ'],
    answer: (index) => (index % 4) + 1,
  });
  const textOf = async (control) =>
    (await readPages((await download(page, control)).bytes)).map(({ text }) => text).join('');
  const dialog = page.getByRole('dialog');
  const selection = page.getByRole('region', { name: '選択した受検者の操作' });
  await signInAsStaff(page, made.customer.loginId, `/testEdit/${made.customer.id}/edit/${made.id}`);
  await page.getByRole('tab', { name: 'PDF選択' }).click();
  await page.getByRole('radio', { name: '自分で選ぶ' }).check();
  await page.getByRole('checkbox', { name: 'PFS プロフィール' }).uncheck();
  await page.getByRole('button', { name: '集団レポート' }).click();
  expect(await textOf(link(page, 'PFS 面接ガイドの出力例'))).toMatch(/面接ガイド.*人物は架空/);
  for (const name of ['PFS 面接ガイド', '公平性の確認']) {
    await page.getByRole('checkbox', { name }).check();
  }
  // Scrolled down, some links lie under the fixed top bar, and axe takes them for small targets.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await button(page, '更新実行').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();

  await page.goto(`/testExamList/${made.customer.id}/test/${made.id}`);
  expect(await textOf(link(row(page, made.examinee.loginId), 'PDF'))).toMatch(
    /^行動価値検査面接ガイド.*\ufa19谷葵/,
  );

  await chooseFromMenu(page, '出力', '集団レポート');
  await expect(dialog.getByRole('radio', { name: '公平性の確認' })).toBeChecked();
  await dialog.getByRole('combobox', { name: '基準点を置く得点' }).selectOption({ label: '計画' });
  await expectAccessible(page);
  const saved = page.waitForEvent('download');
  expect(await textOf(button(dialog, 'PDFをダウンロード'))).toMatch(/計画が50以上.*10名未満のため/);
  // An in-app browser cannot save a blob.
  expect((await saved).url()).toMatch(/^http.+\/api\/v1\/group-reports\/.+\/file/);

  await row(page, made.examinee.loginId).getByRole('checkbox').check();
  await chooseFromMenu(selection, '出力', '集団レポート');
  await dialog.getByRole('radio', { name: '受検者の比較' }).check();
  await button(dialog, 'PDFをダウンロード').click();
  await expect(dialog).toContainText('2名以上選んでください');
  await page.keyboard.press('Escape');

  await row(page, made.examinees[1].loginId).getByRole('checkbox').check();
  await chooseFromMenu(selection, '出力', '集団レポート');
  await dialog.getByRole('radio', { name: '受検者の比較' }).check();
  expect(await textOf(button(dialog, 'PDFをダウンロード'))).toMatch(/選択した2名.*\ufa19谷葵.*佐野翼/);
});

test("a person's reports are chosen at download, and the last choice is one press away", async ({ page }) => {
  const made = await makeFinishedExaminee();
  const dialog = page.getByRole('dialog');
  const textOf = async ({ bytes }) => (await readPages(bytes)).map(({ text }) => text).join('');
  await signInAsStaff(
    page,
    made.customer.loginId,
    examineePaths.profile(made.customer.id, made.id, made.examinee.id),
  );

  await button(page, 'レポートを選ぶ').click();
  await dialog.getByRole('radio', { name: '面接官用' }).check();
  await expect(dialog.getByRole('listitem')).toContainText(['総合サマリー', 'PFS 面接ガイド']);
  await expect(dialog.locator('img').last()).toHaveJSProperty('naturalWidth', 360);
  await expectAccessible(page);
  expect(await textOf(await download(page, link(dialog, 'ダウンロード')))).toMatch(
    /^総合サマリー.*面接ガイド/,
  );

  await page.reload();
  expect(await textOf(await download(page, link(page, 'PDFダウンロード（面接官用）')))).toContain(
    '面接ガイド',
  );

  await button(page, 'レポートを選ぶ').click();
  await dialog.getByRole('radio', { name: '自分で選ぶ' }).check();
  await dialog.getByRole('checkbox', { name: 'PFS 本人用フィードバック' }).check();
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(1);
  const own = await download(page, link(dialog, 'ダウンロード'));
  expect(own.name).toMatch(/^本人用_/);
  expect(await textOf(own)).not.toContain('面接ガイド');

  // Feedback, whether ticked or chosen as a preset, leaves the staff's choice as it was.
  await expect(dialog).toHaveCount(0);
  await button(page, 'レポートを選ぶ').click();
  await expect(dialog.getByRole('radio', { name: '面接官用' })).toBeChecked();
  await dialog.getByRole('radio', { name: '本人へのフィードバック' }).check();
  expect((await download(page, link(dialog, 'ダウンロード'))).name).toMatch(/^本人用_/);
  await expect(link(page, 'PDFダウンロード（面接官用）')).toBeVisible();
  await page.goto(`/candidates/${made.customer.id}`);
  await chooseFromMenu(page, '出力', 'PDFを作成');
  await expect(dialog.getByRole('radio', { name: '面接官用' })).toBeChecked();
});
