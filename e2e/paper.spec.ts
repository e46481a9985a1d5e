import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { pressTwice } from './lost-reply.ts';
import { makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, row, signInAsStaff } from './support/staff.ts';

test('over 300 paper sittings come in with names, genders and consent, in spite of a lost reply', async ({
  page,
}) => {
  test.slow();
  const made = await makeTest({ seats: 301, parts: [{ code: 'SUMS' }] }, { licences: { SUMS: 301 } });
  const { items: seats } = await made.api(calls.listExaminees, { params: made, query: { pageSize: 301 } });
  async function check(heading: string) {
    const rows = seats.map(({ loginId: id }, index) => `${id},架空 ${index + 1}郎,男性,あり,文学部,2,4,1,2`);
    const text = [`受検者ID,氏名,性別,研究利用への同意,学部,${heading},s1,s2,s3`, ...rows].join('\n');
    await page
      .getByLabel('回答の表')
      .setInputFiles({ name: '回答.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await button(page, '内容を確認').click();
  }
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}/paper`);

  await check('用紙');
  await expect(row(page, '「類題」の列がありません')).toBeVisible();
  await check('類題');
  await expect(row(page, '架空 1郎')).toContainText('男性あり');
  await expect(page.getByText('取り込まない列：学部')).toBeVisible();
  await expectAccessible(page);

  await pressTwice(page, 'この内容で取り込む');
  await expect(page.getByText('301名の回答を取り込みました。')).toBeVisible();
  await expect(row(page, '架空 1郎').getByText('紙', { exact: true })).toBeVisible();
  const { items } = await made.api(calls.getStock, { params: made.customer.partner });
  expect(items.find(({ code }) => code === 'SUMS').finishedCount).toBe(301);
});
