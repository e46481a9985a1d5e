import { expect } from '@playwright/test';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, field, link, row, signInAsStaff } from './support/staff.ts';

test('an admin finds an examinee, and then who has seen them', async ({ page }) => {
  const { customer, examinee } = await makeFinishedExaminee();
  await signInAsStaff(page, 'admin');
  await link(page, '受検者検索').click();
  await field(page, '顧客名').fill(customer.loginId);
  await field(page, '氏名・ふりがな').fill('神谷');
  await page.keyboard.press('Enter');
  await expect(page.getByText('全1件中')).toBeVisible();
  await expect(page).toHaveURL(/name=/);
  await expect(row(page, examinee.loginId)).toContainText(customer.partner.name);
  await expect(field(page, '氏名・ふりがな')).toBeFocused();

  await row(page, examinee.loginId).getByRole('link', { name: '葵' }).click();
  await expect(page.getByText('受検時の年齢')).toBeVisible();
  await button(page, 'その他').click();
  await page.getByRole('menuitem', { name: '閲覧履歴' }).click();
  await expect(page.getByText(`（${examinee.loginId}）の記録`)).toBeVisible();
  await expect(row(page, '受検結果の閲覧')).toContainText('admin');
  await expect(row(page, '受検者一覧の閲覧')).toContainText(customer.partner.loginId);
  await expectAccessible(page);
});

test('a customer searches its own examinees, and the form follows the address', async ({ page }) => {
  const { customer, examinee } = await makeFinishedExaminee();
  await signInAsStaff(page, customer.loginId);
  await link(page, '受検者検索').click();
  await expect(page.getByText('全3件中')).toBeVisible();
  await expect(link(page, '閲覧履歴')).toHaveCount(0);

  await field(page, '年').fill('27');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('西暦4桁');
  await field(page, '年').fill('２００１');
  await page.keyboard.press('Enter');
  await expect(page.getByText('該当する受検者はいません')).toBeVisible();

  await button(page, '条件をリセット').click();
  await expect(row(page, examinee.loginId)).toBeVisible();
  await page.goBack();
  await expect(field(page, '年')).toHaveValue('2001');
});

test('a filter applies as it is typed, but not in mid-conversion, and takes one step of history', async ({
  page,
}) => {
  const { customer } = await makeFinishedExaminee();
  await signInAsStaff(page, customer.loginId, '/searchExam');
  await expect(page.getByText('全3件中')).toBeVisible();
  await page.clock.install();
  const searched: (string | null)[] = [];
  page.on('request', (request) => searched.push(new URL(request.url()).searchParams.get('name')));

  const name = field(page, '氏名・ふりがな');
  const ime = await page.context().newCDPSession(page);
  await name.focus();
  await ime.send('Input.imeSetComposition', { text: 'かみや', selectionStart: 3, selectionEnd: 3 });
  await page.clock.runFor(2000);
  await ime.send('Input.insertText', { text: '神谷' });
  await expect(page.getByText('全1件中')).toBeVisible();
  await page.keyboard.insertText('山');
  await expect(page.getByText('該当する受検者はいません')).toBeVisible();
  await expect(name).toBeFocused();
  expect(searched.filter(Boolean)).toEqual(['神谷', '神谷山']);

  await page.goBack();
  await expect(name).toHaveValue('');
  await expect(page.getByText('全3件中')).toBeVisible();
});
