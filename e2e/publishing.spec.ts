import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { examplePack } from '../src/documents/packs/examples.ts';
import { writePackFile } from '../src/documents/packs/write-pack-file.ts';
import { unresolved } from '../src/domain/instruments/pack-defaults.ts';
import { apiAs, makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, download, link, row, signInAsStaff } from './support/staff.ts';

async function choose(page, label, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.getByLabel(label, { exact: true }).setInputFiles(file);
}

async function upload(page, pack) {
  await choose(
    page,
    '検査パックのファイル',
    'pack.xlsx',
    await writePackFile({ pack, pictures: {}, format: 'xlsx' }),
  );
  await button(page, '確認して下書きにする').click();
}

async function confirm(page, label) {
  await button(page, label).click();
  await button(page.getByRole('dialog'), label).click();
}

test('an admin mends a workbook, previews it, publishes it and retires it', async ({ page }) => {
  const admin = await apiAs('admin');
  const isOffered = async () => (await admin(calls.listInstruments)).items.some(({ code }) => code === 'OWN');
  const example = unresolved(examplePack('likert'));
  const texts = ['見出し', '傾向', '場面', 'ヒント'];
  const pack = {
    ...example,
    code: 'OWN',
    name: '<i>架空の検査</i>',
    scales: example.scales.map((scale) => ({ ...scale, card: { texts, picture: 'a.jpg' } })),
    neutralCard: { texts },
  };
  await signInAsStaff(page, 'admin');
  await link(page, '検査パックの登録').click();
  expect((await download(page, link(page, '段階評定のひな形'))).name).toBe('検査パックのひな形_likert.xlsx');

  await upload(page, { ...pack, items: pack.items.with(1, { ...pack.items[1], scale: 'sped' }) });
  await expect(row(page, '尺度「sped」がありません')).toContainText('「設問」シート 3行目 C列');
  await expectAccessible(page);

  await upload(page, pack);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(pack.name);
  await expect(button(page, '公開する')).toBeDisabled();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'a.jpg の画像を選ぶ').click();
  await (await chooser).setFiles('instruments/pfs/pictures/01.jpg');
  await expect(button(page, '公開する')).toBeEnabled();
  await expectAccessible(page);
  const sample = await download(page, link(page, '面接メモの出力例をダウンロード'));
  expect(String(sample.bytes)).toMatch(/^%PDF/);

  const [questions] = await Promise.all([
    page.context().waitForEvent('page'),
    link(page, '設問を見る').click(),
  ]);
  await expect(questions.getByText('提出する前にもう一度見直す')).toBeVisible();
  await expect(questions.getByRole('radio')).toHaveCount(20);
  await expectAccessible(questions);
  await questions.close();

  expect(await isOffered()).toBe(false);
  await confirm(page, '公開する');
  await expect(page.getByText('公開しました。')).toBeVisible();
  expect(await isOffered()).toBe(true);
  await confirm(page, '提供を終了する');
  await expect(page.getByText('提供を終了しました。')).toBeVisible();
  expect(await isOffered()).toBe(false);

  await link(page.getByRole('navigation', { name: '現在の位置' }), '検査パック').click();
  await expect(row(page, pack.name)).toContainText('提供終了');
  await expectAccessible(page);
});

test('a customer mends a table of paper answers and imports it', async ({ page }) => {
  const made = await makeTest({ parts: [{ code: 'HABITS' }] }, { licences: { HABITS: 3 } });
  const [{ loginId }] = made.examinees;
  const check = async (answers) => {
    await choose(page, '回答の表', '回答.csv', `受検者ID,h1,h2,h3,h4\n${loginId},${answers}`);
    await button(page, '内容を確認').click();
  };
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  await link(page, 'ファイル').click();
  await link(page, '紙の回答の取り込み').click();
  expect((await download(page, link(page, '入力表（Excel）'))).name).toMatch(/HABITS\.xlsx$/);

  await check('5,2,9,5');
  await expect(row(page, '「9」は回答として読めません')).toContainText(/^2D列/);
  await check('5,2,2,5');
  await expect(row(page, loginId)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'この内容で取り込む').click();
  await expect(page.getByText('1名の回答を取り込みました。')).toBeVisible();
  await expect(row(page, loginId).getByText('紙', { exact: true })).toBeVisible();
});
