import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { seededRandom } from '../src/domain/scoring/simulate.ts';
import { testPaths } from '../src/staff/features/tests/paths.ts';
import { apiAs, daysFromNow } from './support/api.ts';
import { makeFinishedExaminee, sitTest } from './support/finished-examinee.ts';
import { expectAccessible, expectFitsPhone, test } from './support/fixtures.ts';
import { button, field, link, signInAsStaff, tab } from './support/staff.ts';

/** Invented people's answers to PFS. */
function answerTable(count: number, edit = (text: string) => text) {
  const random = seededRandom(3);
  const line = (cell) => Array.from({ length: 36 }, cell).join();
  const rows = Array.from({ length: count }, () => line(() => 1 + Math.floor(4 * random())));
  const text = [line((_, index) => `q${index + 1}`), ...rows].join('\n');
  return { name: 'answers.csv', mimeType: 'text/csv', buffer: Buffer.from(edit(text)) };
}

async function upload(page, table) {
  await page.getByLabel('回答の表', { exact: true }).setInputFiles(table);
  await button(page, '作成して比較').click();
}

test('a customer builds a norm, adopts it, and rescores a test by it', async ({ page }) => {
  const made = await makeFinishedExaminee();
  const master = { name: '採用前', weights: [1, ...Array(11).fill(0)], mean: 40, sd: 5 };
  const earlier = await made.api(calls.createWeights, { params: made.customer, body: master });
  await signInAsStaff(page, made.customer.loginId);
  await link(page, '基準集団').click();
  await field(page, '基準集団の名前').fill('架空の応募者');
  await page.getByRole('checkbox', { name: made.name }).check();
  await button(page, '作成して比較').click();
  await expect(page.getByRole('alert')).toContainText('200名以上が必要です');
  await expectAccessible(page);

  await tab(page, '回答の表から作る').click();
  await field(page.getByRole('tabpanel', { name: '回答の表から作る' }), '基準集団の名前').fill(
    '架空の応募者',
  );
  await upload(
    page,
    answerTable(210, (text) => text.replace(/\n\d/, '\n9')),
  );
  await expect(page.getByText(/2行目.*「9」は回答として読めません/)).toBeVisible();
  await upload(page, answerTable(210));
  await expect(page.getByRole('table', { name: '得点の変わり方' })).toContainText('挑戦');
  await expect(page.getByText('得点のばらつきの半分以上が誤差です')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await button(page, '採用する').click();
  await button(page.getByRole('dialog'), '採用する').click();
  await expect(page.getByText('採用中')).toBeVisible();

  const listPath = `/testExamList/${made.customer.id}/test/${made.id}`;
  await page.goto(listPath);
  await link(page, '分析').click();
  await link(page, '基準と再採点').click();
  await page.getByLabel('再採点に使う基準').selectOption({ index: 0 });
  await button(page, '再採点する').click();
  await button(page.getByRole('dialog'), '再採点する').click();
  await expect(page.getByText('1名を再採点しました。')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
  await page.goto(`${listPath}/exam/${made.examinee.id}`);
  await expect(page.getByText(/参考基準：架空の応募者（210名/)).toBeVisible();

  // A master's mean fills the test's form only if it was typed for this norm.
  await made.api(calls.createWeights, { params: made.customer, body: { ...master, name: '採用後' } });
  await signInAsStaff(page, made.customer.partner.loginId, testPaths.edit(made.customer.id, made.id));
  await page.getByRole('tab').nth(1).click();
  await page.getByRole('button', { name: /の設定$/ }).click();
  await page.getByRole('checkbox', { name: '重み付けを使う' }).check();
  const source = page.getByLabel('重み付けマスタから入力');
  await source.selectOption({ index: 1 });
  await expect(page.locator('input[name=mean]')).toHaveValue('40');
  await source.selectOption(earlier.id);
  await expect(page.locator('input[name=mean]')).toHaveValue('');
});

test('a test beyond those shown is found by its name, and stays chosen', async ({ page }) => {
  const made = await makeFinishedExaminee({ name: '架空の古い検査', startsAt: daysFromNow(-9) });
  const period = { startsAt: daysFromNow(-1), endsAt: daysFromNow(1) };
  const body = { ...period, name: '架空の新しい検査', seats: 1, parts: [{ code: 'PFS' }] };
  for (let count = 0; count < 50; count++) {
    const newer = await made.api(calls.createTest, { params: made.customer, body });
    const { items: examinees } = await made.api(calls.listExaminees, { params: newer });
    await sitTest({ ...newer, examinees }, { finishes: false });
  }
  await signInAsStaff(page, made.customer.loginId, `/norms/${made.customer.id}`);
  await expect(page.getByText('ほかに1件あります')).toBeVisible();

  const search = page.getByLabel('検査を名前で探す');
  await search.fill('古い');
  await page.getByRole('checkbox', { name: made.name }).check();
  await search.fill('新しい');
  await expect(page.getByRole('checkbox', { name: made.name })).toBeChecked();
});

// It adopts nothing, since the other tests share this server.
test('an admin builds a norm for all customers, and compares it', async ({ page }) => {
  const { items } = await (await apiAs('admin'))(calls.listInstrumentVersions);
  await signInAsStaff(page, 'admin', `/instruments/${items.find(({ code }) => code === 'PFS').id}`);
  await link(page, '基準集団').click();
  await tab(page, '回答の表から作る').click();
  await field(page.getByRole('tabpanel', { name: '回答の表から作る' }), '基準集団の名前').fill(
    '架空の全国基準',
  );
  await upload(page, answerTable(300));
  await expect(page.getByText('暫定値（基準集団なし）')).toBeVisible();
  await expectFitsPhone(page);
  await link(page, '一覧に戻る').click();
  await expect(link(page, '架空の全国基準').first()).toBeVisible();
  await expectAccessible(page);
});
