import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { daysFromNow } from './support/api.ts';
import { makeFinishedExaminee, sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/menu.ts';
import { button, download, link, row, signInAsStaff } from './support/staff.ts';

test("a customer has everyone's reports made into one PDF, and the admin sees the job", async ({ page }) => {
  const made = await makeFinishedExaminee();
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}/pdf`);
  await expect(page.getByText('受検済みの全員（1名）')).toBeVisible();
  await button(page, '作成を予約').click();
  await expect(page.getByText('PDF一括ダウンロード実行予約しました。')).toBeVisible();
  await expect(link(page.getByRole('main'), 'ダウンロード')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);

  const file = await download(page, link(page.getByRole('main'), 'ダウンロード'));
  expect(file.name).toBe(`検査結果_${made.name}.pdf`);
  expect(await readPages(file.bytes)).toMatchObject([
    { text: expect.stringContaining(made.examinee.loginId) },
  ]);

  await signInAsStaff(page, 'admin');
  await link(page, 'PDF一覧').click();
  await expect(row(page, made.customer.name)).toContainText('完了');
  await expectAccessible(page);
});

test('a retake withdraws the file that holds the old result', async ({ page }) => {
  const made = await makeFinishedExaminee();
  await made.api(calls.requestBatch, { params: made, body: { format: 'pdf' } });
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}/pdf`);
  await expect(link(row(page, '完了'), 'ダウンロード')).toBeVisible({ timeout: 60_000 });

  const params = made.examinee;
  const { attempts } = await made.api(calls.getAssistance, { params });
  await made.api(calls.grantRetake, { params, body: { sittingId: attempts[0].id, reason: '本人の依頼' } });
  await page.reload();
  await expect(row(page, '取り下げ')).toContainText('内容が変わりました');
  await expect(link(row(page, '取り下げ'), 'ダウンロード')).toHaveCount(0);
});

test("a filtered list's bulk PDF holds the people listed", async ({ page }) => {
  const made = await makeFinishedExaminee();
  const dialog = page.getByRole('dialog');
  const list = `/testExamList/${made.customer.id}/test/${made.id}`;
  await signInAsStaff(page, made.customer.loginId, `${list}?status=notStarted`);
  await chooseFromMenu(page, '出力', '絞り込んだ方のPDFを作成');
  await expect(dialog).toContainText('対象の2名のうち');
  await expectAccessible(page);
  // The one who has finished is not listed.
  await button(dialog, '作成を予約').click();
  await expect(dialog.getByRole('alert')).toContainText('受検済み');

  await page.goto(`${list}?status=finished`);
  await chooseFromMenu(page, '出力', '絞り込んだ方のPDFを作成');
  await expect(dialog).toContainText('対象の1名のうち');
  await button(dialog, '作成を予約').click();
  await expect(page.getByText('PDF一括ダウンロード実行予約しました。')).toBeVisible();
});

test('of two pooled tests, one gets its file and the other says why it was refused', async ({ page }) => {
  const made = await makeFinishedExaminee();
  const period = { startsAt: daysFromNow(-1), endsAt: daysFromNow(1) };
  const body = { name: '上限のある検査', seats: 1, ...period, parts: [{ code: 'PFS' }], pdfLimit: 0 };
  const capped = await made.api(calls.createTest, { params: made.customer, body });
  await sitTest({ ...capped, examinees: (await made.api(calls.listExaminees, { params: capped })).items });
  const dialog = page.getByRole('dialog');
  await signInAsStaff(page, made.customer.loginId, `/candidates/${made.customer.id}`);

  await page.getByRole('checkbox', { name: 'このページの全員を選択' }).check();
  await chooseFromMenu(page.getByRole('region', { name: '選択した受検者の操作' }), '出力', 'PDFを作成');
  await dialog.getByRole('radio', { name: '面接官用' }).check();
  await button(dialog, '作成を予約').click();
  await expect(dialog).toContainText('1件は予約しましたが、1件は予約できませんでした');
  await expect(dialog.getByRole('alert')).toContainText('出力上限');
  await expect(link(dialog, 'ダウンロード')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
  const pages = await readPages((await download(page, link(dialog, 'ダウンロード'))).bytes);
  expect(pages.map(({ text }) => text).join('')).toContain('面接ガイド');

  const stored = await made.api(calls.getTest, { params: capped });
  await made.api(calls.updateTest, { params: capped, body: { ...stored, pdfLimit: null } });
  await button(dialog, '残りを予約する').click();
  await expect(dialog).toContainText('PDF一括ダウンロード実行予約しました。');
  expect((await made.api(calls.listBatches, { params: made })).total).toBe(1);
});
