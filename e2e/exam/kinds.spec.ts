import { expect } from '@playwright/test';
import { examineePaths } from '../../src/staff/features/examinees/paths.ts';
import { makeTest } from '../support/api.ts';
import { expectAccessible, test } from '../support/fixtures.ts';
import { signInAsStaff } from '../support/staff.ts';
import { answer, button, finishPart, heading, openPart, radio, reachQuestions, turnPage } from './steps.ts';

test.use({ viewport: { width: 320, height: 640 } });

const names = { familyName: '架空', givenName: '太郎', familyKana: 'かくう', givenKana: 'たろう' };

async function expectToFit(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await expectAccessible(page);
}

test('a likert and a keyed part, from a narrow phone to the profile', async ({ page }) => {
  test.slow();
  const made = await makeTest(
    { parts: [{ code: 'HABITS' }, { code: 'SUMS' }] },
    { licences: { HABITS: 3, SUMS: 3 } },
  );
  const [seat] = made.examinees;
  await reachQuestions(
    page,
    { url: made.url, loginId: seat.loginId, birthDate: '2004/04/02', ...names },
    'HABITS',
  );
  await expect(button(page, '完了')).toBeDisabled();
  await answer(page, 1, 4, (question) => [5, 2, 2, 5][question - 1]);
  await expectToFit(page);
  await finishPart(page);

  await button(page, 'メニューに戻る').click();
  await openPart(page, 'SUMS');
  await expect(page.getByRole('rowheader', { name: '北店' })).toBeVisible();
  await page.getByRole('radio', { name: '北店' }).check();
  await expectToFit(page);
  await turnPage(page);
  await radio(page, 3, 2).check();
  await button(page, '完了').click();
  await expect(page.getByRole('dialog')).toContainText('問1が未回答です。');
  await expectToFit(page);
  await button(page, 'このまま完了する').click();
  await expect(heading(page, '検査終了')).toBeVisible();

  await signInAsStaff(
    page,
    made.customer.partner.loginId,
    examineePaths.profile(made.customer.id, made.id, seat.id),
  );
  const scale = (name) =>
    page.getByRole('list', { name: '要素別の得点' }).getByRole('listitem').filter({ hasText: name });
  await expect(scale('段取り')).toContainText('4.51〜5');
  await expect(scale('計算')).toContainText('2.00〜3');
  await expect(page.getByText('手順を決めてから動く傾向があります。')).toBeVisible();
  await expectAccessible(page);
});
