import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { seededRandom } from '../src/domain/scoring/simulate.ts';
import { apiAs, daysFromNow, makeCustomer, makeTest } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/menu.ts';
import { button, field, link, row, signInAsStaff, tab } from './support/staff.ts';

const { items: pairs } = JSON.parse(readFileSync('instruments/pfs/pack.json', 'utf8'));

/** Invented people. In PFS the men, in the even seats, always choose 挑戦 and the women never do. */
async function fill(made) {
  const random = seededRandom(made.examinees.length);
  for (const seat of made.examinees.keys()) {
    const answer = (index) => {
      const side = [pairs[index]?.a.scale, pairs[index]?.b.scale].indexOf('challenge');
      if (side < 0) return 1 + Math.floor(5 * random());
      return side === seat % 2 ? 1 : 5;
    };
    await sitTest(made, {
      seat,
      gender: 1 + (seat % 2),
      name: ['架空', `${seat + 1}号`, 'かくう', 'ひと'],
      answer,
    });
  }
}

test("a customer studies a test's people, and saves proposed weights", async ({ page }) => {
  test.slow();
  const made = await makeTest({ seats: 20 });
  const period = { startsAt: daysFromNow(-1), endsAt: daysFromNow(1) };
  const body = { ...period, name: '架空の中途採用', seats: 10, parts: [{ code: 'PFS' }] };
  const other = await made.api(calls.createTest, { params: made.customer, body });
  const { items: examinees } = await made.api(calls.listExaminees, { params: other });
  await Promise.all([fill(made), fill({ ...other, examinees })]);

  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  await link(page, '分析').click();
  await expect(page.getByText(`${made.name}（20名）`)).toBeVisible();
  await page.getByLabel('比較する検査').selectOption(other.id);
  await expect(page.getByRole('columnheader', { name: '95%信頼区間' })).toBeVisible();
  await page.getByLabel('人数を表で見る', { exact: true }).check();
  await expect(page.getByRole('table', { name: '得点ごとの人数' })).toHaveCount(2);
  await expectAccessible(page);

  await tab(page, 'グループ比較').click();
  await expect(page.getByRole('table', { name: 'グループごとの平均' }).getByRole('rowheader')).toHaveText([
    '男性',
    '女性',
  ]);
  await expectAccessible(page);

  const choose = (number) => page.getByLabel(`架空 ${number}号を選択`).check();
  await tab(page, '受検者の比較').click();
  for (const number of [1, 2, 3]) await choose(number);
  await expect(page.getByRole('table', { name: '得点の比較' }).getByRole('columnheader')).toHaveCount(4);
  await expectAccessible(page);

  await tab(page, '公平性').click();
  await field(page, '基準点').fill('５０');
  await expect(page.getByText('通過率に差があります')).toBeVisible();
  await expectAccessible(page);

  await tab(page, '重み付けの提案').click();
  for (const number of [1, 3, 5, 7, 9]) await choose(number);
  await button(page, '重み付けを計算').click();
  await expect(page.getByText('人数が少なすぎます')).toBeVisible();
  await expectAccessible(page);
  await field(page, '重み付け名').fill('架空の活躍人材');
  await button(page, '重み付けマスタに登録').click();
  await button(page, 'はい').click();
  await expect(row(page, '架空の活躍人材')).toBeVisible();
});

test('a link opens its own test among 500 newer ones, with everyone who has a score on the part', async ({
  page,
}) => {
  test.slow();
  const fields = { name: '架空の古い検査', parts: [{ code: 'PFS' }, { code: 'BMS' }], reports: ['31'] };
  const made = await makeTest(fields, { licences: { PFS: 600, BMS: 3 } });
  await sitTest(made);
  const period = { startsAt: daysFromNow(-1), endsAt: daysFromNow(1) };
  const body = { ...period, name: '架空の新しい検査', seats: 1, parts: [{ code: 'PFS' }] };
  for (let count = 0; count < 500; count++) await made.api(calls.createTest, { params: made.customer, body });

  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  await chooseFromMenu(page, '出力', '集団レポート');
  await page.getByRole('dialog').getByRole('combobox', { name: '検査種別' }).selectOption('BMS');
  await expect(field(page, '基準点')).toHaveValue(/^\d/);
  const cutoff = await field(page, '基準点').inputValue();
  await page.goto(`/testExamList/${made.customer.id}/test/${made.id}`);

  await link(page, '分析').click();
  await expect(page.getByText('架空の古い検査（1名）')).toBeVisible();
  await tab(page, '受検者の比較').click();
  await expect(page.getByRole('checkbox', { name: '葵を選択' })).toBeVisible();
  await page.getByRole('combobox', { name: '検査種別' }).selectOption('BMS');
  await tab(page, '公平性').click();
  await expect(field(page, '基準点')).toHaveValue(cutoff);

  await page.goto(`/trend/${made.customer.id}?test=${made.customer.id}`);
  await expect(page.getByText('リンク先の検査が見つかりません')).toBeVisible();
});

test('a customer without the trend flag has no way in', async ({ page }) => {
  const customer = await makeCustomer({ allowsTrend: false });
  await signInAsStaff(page, customer.loginId);
  await expect(link(page, 'ダウンロード')).toBeVisible();
  await expect(link(page, '傾向分析')).toHaveCount(0);
  await page.goto(`/trend/${customer.id}`);
  await expect(page).toHaveURL('/forbidden');
});

test("an admin reads a version's reliability and item statistics", async ({ page }) => {
  await fill(await makeTest({ seats: 6, parts: [{ code: 'EQ' }] }, { licences: { EQ: 6 } }));
  const { items } = await (await apiAs('admin'))(calls.listInstrumentVersions);
  await signInAsStaff(page, 'admin', `/instruments/${items.find(({ code }) => code === 'EQ').id}`);
  await link(page, '信頼性と設問の統計').click();
  await expect(page.getByRole('table', { name: '尺度の信頼性' })).toContainText(/\d\.\d{3}/);
  await page.getByRole('combobox', { name: '尺度' }).selectOption({ index: 1 });
  await expect(page.getByRole('table', { name: '設問の統計' }).getByRole('rowheader')).toHaveCount(8);
  await expectAccessible(page);
});
