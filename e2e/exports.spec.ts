import { expect, type Page } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { calls } from '../src/contract/calls.ts';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu, menuItem, rowMenuItem } from './support/menu.ts';
import { button, download, link, row, signInAsStaff } from './support/staff.ts';

async function openList(page: Page, made: Awaited<ReturnType<typeof makeFinishedExaminee>>) {
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
}

test('a customer chooses a CSV, and is told what Shift_JIS cannot hold', async ({ page }) => {
  const made = await makeFinishedExaminee({ name: '𠮷田商店の採用' });
  const dialog = page.getByRole('dialog');
  await openList(page, made);
  await chooseFromMenu(page, '出力', 'CSVの形式を選ぶ');
  await dialog.getByRole('radio', { name: 'Shift_JIS' }).check();
  await expect(dialog).toContainText('「𠮷」 見出し');
  await expectAccessible(page);
  const replaced = await download(page, link(dialog, '〓に置き換えてダウンロード'));
  expect(new TextDecoder('shift_jis').decode(replaced.bytes)).toContain('検査名,〓田商店の採用');

  await dialog.getByRole('radio', { name: '受検者一覧' }).check();
  const list = await download(page, link(dialog, 'ダウンロード'));
  expect(list.name).toBe('受検者一覧_𠮷田商店の採用.csv');
  expect(new TextDecoder('shift_jis').decode(list.bytes)).toContain('\ufa19谷 葵,かみや あおい,2004/04/02');
});

test('a customer downloads the finished as a workbook, under weights of its choice', async ({ page }) => {
  const made = await makeFinishedExaminee();
  const body = { name: '営業職', weights: [1, ...Array(11).fill(0)] };
  const master = await made.api(calls.createWeights, { params: made.customer, body });
  const dialog = page.getByRole('dialog');
  await openList(page, made);
  await chooseFromMenu(page, '出力', 'Excelダウンロード');
  await dialog.getByRole('radio', { name: '受検済みのみ' }).check();
  await dialog.getByRole('combobox').selectOption(master.id);
  await expectAccessible(page);

  // An in-app browser cannot save a blob, so the file has an ordinary address.
  await expect(link(dialog, 'ダウンロード')).toHaveAttribute(
    'href',
    /^\/api\/v1\/tests\/.+\/results\.xlsx\?/,
  );
  const file = await download(page, link(dialog, 'ダウンロード'));
  const [{ data }] = await readWorkbook(file.bytes);
  expect(file.name).toBe(`検査結果_${made.name}_受検済み_営業職.xlsx`);
  expect(data.map((cells) => cells[1])).toEqual(['受検者ID', made.examinee.loginId]);
  expect(data[0]).toContain('PFS 適合度');
});

test('a customer downloads the certificate of someone who has finished', async ({ page }) => {
  const made = await makeFinishedExaminee({ offersCertificate: true });
  await openList(page, made);

  const file = await download(page, await rowMenuItem(row(page, made.examinee.loginId), '証明書'));
  const [{ text }] = await readPages(file.bytes);
  expect(text).toMatch(/証明書番号\d{4}-\d{6}/);
  expect(text).toContain('2004/04/02');
  await expect(await rowMenuItem(row(page, made.examinees[1].loginId), '証明書 完了後に出力')).toBeDisabled();
});

test("a filtered list's downloads hold the people listed", async ({ page }) => {
  const made = await makeFinishedExaminee();
  const dialog = page.getByRole('dialog');
  const idsIn = ({ bytes }) => made.examinees.filter(({ loginId }) => bytes.includes(`,${loginId},`)).length;
  await openList(page, made);
  expect(idsIn(await download(page, await menuItem(page, '出力', 'CSVダウンロード')))).toBe(3);

  await page.goto(`${page.url()}?status=notStarted`);
  const listed = await download(page, await menuItem(page, '出力', '絞り込んだ方のCSVダウンロード'));
  expect([listed.name, idsIn(listed)]).toEqual([`検査結果_${made.name}_絞り込み.csv`, 2]);

  await chooseFromMenu(page, '出力', 'Excelダウンロード');
  const rowCount = async () =>
    (await readWorkbook((await download(page, link(dialog, 'ダウンロード'))).bytes))[0].data.length;
  expect(await rowCount()).toBe(1 + 2);
  await dialog.getByRole('radio', { name: '全受検者' }).check();
  expect(await rowCount()).toBe(1 + 3);
});

test('a refused download says why in Japanese, and the page that asked stays as it was', async ({ page }) => {
  const made = await makeFinishedExaminee();
  const body = { name: '営業職', weights: [1, ...Array(11).fill(0)] };
  const master = await made.api(calls.createWeights, { params: made.customer, body });
  const dialog = page.getByRole('dialog');
  await openList(page, made);
  await chooseFromMenu(page, '出力', 'Excelダウンロード');
  await dialog.getByRole('combobox').selectOption(master.id);
  await made.api(calls.deleteWeights, { params: master });

  const [refusal] = await Promise.all([
    page.context().waitForEvent('page'),
    link(dialog, 'ダウンロード').click(),
  ]);
  await expect(refusal.getByRole('main')).toHaveText(
    /^\s*ダウンロードできませんでした\s+選択した重み付けが見つかりません/,
  );
  await expectAccessible(refusal);
  // The click closes the tab, which may be before it is acknowledged.
  await Promise.all([
    refusal.waitForEvent('close'),
    button(refusal, '元の画面に戻る')
      .click()
      .catch(() => {}),
  ]);
  await expect(dialog).toBeVisible();
});
