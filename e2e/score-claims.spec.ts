import { expect } from '@playwright/test';
import { examineePaths } from '../src/staff/features/examinees/paths.ts';
import { makeTest } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { row, signInAsStaff } from './support/staff.ts';

async function openResult(page, made) {
  await signInAsStaff(
    page,
    made.customer.loginId,
    examineePaths.profile(made.customer.id, made.id, made.examinees[0].id),
  );
}

test('a fit stays on its scale, a level spans its band, and one caution is shown', async ({ page }) => {
  // With every score at 50, this mean and SD put the fit at 102.
  const weights = { weights: [1, ...Array(11).fill(0)], mean: 24, sd: 5 };
  const made = await makeTest({ parts: [{ code: 'PFS', weights }] });
  await sitTest(made, { answer: () => 3 });
  await openResult(page, made);

  const main = page.getByRole('main');
  await expect(main).toContainText('適合度（仮定の誤差範囲）80.0');
  await expect(main).toContainText('柔軟・平静の優先度（ストレス共生）レベル2〜4');
  await expect(main).not.toContainText('90%の誤差範囲、');
  await expect(page.getByText('適合度は重み付けとの近さで')).toBeVisible();
  await expect(page.getByText('ストレスへの強さを測るものではありません')).toBeHidden();
  await page.getByText('この検査で分かること').click();
  await expect(page.getByText('ストレスへの強さを測るものではありません')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/testExamList/${made.customer.id}/test/${made.id}`);
  await expect(row(page, made.examinees[0].loginId)).toContainText('80.0レベル5');
});

test('without a norm, a result describes the answers and compares nobody', async ({ page }) => {
  const made = await makeTest({ parts: [{ code: 'BMS' }] }, { licences: { BMS: 3 } });
  await sitTest(made, { answer: (index) => (index === 0 ? 1 : undefined) });
  await openResult(page, made);
  await expect(page.getByText('条件からの計算：正答4割未満')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/高め|低め/);
});
