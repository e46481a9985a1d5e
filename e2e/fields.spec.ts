import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu } from './support/menu.ts';
import { button, field, row, signInAsStaff } from './support/staff.ts';

// Everybody here is invented.

async function check(page, lines) {
  const file = { name: '応募者.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
  await page.getByLabel('名簿ファイル').setInputFiles(file);
  await button(page, '内容を確認').click();
}

async function valuesOf(made, index) {
  const { fields } = await made.api(calls.getExamineeDetails, { params: made.examinees[index] });
  return Object.values(fields).sort();
}

test("a roster's own columns become fields, and a later one brings a new choice", async ({ page }) => {
  const made = await makeTest({ seats: 4 });
  await signInAsStaff(
    page,
    made.customer.loginId,
    `/testExamList/${made.customer.id}/test/${made.id}/csvupload`,
  );
  await check(page, [
    '氏名,応募職種,大学,本籍',
    '森川 葵,技術職,架空大学,架空県',
    '佐野 翼,営業職,見本大学,架空県',
    '林 光,技術職,架空大学,架空県',
  ]);
  await expect(page.getByLabel('応募職種の種類')).toHaveValue('choice');
  await expect(page.getByRole('checkbox', { name: '本籍' })).not.toBeChecked();
  await expectAccessible(page);
  await button(page, '選んだ列を項目に追加').click();
  await expect(row(page, '佐野 翼').last()).toContainText('応募職種営業職');
  await button(page, 'この内容で登録').click();
  await expect(page.getByText('データの登録成功しました')).toBeVisible();
  expect(await valuesOf(made, 0)).toEqual(['技術職', '架空大学']);

  await check(page, ['氏名,応募職種', '高瀬 凛,事務職']);
  await expect(page.getByRole('table', { name: 'エラー' })).toContainText('2応募職種「事務職」');
  await button(page, '「応募職種」の選択肢に追加').click();
  await button(page, 'この内容で登録').click();
  await expect.poll(() => valuesOf(made, 3)).toEqual(['事務職']);
});

test('a field is added, filled in, given other choices and deleted', async ({ page }) => {
  const made = await makeTest({ seats: 2 });
  const score = { key: 'constructor', name: 'TOEIC', type: 'number' };
  await made.api(calls.setFields, { params: made.customer, body: { fields: [score] } });
  await signInAsStaff(page, made.customer.loginId, `/fields/${made.customer.id}`);
  const dialog = page.getByRole('dialog').last();

  await button(page, '項目を追加').click();
  await expect(dialog.getByRole('checkbox', { name: /^閲覧者/ })).toHaveAccessibleDescription(
    /総合サマリーのPDF/,
  );
  await field(dialog, '項目名').fill('性別');
  await button(dialog, '保存する').click();
  await expect(field(dialog, '項目名')).toHaveAccessibleDescription(/標準の見出し/);
  await field(dialog, '項目名').fill('応募職種');
  await dialog.getByLabel('種類').selectOption('選択肢');
  await field(dialog, '選択肢').fill('技術職\n営業職');
  await expectAccessible(page);
  await button(dialog, '保存する').click();
  await chooseFromRowMenu(row(page, '技術職、営業職'), '上へ移動');
  await expect(page.getByRole('rowheader')).toHaveText(['応募職種', 'TOEIC']);
  await expectAccessible(page);

  await page.goto(`/testExamList/${made.customer.id}/test/${made.id}`);
  await button(page, '受検者を追加').click();
  await field(dialog, '氏名').fill('森川 葵');
  await dialog.getByLabel('応募職種').selectOption('技術職');
  await field(dialog, 'TOEIC').fill('７３０');
  await button(dialog, '追加').click();
  await expect.poll(() => valuesOf(made, 0)).toEqual([730, '技術職']);

  await page.goto(`/fields/${made.customer.id}`);
  await button(row(page, '応募職種'), '編集').click();
  await field(dialog, '選択肢').fill('エンジニア\n営業職');
  await button(dialog, '保存する').click();
  await dialog.getByLabel('技術職（1名）').selectOption('「エンジニア」に置き換える');
  await expectAccessible(page);
  await button(dialog, '保存する').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await valuesOf(made, 0)).toEqual([730, 'エンジニア']);

  await chooseFromRowMenu(row(page, 'TOEIC'), '削除');
  await button(dialog, '削除する').click();
  await expect(dialog).toContainText('1名に値が入っています');
  await expect(button(dialog, '削除する')).toBeDisabled();
  await dialog.getByLabel('入力済みの値も削除する').check();
  await button(dialog, '削除する').click();
  await expect(page.getByRole('rowheader')).toHaveText(['応募職種']);
  expect(await valuesOf(made, 0)).toEqual(['エンジニア']);
});
