import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { arrangeExam } from './exam/arrange.ts';
import { takeExam } from './exam/steps.ts';
import { makeCustomer, makePartner, makeTest } from './support/api.ts';
import { makeFinishedExaminee } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromRowMenu, rowMenuItem } from './support/menu.ts';
import { button, download, field, link, row, signInAsStaff, tab } from './support/staff.ts';

const confirm = (page, name: string) => button(page.getByRole('dialog'), name).click();

async function fillNewTest(page, name: string, code = 'PFS') {
  await field(page, '検査名').fill(name);
  await field(page, '受検者数').fill('４');
  await button(page, '次へ').click();
  await page.getByRole('checkbox', { name: `（${code}）` }).check();
  await button(page, '次へ').click();
}

test('a test is edited, and its copy takes the settings', async ({ page }) => {
  const made = await makeTest();
  await signInAsStaff(page, made.customer.partner.loginId, `/testLists/${made.customer.id}`);
  await link(page, '追加・更新').click();
  await field(page, '受検者数').fill('5');
  await button(page, 'アンケート').click();
  await button(page, '質問を追加する').click();
  await field(page, '質問文').fill('難しさはいかがでしたか。');
  await field(page, '選択肢').fill('易しい\n\n難しい\n');
  await button(page, '結果と動画').click();
  await page.getByLabel('動画の表示').selectOption('2');
  await field(page, '動画のURL').fill('http://video.example/1');
  await field(page, '動画のURL').blur();
  await expect(page.getByRole('alert')).toContainText('https://');
  await button(page, '結果と動画').click();
  await expect(field(page, '動画のURL')).toBeVisible();
  await expectAccessible(page);
  await field(page, '動画のURL').fill('https://video.example/1');
  await button(page, '次へ').click();
  await expect(page.getByText('更新時は検査種別を変更できません。')).toBeVisible();
  await button(page, '検査ごとの設定').click();
  await field(page, '制限時間（分）').fill('20');
  await page.getByRole('checkbox', { name: 'ストレス共生を3要素で計算する' }).check();
  await page.getByRole('checkbox', { name: /重み付け/ }).check();
  await page.locator('[name="weights.0"]').fill('1.5');
  await expectAccessible(page);
  await button(page, '次へ').click();
  await button(page, 'PDF出力の制限').click();
  await field(page, 'PDF出力の終了日').fill('2099/3/31');
  // Scrolled down, the presets lie under the fixed top bar, and axe takes them for small targets.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await button(page, '更新実行').click();
  await expect(page.getByText('データを更新しました。')).toBeVisible();

  await chooseFromRowMenu(page, '複製');
  await expect(field(page, '動画のURL')).toBeVisible();
  await expect(field(page, 'ログイン画面の案内文')).toBeHidden();
  await tab(page, 'PDF選択').click();
  await button(page, '登録実行').click();
  await expect(row(page, `${made.name}のコピー`)).toBeVisible();

  const { items } = await made.api(calls.listTests, { params: made.customer });
  expect(items).toHaveLength(2);
  expect(await made.api(calls.getTest, { params: items[0] })).toMatchObject({
    name: `${made.name}のコピー`,
    seats: 5,
    videoUrl: 'https://video.example/1',
    pdfUntil: '2099-03-31',
    questionnaire: [{ kind: 'choice', choices: ['易しい', '難しい'] }],
    parts: [
      { timeLimitMinutes: 20, stressUsesThree: true, weights: { weights: [1.5, ...Array(11).fill(0)] } },
    ],
  });
});

test('the form says what each instrument is for, and adds up their times', async ({ page }) => {
  const customer = await makeCustomer({}, await makePartner({ licences: { BMS: 4, NLP: 4 } }));
  const { items } = await customer.partner.api(calls.listInstruments, {});
  const nlp = items.find(({ code }) => code === 'NLP');
  await signInAsStaff(page, customer.partner.loginId, `/testAdd/${customer.id}`);
  await tab(page, '検査種別').click();

  const choice = page.getByRole('checkbox', { name: /（NLP）.*選考には使えません/ });
  await expect(choice).toHaveAccessibleDescription(new RegExp(`${nlp.purpose}.*約${nlp.minutes}分`));
  await choice.check();
  await page.getByRole('checkbox', { name: /（BMS）.*選考の参考に使えます/ }).check();
  await button(page, '検査ごとの設定').click();
  await page.getByRole('group', { name: 'BMSの設定' }).getByLabel('制限時間（分）').fill('3');
  await expect(page.getByText(`2検査・合計 約${nlp.minutes + 3}分`)).toBeVisible();
  await expectAccessible(page);
});

test('closing out finishes someone who did one of two parts, and returns the other licence', async ({
  page,
}) => {
  const { customer, examinee } = await arrangeExam({ parts: [{ code: 'MINI' }, { code: 'PFS' }] });
  await takeExam(page, examinee, { code: 'MINI' });
  await signInAsStaff(page, customer.loginId);
  await chooseFromRowMenu(page, '締め切る');
  await expect(page.getByRole('dialog')).toContainText('未受検の2名分と、途中までの方が始めていない検査の分');
  await confirm(page, '締め切る');
  await expect(row(page, '架空の採用検査')).toContainText('締切済み');

  await link(page, '架空の採用検査').click();
  await expect(row(page, '架空 太郎')).not.toContainText('受検中');
  const pdf = await download(page, link(row(page, '架空 太郎'), 'PDF'));
  expect(pdf.bytes.subarray(0, 5).toString()).toBe('%PDF-');
  const { items } = await customer.partner.api(calls.listCustomers, { params: customer.partner });
  expect(items).toMatchObject([{ reservedCount: 1, finishedCount: 1 }]);
});

test('a test with results is closed out, deleted by its name, and restored', async ({ page }) => {
  const made = await makeFinishedExaminee();
  await signInAsStaff(page, made.customer.loginId);
  await chooseFromRowMenu(page, '締め切る');
  await confirm(page, '締め切る');
  await expect(row(page, made.name)).toContainText('締切済み');

  await chooseFromRowMenu(page, '削除');
  await expect(button(page, '削除する')).toBeDisabled();
  await field(page, '検査名').fill(made.name);
  await button(page, '削除する').click();
  await expect(page.getByText('検査はまだ登録されていません')).toBeVisible();

  await tab(page, '削除した検査').click();
  await expect(row(page, made.name)).toBeVisible();
  await expectAccessible(page);
  await button(page, '元に戻す').click();
  await confirm(page, '元に戻す');
  await expect(page.getByText('元に戻せる検査はありません')).toBeVisible();
  await tab(page, '登録済みの検査').click();
  await expect(link(page, made.name)).toBeVisible();
});

test("a customer registers a test, with its pack's time limit, once it has an allowance", async ({
  page,
}) => {
  const customer = await makeCustomer({}, await makePartner({ licences: { BMS: 4 } }));
  await signInAsStaff(page, customer.loginId);
  await link(page, '検査登録').click();
  await expect(page.getByText('登録枠の残りがないため')).toBeVisible();
  await expect(link(page, '検査申込')).toBeHidden();

  await signInAsStaff(page, customer.partner.loginId, `/testLists/${customer.id}`);
  await button(page, '登録枠を変更する').click();
  await field(page, '登録枠').fill('4');
  await confirm(page, '変更する');
  await expect(page.getByText('検査の登録枠を変更しました。')).toBeVisible();

  await signInAsStaff(page, customer.loginId);
  await link(page, '検査登録').click();
  await fillNewTest(page, '自社で登録', 'BMS');
  await button(page, '登録実行').click();
  await expect(link(page, '自社で登録')).toBeVisible();
  await expect(await rowMenuItem(page, '複製')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  const { items } = await customer.partner.api(calls.listTests, { params: customer });
  expect(items[0].parts).toMatchObject([{ code: 'BMS', timeLimitMinutes: 25 }]);
});

test('a customer applies twice, and its partner approves one and declines the other', async ({ page }) => {
  const customer = await makeCustomer({}, await makePartner({ allowsTestRequests: true }));
  await signInAsStaff(page, customer.loginId);
  await link(page, '検査申込').click();
  for (const name of ['春の採用', '秋の採用']) {
    await link(page, '検査を申し込む').click();
    await field(page, '開始日時').fill('2020/04/01 09:00');
    await field(page, '終了日時').fill('2020/04/30 23:59');
    await fillNewTest(page, name);
    await field(page, '連絡事項').fill('来週から使います。');
    await button(page, '申込実行').click();
    await expect(row(page, name)).toContainText('承認待ち');
  }
  await expectAccessible(page);

  await signInAsStaff(page, customer.partner.loginId);
  await link(page, '検査申込').click();
  await button(row(page, '秋の採用'), '却下する').click();
  await field(page, '却下の理由').fill('時期が近づいてからお申し込みください。');
  await confirm(page, '却下する');
  await expect(row(page, '秋の採用')).toContainText('時期が近づいて');
  await expectAccessible(page);
  await button(row(page, '春の採用'), '承認する').click();
  await expect(page.getByRole('dialog')).toContainText('受検期間はすでに過ぎています');
  await confirm(page, '承認する');
  await expect(row(page, '春の採用')).toContainText('承認済み');
  await link(row(page, '春の採用'), customer.name).click();
  await expect(link(page, '春の採用')).toBeVisible();
});
