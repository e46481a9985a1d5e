import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { batchPaths } from '../src/staff/features/batches/paths.ts';
import { examineePaths } from '../src/staff/features/examinees/paths.ts';
import { normPaths } from '../src/staff/features/norms/paths.ts';
import { testPaths } from '../src/staff/features/tests/paths.ts';
import { apiAs, makeCustomer, makeTest, uniqueId } from './support/api.ts';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, download, field, link, row, signInAsStaff } from './support/staff.ts';

test('a customer imports the sample, then edits and deletes the master', async ({ page }) => {
  const customer = await makeCustomer();
  const importFile = async (buffer) => {
    await page.getByLabel('重み付けファイル').setInputFiles({ name: 'w.csv', mimeType: 'text/csv', buffer });
    await button(page, '読み込む').click();
  };
  await signInAsStaff(page, customer.loginId);
  await link(page, '重み付けマスタ登録').click();
  await link(page, '重み付けを登録').click();
  await field(page, '重み付け名').fill('架空の営業職');
  const sample = await download(page, link(page, 'サンプルをダウンロード'));

  await importFile(Buffer.from(sample.bytes.toString().replace('-0.125', '低い')));
  await expect(page.getByRole('alert')).toContainText('自律「低い」');
  await importFile(sample.bytes);
  await expect(field(page, '自律')).toHaveValue('-0.125');
  await expectAccessible(page);
  await button(page, '登録').click();
  await expect(page.getByText('重み付け登録を行いました')).toBeVisible();
  await expect(row(page, '架空の営業職')).toBeVisible();

  await link(page, '編集').click();
  await field(page, '挑戦').fill('ー２．５');
  await button(page, '更新').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();
  expect((await download(page, link(page, 'CSV'))).bytes.toString()).toContain('架空の営業職,-2.5,0.5,');

  await button(page, '削除').click();
  await button(page.getByRole('dialog', { name: '重み付けの削除を行います。' }), '削除').click();
  await expect(page.getByText('データを削除しました。')).toBeVisible();
  await expect(page.getByText('重み付けはまだありません')).toBeVisible();
});

test('a partner chooses a master for a single PDF and for a bulk PDF', async ({ page }) => {
  const made = await makeFinishedExaminee();
  const body = { name: '架空の営業職', weights: [1, 0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1] };
  const { id } = await made.api(calls.createWeights, { params: made.customer, body });
  const textBehind = async (name) =>
    (await readPages((await download(page, link(page, name))).bytes))[0].text;
  await signInAsStaff(
    page,
    made.customer.partner.loginId,
    examineePaths.profile(made.customer.id, made.id, made.examinee.id),
  );
  await expect(page.getByText('柔軟・平静の優先度（ストレス共生）')).toBeVisible();
  await page.getByLabel('PDFに使う重み付け').selectOption(id);
  await expectAccessible(page);
  expect(await textBehind('PDFダウンロード')).toContain('架空の営業職適合度');

  await page.goto(batchPaths.ofTest(made.customer.id, made.id));
  await page.getByLabel('PDFに使う重み付け').selectOption(id);
  await button(page, '作成を予約').click();
  await expect(link(page, 'ダウンロード')).toBeVisible({ timeout: 60_000 });
  expect(await textBehind('ダウンロード')).toContain('架空の営業職適合度');
});

test('a version that swaps two scales keeps each weight on its scale, and starts without the norm', async ({
  page,
}) => {
  const withoutPictures = (key, value) => (key === 'picture' ? undefined : value);
  // A parallel form of its own, since the other tests share PFS.
  const pack = {
    ...JSON.parse(readFileSync('instruments/pfs/pack.json', 'utf8'), withoutPictures),
    code: uniqueId().toUpperCase(),
    name: '架空の並行版',
  };
  const { code, scales } = pack;
  const admin = await apiAs('admin');
  async function publish(changes) {
    const file = new File([JSON.stringify({ ...pack, ...changes })], 'pack.json');
    const draft = await admin(calls.uploadPack, { file });
    await admin(calls.publishDraft, { params: draft });
    return draft.id;
  }
  const oldVersionId = await publish({ version: 1 });
  const weights = { weights: [1, 0.5, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0] };
  const old = await makeTest({ parts: [{ code, weights }] }, { licences: { [code]: 10 } });
  const id = await publish({ version: 2, scales: scales.with(0, scales[5]).with(5, scales[0]) });

  const { customer } = old;
  await signInAsStaff(page, customer.partner.loginId, normPaths.ownNorms(customer.id));
  await expect(page.getByRole('combobox', { name: '検査種別' }).locator(':checked')).toContainText('第2版');
  await page.getByRole('combobox', { name: '検査種別' }).selectOption(oldVersionId);
  await expect(page.getByText('新しく登録する検査は第2版になるため')).toBeVisible();

  for (const path of [testPaths.edit, testPaths.copy]) {
    await page.goto(path(customer.id, old.id));
    await page.getByRole('tab').nth(1).click();
    await expect(field(page, scales[0].name)).toHaveValue('1');
    await expect(field(page, scales[5].name)).toHaveValue('-2');
  }
  await admin(calls.setInstrumentRetired, { params: { id }, body: { isRetired: true } });
});
