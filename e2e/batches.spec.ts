import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, download, link, row, signInAsStaff } from './support/staff.ts';

test("a customer has everyone's reports made into one PDF, and the admin sees the job", async ({ page }) => {
  const made = await makeFinishedExaminee();
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}/pdf`);
  await expect(page.getByText('受検済みの全員（1名）')).toBeVisible();
  await button(page, '作成を予約').click();
  await expect(page.getByText('PDF一括ダウンロード実行予約しました。')).toBeVisible();
  await expect(link(page, 'ダウンロード')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);

  const file = await download(page, link(page, 'ダウンロード'));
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
  await button(page, '絞り込んだ方のPDFを作成').click();
  await expect(dialog).toContainText('絞り込んだ2名のうち');
  await expectAccessible(page);
  // The one who has finished is not listed.
  await button(dialog, '作成を予約').click();
  await expect(dialog.getByRole('alert')).toContainText('受検済み');

  await page.goto(`${list}?status=finished`);
  await button(page, '絞り込んだ方のPDFを作成').click();
  await expect(dialog).toContainText('絞り込んだ1名のうち');
  await button(dialog, '作成を予約').click();
  await expect(page.getByText('PDF一括ダウンロード実行予約しました。')).toBeVisible();
});
