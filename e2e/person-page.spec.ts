import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import worked from '../src/domain/scoring/pfs-cases.json' with { type: 'json' };
import { tokyoDate } from '../src/domain/time/tokyo.ts';
import { examineePaths } from '../src/staff/features/examinees/paths.ts';
import { apiWith, makeTest, password, uniqueId } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, signInAsStaff } from './support/staff.ts';

/** Someone who has finished PFS and BMS, at a customer with two fields and three job profiles. */
async function makeCandidate() {
  const made = await makeTest(
    { parts: [{ code: 'PFS' }, { code: 'BMS' }] },
    { licences: { PFS: 3, BMS: 3 } },
  );
  const [examinee] = made.examinees;
  await sitTest(made, {
    name: ['青木', '蓮', 'あおき', 'れん'],
    answer: (at) => worked.cases[0].answers[at],
  });
  const { token, parts } = await apiWith()(calls.examSignIn, {
    body: { key: made.key, loginId: examinee.loginId, birthDate: '2004-04-02' },
  });
  await apiWith(token)(calls.startPart, { params: parts[1] });
  await apiWith(token)(calls.finishPart, { params: parts[1], body: {} });

  const params = made.customer;
  const fields = [
    { key: 'job', name: '応募職種', type: 'text', isShownToViewers: true },
    { key: 'route', name: '応募経路', type: 'text', isShownToViewers: false },
  ];
  await made.api(calls.setFields, { params, body: { fields } });
  const body = { examineeIds: [examinee.id], fields: { job: '技術職', route: '社員紹介' } };
  await made.api(calls.changeExaminees, { params: made, body });
  for (const [place, name] of ['架空の営業職', '架空の企画職', '架空の研究職'].entries()) {
    const weights = worked.weights.map((weight, index) => weight + Number(index === place) / 10);
    await made.api(calls.createWeights, { params, body: { name, weights } });
  }
  const { summary } = await made.api(calls.getExaminee, { params: examinee });
  return { made, examinee, summary, path: examineePaths.profile(params.id, made.id, examinee.id) };
}

test("a person's page answers within one laptop screen, and takes the verdict", async ({ page }) => {
  const { made, summary, path } = await makeCandidate();
  await page.setViewportSize({ width: 1366, height: 768 });
  await signInAsStaff(page, made.customer.loginId, path);

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('青木 蓮');
  await expect(page).not.toHaveTitle(/青木/);
  const lists = ['総合得点', '職種との適合度', '確認したい点', '面接で確かめたいこと'];
  for (const shown of [
    ...['技術職', '社員紹介', summary.portrait.join(''), summary.caution].map((text) => page.getByText(text)),
    ...lists.map((name) => page.getByRole('list', { name })),
  ]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole('list', { name: '総合得点' })).toContainText('0 / 20問');
  await expect(page.getByRole('list', { name: '職種との適合度' }).getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page);

  await button(page, '合否を変更').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption('合格');
  await page.getByRole('dialog').getByRole('button', { name: /1名/ }).click();
  await expect(page.getByText('合否：合格')).toBeVisible();
});

test("an interviewer reads today's candidate on a phone, without what is for owners", async ({ page }) => {
  const { made, examinee, summary, path } = await makeCandidate();
  const params = made.customer;
  const account = {
    loginId: uniqueId(),
    password,
    name: '架空 面接',
    email: 'a@example.com',
    duty: 'viewer',
  };
  const { id: accountId } = await made.api(calls.addCustomerAccount, { params, body: account });
  const body = { accountId, examineeIds: [examinee.id], date: tokyoDate(new Date()) };
  await made.api(calls.assignInterviews, { params, body });
  await page.setViewportSize({ width: 390, height: 844 });
  await signInAsStaff(page, account.loginId, path);

  await expect(page.getByText(summary.portrait[0])).toBeInViewport();
  await expect(page.getByText('技術職')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/社員紹介|2004\/|合否を変更|その他/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});
