import { expect, type Page } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { tokyoDate } from '../src/domain/time/tokyo.ts';
import { loseNextReply } from './lost-reply.ts';
import { apiAs, makeTest, password, uniqueId } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu } from './support/menu.ts';
import { button, field, link, row, signInAsStaff, submitStaffSignIn, tab } from './support/staff.ts';

const today = tokyoDate(new Date());

/** A test that two people have finished, and two viewers with nothing assigned. */
async function makeSeason() {
  const made = await makeTest();
  await sitTest(made, { name: ['青木', '蓮', 'あおき', 'れん'] });
  await sitTest(made, { seat: 1, name: ['井上', '結衣', 'いのうえ', 'ゆい'] });
  const interviewers = [];
  for (const name of ['架空 一郎', '架空 二葉']) {
    const body = { loginId: uniqueId(), password, name, email: 'a@example.com', duty: 'viewer' };
    interviewers.push({
      ...body,
      ...(await made.api(calls.addCustomerAccount, { params: made.customer, body })),
    });
  }
  return { made, interviewers };
}

const level = (page: Page, scale: string, value: number) =>
  page.getByRole('group', { name: scale }).getByRole('radio', { name: new RegExp(`^${value} `) });

test('an owner assigns from a table, rewords a scale, and moves and removes an interview', async ({
  page,
}) => {
  const { made } = await makeSeason();
  const choose = (rows: string) =>
    page.getByLabel('予定表').setInputFiles({
      name: '面接.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(`面接官,受検者,面接日\n${rows}`),
    });
  await signInAsStaff(page, made.customer.loginId);
  await link(page, '面接').click();
  await link(page, '予定表から割り当てる').click();
  await choose(`架空 一郎,青木 連,${today}`);
  await expect(row(page, '「青木 連」という受検者はいません')).toContainText('2受検者');
  await choose(`架空 一郎,青木 蓮,${today}\n架空 一郎,井上 結衣,${today}`);
  await expect(page.getByText('面接を2件追加します。')).toBeVisible();
  await expectAccessible(page);
  await button(page, '登録する').click();
  await expect(row(page, '青木 蓮')).toContainText('未評価');
  await expectAccessible(page);

  await chooseFromRowMenu(row(page, '青木 蓮'), '変更');
  await page.getByRole('combobox', { name: '面接官' }).selectOption({ index: 3 });
  await button(page, '変更する').click();
  await expect(row(page, '青木 蓮')).toContainText('架空 二葉');
  await row(page, '井上 結衣').getByRole('checkbox').check();
  await button(page, '割り当てを解除').click();
  await button(page, '解除する').click();
  await expect(row(page, '井上 結衣')).toHaveCount(0);

  await link(page, '評価項目').click();
  await field(page.getByRole('group', { name: '項目1' }), '5 の行動').fill('図を描いて説明する');
  await expectAccessible(page);
  await button(page, '保存する').click();
  await expect(page.getByText('評価項目を保存しました。')).toBeVisible();
  const { scales } = await made.api(calls.getRatingScales, { params: made.customer });
  expect(scales[0].levels[4]).toBe('図を描いて説明する');
});

test('an owner adds twelve interviewers at once, and shares people out among them', async ({ page }) => {
  const { made } = await makeSeason();
  const lines = Array.from({ length: 12 }, (_, index) => `架空 ${index + 1}号\t${uniqueId()}@example.com`);
  await signInAsStaff(page, made.customer.loginId);
  await link(page, '面接').click();
  await link(page, '面接官を追加').click();
  await field(page, '氏名とメールアドレス').fill([...lines, '架空 宛先なし'].join('\n'));
  await expect(row(page, 'メールアドレスがありません')).toContainText('13');
  await field(page, '氏名とメールアドレス').fill(lines.join('\n'));
  await button(page, '12名を追加する').click();
  await expect(page.getByText('面接官を12名追加しました。')).toBeVisible();
  await expectAccessible(page);

  page.on('dialog', (leaving) => leaving.accept());
  await page.goto(`/testExamList/${made.customer.id}/test/${made.id}`);
  for (const name of ['青木 蓮', '井上 結衣']) await row(page, name).getByRole('checkbox').check();
  await button(page, '面接官を割り当てる').click();
  await button(page, '閲覧者をすべて選択').click();
  await field(page, '面接日').fill(today);
  await page
    .getByRole('combobox', { name: '担当の分け方' })
    .selectOption({ label: '面接官2名1組に振り分ける' });
  await expectAccessible(page);
  await button(page, '振り分ける').click();
  await expect(page.getByText('面接を4件登録しました。')).toBeVisible();
  const { interviewers } = await made.api(calls.getInterviewDays, { params: made.customer });
  expect(interviewers.map(({ total }) => total)).toEqual([1, 1, 1, 1]);
});

test('an interviewer rates on a phone, and loses nothing to a reload, a lost reply or a second device', async ({
  page,
}) => {
  const {
    made,
    interviewers: [own, colleague],
  } = await makeSeason();
  const body = {
    accountId: own.id,
    otherAccountIds: [colleague.id],
    examineeIds: [made.examinees[0].id],
    date: today,
  };
  await made.api(calls.assignInterviews, { params: made.customer, body });
  const colleagueApi = await apiAs(colleague.loginId);
  const [theirs] = (await colleagueApi(calls.listOwnInterviews)).items;
  await colleagueApi(calls.submitRating, {
    params: theirs,
    body: { overall: 2, note: '同僚の所見', version: 0 },
  });
  const laptop = await apiAs(own.loginId);
  const [params] = (await laptop(calls.listOwnInterviews)).items;

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/login');
  await submitStaffSignIn(page, own.loginId);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('本日の面接');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/青木 蓮/]);
  await expectAccessible(page);
  await link(page, '青木 蓮').click();
  await expect(page.getByRole('heading', { name: '人物像' })).toBeVisible();
  await tab(page, '質問').click();
  await expect(page.getByRole('heading', { name: '優先している要素を確かめる' })).toBeVisible();
  await expectAccessible(page);

  const note = field(page, '面接メモ');
  await tab(page, 'メモと評価').click();
  await page.route('**/draft', (route) => route.abort());
  await note.fill('圏外で書いた');
  await level(page, '伝える力', 4).check();
  await expect(page.getByText('入力はこの端末に残っています。')).toBeVisible();
  await page.reload();
  await expect(note).toHaveValue('圏外で書いた');
  await expect(level(page, '伝える力', 4)).toBeChecked();

  await page.unroute('**/draft');
  await loseNextReply(page);
  await expect
    .poll(async () => (await laptop(calls.getInterview, { params })).form.note, { timeout: 15_000 })
    .toBe('圏外で書いた');
  await note.fill('書き直した');
  await expect(page.getByText('保存済み')).toBeVisible();
  await expect(note).toHaveValue('書き直した');

  const { form } = await laptop(calls.getInterview, { params });
  await laptop(calls.saveRatingDraft, { params, body: { ...form, note: '書き直した。パソコンで追記' } });
  await note.fill('書き直した。電話で追記');
  await expect(note).toHaveValue('書き直した。パソコンで追記\n。電話で追記');
  await expect(page.getByRole('main')).not.toContainText('同僚の所見');

  await level(page, '総合評価', 5).check();
  await button(page, '評価を提出する').click();
  await expect(page.getByText('同僚の所見')).toBeVisible();
  await expect(page.getByText('総合評価の平均 3.5（2件）')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await link(page, '面接の一覧に戻る').click();
  await expect(page.getByText('評価済み・総合 5')).toBeVisible();
});
