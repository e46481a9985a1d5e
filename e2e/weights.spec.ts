import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import { batchPaths } from '../src/staff/features/batches/paths.ts';
import { examineePaths } from '../src/staff/features/examinees/paths.ts';
import { normPaths } from '../src/staff/features/norms/paths.ts';
import { testPaths } from '../src/staff/features/tests/paths.ts';
import { weightPaths } from '../src/staff/features/weights/paths.ts';
import { apiAs, makeCustomer, makeTest, uniqueId } from './support/api.ts';
import { makeFinishedExaminee, sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu, rowMenuItem } from './support/menu.ts';
import { button, download, field, link, row, signInAsStaff, tab } from './support/staff.ts';

test('a customer imports the sample, then edits and deletes the master', async ({ page }) => {
  const customer = await makeCustomer();
  const importFile = async (buffer) => {
    await page.getByLabel('重み付けファイル').setInputFiles({ name: 'w.csv', mimeType: 'text/csv', buffer });
    await button(page, '読み込む').click();
  };
  await signInAsStaff(page, customer.loginId);
  await link(page, '重み付けマスタ登録').click();
  await link(page, '職種プロファイルを登録').click();
  await tab(page, '数値・ファイルで設定').click();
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

  await chooseFromRowMenu(page, '数値で編集');
  await field(page, '挑戦').fill('ー２．５');
  await button(page, '更新').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();
  expect((await download(page, await rowMenuItem(page, 'CSV'))).bytes.toString()).toContain(
    '架空の営業職,-2.5,0.5,',
  );

  await button(page, '削除').click();
  await button(page.getByRole('dialog', { name: '重み付けの削除を行います。' }), '削除').click();
  await expect(page.getByText('データを削除しました。')).toBeVisible();
  await expect(page.getByText('重み付けはまだありません')).toBeVisible();
});

test('a customer shapes a job profile with sliders, and sees what it does to real candidates', async ({
  page,
}) => {
  const made = await makeTest();
  await sitTest(made);
  await sitTest(made, {
    seat: 1,
    name: ['架空', '翼', 'かくう', 'つばさ'],
    answer: (index) => 5 - (index % 5),
  });
  const slider = (name) => page.getByRole('slider', { name, exact: true });
  const preview = page.getByRole('complementary', { name: 'プレビュー' });
  const reads = [];
  page.on('request', (request) => request.url().includes('job-scores') && reads.push(request));
  await signInAsStaff(page, made.customer.loginId, weightPaths.addBySliders(made.customer.id));

  await slider('挑戦').press('End');
  await expect(slider('挑戦')).toHaveAttribute('aria-valuetext', '特に重視する');
  await expect(preview).toContainText('適合度の分布（2名）');
  await button(preview, 'いまの重みを比較元にする').click();
  await slider('挑戦').press('Home');
  await expect(preview.getByRole('row').nth(1)).toContainText('1 上昇');

  await button(page, '技術職').click();
  await expect(field(page, '重み付け名')).toHaveValue('技術職');
  await expect(slider('探究')).toHaveValue('3');
  await expect(preview).toContainText('仮定の誤差範囲は±');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'ほかの検査の尺度も表示' }).click();
  await expect(page.getByRole('group', { name: /BMS.*基準集団なし/ })).toContainText(
    '職種どうしの比較は目安',
  );
  await slider('表の読み取り').press('ArrowRight');
  await expect(preview).toContainText('重みを付けたBMSの尺度がないため');
  await tab(page, '数値・ファイルで設定').click();
  await expect(field(page, '探究')).toHaveValue('3');
  await field(page, '挑戦').fill('0.5');
  expect(reads).toHaveLength(1);
  await button(page, '登録').click();

  await expect(row(page, '技術職')).toContainText('PFS、BMS');
  await expectAccessible(page);
  const { items } = await made.api(calls.listWeights, { params: made.customer });
  expect(items).toMatchObject([
    { weights: [0.5, 0, 1, 3, 2, 1, 1, 0, 0, 0, 0, 0], otherWeights: { BMS: { tables: 1 } } },
  ]);

  const { weights } = items[0];
  await made.api(calls.createWeights, { params: made.customer, body: { name: '架空の研究職', weights } });
  await link(page, '候補者×職種の一覧').click();
  await expect(page.getByRole('columnheader', { name: '架空の研究職' })).toBeVisible();
});

test('a partner chooses a master for a single PDF and for a bulk PDF', async ({ page }) => {
  const made = await makeFinishedExaminee();
  const body = { name: '架空の営業職', weights: [1, 0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1] };
  const { id } = await made.api(calls.createWeights, { params: made.customer, body });
  const main = page.getByRole('main');
  const textBehind = async (control) => (await readPages((await download(page, control)).bytes))[0].text;
  await signInAsStaff(
    page,
    made.customer.partner.loginId,
    examineePaths.profile(made.customer.id, made.id, made.examinee.id),
  );
  await expect(page.getByText('柔軟・平静の優先度（ストレス共生）')).toBeVisible();
  await button(page, 'レポートを選ぶ').click();
  await page.getByLabel('PDFに使う重み付け').selectOption(id);
  await expectAccessible(page);
  expect(await textBehind(link(page.getByRole('dialog'), 'ダウンロード'))).toContain('架空の営業職適合度');

  await page.goto(batchPaths.ofTest(made.customer.id, made.id));
  await button(page, 'レポートを選んで予約').click();
  await page.getByLabel('PDFに使う重み付け').selectOption(id);
  await button(page.getByRole('dialog'), '作成を予約').click();
  await expect(page.getByText('PDF一括ダウンロード実行予約しました。')).toBeVisible();
  await page.goto(batchPaths.ofTest(made.customer.id, made.id));
  await expect(link(main, 'ダウンロード')).toBeVisible({ timeout: 60_000 });
  expect(await textBehind(link(main, 'ダウンロード'))).toContain('架空の営業職適合度');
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
