import { expect } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { calls } from '../src/contract/calls.ts';
import { tokyoDate } from '../src/domain/time/tokyo.ts';
import { inProcessClient } from '../src/server/in-process-client.ts';
import { startClockedServer } from './exam/clocked-server.ts';
import { company, daysFromNow, password, uniqueId } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/menu.ts';
import { button, download, field, link, row, submitStaffSignIn, tab } from './support/staff.ts';

// A graduate season in small. Everybody here is invented.

const today = tokyoDate(new Date());
const families = ['青木', '佐野', '千葉'];

/** The applicants of each wave. A line at 2 right passes three of four male engineers, and two of four female ones. */
const applicants = [
  { given: '一', gender: '男性', job: '技術職', right: 3 },
  { given: '二', gender: '男性', job: '技術職', right: 2 },
  { given: '三', gender: '男性', job: '技術職', right: 2 },
  { given: '四', gender: '男性', job: '技術職', right: 1 },
  { given: '五', gender: '女性', job: '技術職', right: 3 },
  { given: '六', gender: '女性', job: '技術職', right: 2 },
  { given: '七', gender: '女性', job: '技術職', right: 1 },
  { given: '八', gender: '女性', job: '技術職', right: 0 },
  { given: '九', gender: '女性', job: '営業職', right: 3 },
  { given: '十', gender: '男性', job: '技術職', right: 3, isHasty: true },
];

function rosterOf(family) {
  const rows = applicants.map(
    ({ given, gender, job }) => `${family} ${given},2004/04/02,${gender},${job},架空大学`,
  );
  const buffer = Buffer.from(['氏名,生年月日,性別,応募職種,大学', ...rows].join('\r\n'));
  return { name: '応募者.csv', mimeType: 'text/csv', buffer };
}

let app: Awaited<ReturnType<typeof startClockedServer>>;
test.beforeAll(async () => {
  app = await startClockedServer({ PACKS_DIR: 'e2e/fixtures/packs' });
});
test.afterAll(() => app.stop());

async function arrange() {
  app.setClock(`${today}T09:00:00`);
  const call = await app.asAdmin();
  const partner = await call(calls.createPartner, { body: { ...company('架空'), licences: { SUMS: 30 } } });
  const owner = company('架空電機');
  const customer = await call(calls.createCustomer, { params: partner, body: owner });
  const interviewer = { loginId: uniqueId(), password, name: '架空 一郎', email: 'a@example.com' };
  await call(calls.addCustomerAccount, { params: customer, body: { ...interviewer, duty: 'viewer' } });

  const waves = [];
  for (const number of [1, 2, 3]) {
    const period = { startsAt: daysFromNow(-5 + number), endsAt: daysFromNow(2) };
    const body = { name: `第${number}期`, seats: applicants.length, ...period, parts: [{ code: 'SUMS' }] };
    waves.push(await call(calls.createTest, { params: customer, body }));
  }
  return { call, owner, interviewer, waves };
}

/** Everyone answers, and all but the hasty finish five minutes later. */
async function sitWave(call, wave) {
  app.setClock(`${today}T09:00:00`);
  const finishes = [];
  for (const { loginId, name, number } of (await call(calls.listExaminees, { params: wave })).items) {
    const { right, isHasty } = applicants[number - 1];
    const { token, parts } = await inProcessClient(app.server).call(calls.examSignIn, {
      body: { key: wave.key, loginId, birthDate: '2004-04-02' },
    });
    const examinee = inProcessClient(app.server, token).call;
    const [familyName, givenName] = name.split(' ');
    const names = { familyName, givenName, familyKana: 'かくう', givenKana: 'たろう' };
    await examinee(calls.saveExamProfile, { body: { ...names, consent: true } });
    const params = parts[0];
    const { questions } = await examinee(calls.startPart, { params });
    const key = [questions[0].text.includes('120円') ? 2 : 4, 1, 2];
    const answers = Object.fromEntries(key.map((answer, index) => [index + 1, index < right ? answer : 3]));
    await examinee(calls.saveAnswers, { params, body: { seq: 1, answers } });
    const finish = () => examinee(calls.finishPart, { params, body: {} });
    if (isHasty) await finish();
    else finishes.push(finish);
  }
  app.setClock(`${today}T09:05:00`);
  for (const finish of finishes) await finish();
}

async function signIn(page, loginId) {
  await page.goto(`${app.origin}/login`);
  await submitStaffSignIn(page, loginId);
}

test('three waves are imported, screened, checked for fairness, passed, interviewed and exported', async ({
  page,
  browser,
}) => {
  const { call, owner, interviewer, waves } = await arrange();
  const dialog = page.getByRole('dialog');
  const names = page.getByRole('rowheader').getByRole('link');
  await page.setViewportSize({ width: 1366, height: 768 });
  await signIn(page, owner.loginId);

  for (const [index, family] of families.entries()) {
    await link(page, '検査一覧').click();
    await link(page, `第${index + 1}期`).click();
    await chooseFromMenu(page, '名簿・ID', 'CSVアップロード');
    await page.getByLabel('名簿ファイル').setInputFiles(rosterOf(family));
    await button(page, '内容を確認').click();
    if (index === 0) await button(page, '選んだ列を項目に追加').click();
    await expect(row(page, `${family} 九`).last()).toContainText('営業職');
    await button(page, 'この内容で登録').click();
    await expect(page.getByText('データの登録成功しました')).toBeVisible();
    await sitWave(call, waves[index]);
  }

  await link(page, '候補者').click();
  await expect(names).toHaveCount(30);
  await expect(names.nth(9)).toBeInViewport({ ratio: 1 });
  for (const [column, choice] of [
    ['応募職種', '技術職'],
    ['確認したい点', 'なし'],
  ]) {
    await chooseFromMenu(page, '絞り込み', column);
    await dialog.getByRole('checkbox', { name: choice, exact: true }).check();
    await button(dialog, '完了').click();
  }
  await chooseFromMenu(page, '絞り込み', 'SUMS 総合');
  await field(dialog, '以上').fill('2');
  await field(dialog, '以上').press('Enter');
  await expect(names).toHaveCount(15);

  await button(page, '合格ラインを検討').click();
  await expect(page.getByRole('definition')).toHaveText([/^15名/, /^9名/]);
  await expect(row(page, '男性')).toContainText('75.0%');
  await expect(row(page, '女性')).toContainText(/50\.0%.*0\.66.*5分の4未満.*偶然の可能性あり/);
  await page.getByRole('combobox', { name: '比べる項目' }).selectOption('大学');
  await expect(row(page, '架空大学')).toContainText('62.5%');
  await button(page, 'このラインで判定する').click();
  await expect(dialog).toContainText(/通過率に差があります「女性」/);
  await button(dialog, '判定を確定').click();
  await expect(page.getByText('15名を合格にしました。')).toBeVisible();

  await row(page, '青木 一').getByRole('checkbox').check();
  await row(page, '千葉 五').getByRole('checkbox').check();
  await button(page, '面接官を割り当てる').click();
  await field(dialog, '面接日').fill(today);
  await dialog.getByRole('checkbox', { name: interviewer.name }).check();
  await button(dialog, '割り当てる').click();
  await expect(page.getByText('面接を2件登録しました。')).toBeVisible();

  const phone = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true });
  const inHand = await phone.newPage();
  await signIn(inHand, interviewer.loginId);
  await expect(inHand.getByRole('main').getByRole('listitem')).toHaveCount(2);
  await link(inHand, '千葉 五').click();
  await tab(inHand, 'メモと評価').click();
  await inHand.getByRole('group', { name: '総合評価' }).getByRole('radio', { name: /^4 / }).check();
  await button(inHand, '評価を提出する').click();
  await expect(inHand.getByText('評価を提出しました。')).toBeVisible();
  await phone.close();

  await page.reload();
  await page.getByRole('columnheader', { name: '面接の総合評価' }).getByRole('button').click();
  await expect(names.first()).toHaveText('千葉 五');
  await expectAccessible(page);
  await button(page, '出力').click();
  const file = await download(page, page.getByRole('menuitem', { name: 'Excelダウンロード' }));
  const [header, ...rows] = (await readWorkbook(file.bytes))[0].data;
  const people = rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
  const passed = families.flatMap((family) => [...'一二三五六'].map((given) => `${family} ${given}`));
  expect(people.map(({ 氏名 }) => 氏名).sort()).toEqual(passed.sort());
  expect(people[0]).toMatchObject({
    氏名: '千葉 五',
    検査: '第3期',
    応募職種: '技術職',
    大学: '架空大学',
    'SUMS 総合（素点）': 3,
    面接の総合評価: 4,
    合否: '合格',
  });
});
