import { expect } from '@playwright/test';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { makeFinishedExaminee, sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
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
  await signInAsStaff(page, made.customer.loginId, `/testEdit/${made.customer.id}/edit/${made.id}`);
  await page.getByRole('tab', { name: 'PDF選択' }).click();
  expect(await textOf(link(page, 'PFS 面接ガイドの出力例'))).toMatch(/面接ガイド.*人物は架空/);
  for (const name of ['PFS 面接ガイド', '集団の集計', '受検者の比較', '公平性の確認']) {
    await page.getByRole('checkbox', { name }).check();
  }
  await expectAccessible(page);
  await button(page, '更新実行').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();

  await page.goto(`/testExamList/${made.customer.id}/test/${made.id}`);
  expect(await textOf(link(row(page, made.examinee.loginId), 'PDF'))).toMatch(
    /^行動価値検査面接ガイド.*\ufa19谷葵/,
  );

  await button(page, '集団レポートを作る').click();
  await dialog.getByRole('radio', { name: '公平性の確認' }).check();
  await dialog.getByRole('combobox', { name: '基準点を置く得点' }).selectOption({ label: '計画' });
  await expectAccessible(page);
  const saved = page.waitForEvent('download');
  expect(await textOf(button(dialog, 'PDFをダウンロード'))).toMatch(/計画が50以上.*10名未満のため/);
  // An in-app browser cannot save a blob.
  expect((await saved).url()).toMatch(/^http.+\/api\/v1\/group-reports\/.+\/file/);

  await row(page, made.examinee.loginId).getByRole('checkbox').check();
  await button(page, '選択した人の集団レポートを作る').click();
  await dialog.getByRole('radio', { name: '受検者の比較' }).check();
  await button(dialog, 'PDFをダウンロード').click();
  await expect(dialog).toContainText('2名以上選んでください');
  await page.keyboard.press('Escape');

  await row(page, made.examinees[1].loginId).getByRole('checkbox').check();
  await button(page, '選択した人の集団レポートを作る').click();
  await dialog.getByRole('radio', { name: '受検者の比較' }).check();
  expect(await textOf(button(dialog, 'PDFをダウンロード'))).toMatch(/選択した2名.*\ufa19谷葵.*佐野翼/);
});
