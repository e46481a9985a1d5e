import { expect } from '@playwright/test';
import { giveProfile, openPart } from './exam/steps.ts';
import { makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu } from './support/menu.ts';
import { signInAsStaff } from './support/staff.ts';

test("a customer's preview of a keyed part shows five examples", async ({ page, context }) => {
  const made = await makeTest({ parts: [{ code: 'BMS' }] }, { licences: { BMS: 3 } });
  await signInAsStaff(page, made.customer.loginId);
  const [preview] = await Promise.all([context.waitForEvent('page'), chooseFromRowMenu(page, 'プレビュー')]);
  await giveProfile(preview, {
    familyName: '架空',
    givenName: '太郎',
    familyKana: 'かくう',
    givenKana: 'たろう',
  });
  await openPart(preview, 'BMS');

  await expect(preview.getByText('3時間は何分ですか。')).toBeVisible();
  await expect(preview.getByRole('group', { name: /^問\d/ })).toHaveCount(5);
  await expect(preview.getByRole('button', { name: '次のページ' })).toHaveCount(0);
  await expectAccessible(preview);
});
