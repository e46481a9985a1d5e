import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { daysFromNow, makeCustomer, makePartner, password, uniqueId } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { chooseFromMenu } from './support/menu.ts';
import { button, download, field, link, row, signInAsStaff } from './support/staff.ts';

const names = (page) => page.getByRole('rowheader').getByRole('link');
const heading = (page, name) => page.getByRole('columnheader', { name }).getByRole('button');
const choose = (within, name, label) => within.getByRole('combobox', { name }).selectOption({ label });
const weightsOn = (scale) => Array.from({ length: 12 }, (_, index) => Number(index === scale));

/** Two waves of three invented people. The first two of each are engineers, and the third answers only "neither". */
async function makeWaves({ secondScale = 0, seats = 3 } = {}) {
  const customer = await makeCustomer({}, await makePartner({ licences: { PFS: 200 } }));
  const { api } = customer.partner;
  const fields = [{ key: 'job', name: '応募職種', type: 'choice', choices: ['技術職', '営業職'] }];
  await api(calls.setFields, { params: customer, body: { fields } });

  const waves = [];
  for (const [index, family] of ['青木', '佐野'].entries()) {
    const weights = { weights: weightsOn(index * secondScale), mean: null, sd: null };
    const period = { startsAt: daysFromNow(-1), endsAt: daysFromNow(1) };
    const body = { name: `第${index + 1}期`, seats, ...period, parts: [{ code: 'PFS', weights }] };
    const created = await api(calls.createTest, { params: customer, body });
    const wave = { ...created, examinees: (await api(calls.listExaminees, { params: created })).items };
    const answers = [(item) => ((item + index) % 5) + 1, (item) => 5 - ((item + index) % 5), () => 3];
    for (const [seat, given] of ['一', '二', '三'].entries()) {
      await sitTest(wave, { seat, name: [family, given, 'かくう', 'たろう'], answer: answers[seat] });
    }
    const examineeIds = wave.examinees.slice(0, 2).map(({ id }) => id);
    await api(calls.changeExaminees, { params: wave, body: { examineeIds, fields: { job: '技術職' } } });
    waves.push(wave);
  }

  const testIds = waves.map(({ id }) => id);
  const search = async (body) =>
    (await api(calls.searchCandidates, { params: customer, body: { testIds, ...body } })).items;
  return { customer, api, waves, search, path: `/candidates/${customer.id}` };
}

test('a recruiter filters two waves, saves the view, exports it and changes everyone in it', async ({
  page,
}) => {
  const { customer, api, waves, search, path } = await makeWaves();
  const dialog = page.getByRole('dialog');
  await signInAsStaff(page, customer.loginId, path);
  await expect(names(page)).toHaveCount(6);
  await expect(row(page, '青木 三')).toContainText(/50\.0.*中立の回答が多い/);
  await expect(heading(page, 'PFS 適合度')).toContainText('誤差 ±9.0（仮定）');

  await chooseFromMenu(page, '絞り込み', '応募職種');
  await dialog.getByRole('checkbox', { name: '技術職' }).check();
  await expect(names(page)).toHaveCount(4);
  await expectAccessible(page);
  await button(dialog, '完了').click();

  const ranked = await search({ sort: 'PFS.fit', where: [{ on: 'fields.job', op: 'eq', value: '技術職' }] });
  await chooseFromMenu(page, '絞り込み', 'PFS 適合度');
  await field(dialog, '以上').fill('高め');
  await field(dialog, '以上').press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('数値で入力してください');
  await field(dialog, '以上').fill(String(ranked[2].values['PFS.fit']));
  await field(dialog, '以上').press('Enter');
  await expect(dialog).toBeHidden();
  await heading(page, 'PFS 適合度').click();
  const lowestFirst = ranked
    .slice(0, 3)
    .map(({ name }) => name)
    .reverse();
  await expect(names(page)).toHaveText(lowestFirst);

  await chooseFromMenu(page, 'ビュー', 'この表をビューとして保存');
  await field(dialog, 'ビュー名').fill('一次選考');
  await button(dialog, '保存').click();
  await expect(button(page, 'ビュー：一次選考')).toBeVisible();
  await page.goto(path);
  await chooseFromMenu(page, 'ビュー', '一次選考');
  await expect(names(page)).toHaveText(lowestFirst);

  await button(page, '出力').click();
  const file = await download(page, page.getByRole('menuitem', { name: 'CSVダウンロード' }));
  expect(file.name).toMatch(/^候補者.*\.csv$/);
  expect(String(file.bytes).match(/(青木|佐野) ./g)).toEqual(lowestFirst);

  await chooseFromMenu(page, '出力', 'PDFを作成');
  await expect(dialog).toContainText('3名');
  await page.keyboard.press('Escape');
  await row(page, lowestFirst[1]).getByRole('checkbox').check();
  await button(page.getByRole('region', { name: /選択/ }), '出力').click();
  const ticked = await download(page, page.getByRole('menuitem', { name: 'CSVダウンロード' }));
  expect(String(ticked.bytes).match(/(青木|佐野) ./g)).toEqual([lowestFirst[1]]);

  // The second wave's change is lost on its way, once.
  await page.route(`**/tests/${waves[1].id}/examinees`, (route) => route.abort(), { times: 1 });
  await button(page, '該当する3名をすべて選択').click();
  await chooseFromMenu(page, 'メモ・項目', '項目を変更');
  await choose(dialog, /^応募職種/, '営業職');
  await button(dialog, '3名を変更').click();
  await expect(dialog.getByRole('alert')).toContainText(/「第1期」の\d名：変更しました。/);
  await expect(dialog.getByRole('alert')).toContainText(/「第2期」の\d名：変更できたかを確認できません。/);
  await button(dialog, '残りの方を変更').click();
  await expect(page.getByText('3名のデータを更新しました。')).toBeVisible();
  expect(await search({ where: [{ on: 'fields.job', op: 'eq', value: '営業職' }] })).toHaveLength(3);

  await button(page, '応募職種の条件を外す').click();
  await chooseFromMenu(page, 'ビュー：一次選考（変更あり）', '上書き保存');
  await button(dialog, '上書き保存').click();
  await chooseFromMenu(page, 'ビュー：一次選考', '名前を変更');
  await field(dialog, 'ビュー名').fill('上位');
  await button(dialog, '保存').click();
  await expect(button(page, 'ビュー：上位')).toBeVisible();
  const { items } = await api(calls.listViews, { params: customer });
  expect(items).toMatchObject([{ name: '上位', where: [{ on: 'PFS.fit' }], order: 'asc' }]);
  await chooseFromMenu(page, 'ビュー：上位', 'ビューを削除');
  await button(dialog, '削除').click();
  await expect(button(page, 'ビュー')).toBeVisible();
});

test('a cut-off is previewed, previewed again when the people change, recorded and undone', async ({
  page,
}) => {
  const { customer, api, waves, search, path } = await makeWaves();
  const dialog = page.getByRole('dialog');
  const passed = () => search({ where: [{ on: 'verdict', op: 'eq', value: 1 }] });
  await signInAsStaff(page, customer.loginId, `${path}?where=[["PFS.fit","gte",20]]`);
  await button(page, '合格ラインを検討').click();
  await expect(field(page, 'この点以上')).toHaveValue('20');
  await expect(page.getByRole('definition').first()).toHaveText(/^6名/);

  // Opposite answers lie on either side of 50, and the two neutral people on it.
  const atLine = { on: 'PFS.fit', op: 'gte', value: 50 };
  const flagged = await search({ where: [atLine, { on: 'flags', op: 'eq', value: 'flagged' }] });
  await page.getByRole('slider').fill('50');
  await expect(page.getByRole('definition')).toHaveText([/^4名/, /^2名/]);
  await page.getByRole('button', { name: /^ライン以上で回答に確認したい点あり/ }).click();
  await expect(names(page)).toHaveCount(flagged.length);
  await expect(link(page, '佐野 三')).toBeVisible();
  // The list has scrolled the page, and axe takes a button that is half under the top bar for a small one.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await button(page, 'このラインで判定する').click();
  await expect(dialog.getByRole('radio', { name: 'ライン以上の4名を合格にする' })).toBeChecked();
  await field(dialog, '判断の理由').fill('一次面接へ');
  await expectAccessible(page);
  const failed = { examineeIds: [waves[0].examinees[2].id], verdict: 2 };
  await api(calls.changeExaminees, { params: waves[0], body: failed });
  await button(dialog, '判定を確定').click();
  await expect(dialog.getByRole('alert')).toContainText('何も変更していません');
  await expect(dialog.getByRole('radio', { name: 'ライン以上の3名を合格にする' })).toBeChecked();
  expect(await passed()).toEqual([]);
  await button(dialog, '判定を確定').click();
  await expect(page.getByText('3名を合格にしました。')).toBeVisible();
  await expect(button(page, 'PFS 適合度：50以上')).toBeVisible();
  expect(await passed()).toHaveLength(3);

  await link(page, '選考の記録').click();
  await expect(page.getByRole('article')).toContainText(
    /^合格 3名有効.*架空 花子.*PFS 適合度：50以上.*一次面接へ/s,
  );
  await expectAccessible(page);
  await button(page, '取り消す').click();
  await button(dialog, '判定を取り消す').click();
  await expect(page.getByRole('article')).toContainText('取り消し済み');
  expect(await passed()).toEqual([]);
});

test('neither unlike scores nor a lost condition pass silently', async ({ page }) => {
  const { customer, path } = await makeWaves({ secondScale: 1 });
  await signInAsStaff(page, customer.loginId, path);
  await expect(heading(page, 'PFS 適合度')).toContainText('基準が混在');
  await heading(page, 'PFS 適合度').click();
  await expect(page.getByText('このままでは、絞り込み、並べ替え、合格ラインに使えません。')).toBeVisible();
  await expect(names(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, '違いを承知でまとめる').click();
  await expect(names(page)).toHaveCount(6);
  await button(page, 'まとめるのをやめる').click();
  await button(page.getByRole('listitem').filter({ hasText: '第2期' }), 'この基準の検査に絞る').click();
  await expect(names(page)).toHaveText([/^佐野/, /^佐野/, /^佐野/]);

  for (const where of [
    '[["fields.gone","eq","x"]]',
    '[["fields.job","eq","消えた職"]]',
    '[["PFS.scales.challenge","gte",13,"raw"]]',
    '[["fields.job","in",["技',
  ]) {
    await page.goto(`${path}?where=${where}`);
    await expect(page.getByText('使えない条件があります')).toBeVisible();
    await expect(names(page)).toHaveCount(0);
    await button(page, '使えない条件を外す').click();
    await expect(names(page)).toHaveCount(6);
  }
});

test('a viewer on a phone sets each person against every job, and can change nothing', async ({ page }) => {
  const { customer, api, waves, search } = await makeWaves();
  const jobs = [];
  // The two jobs weigh one person's first and last priority, so that their fits differ beyond error.
  const [first] = await search({ search: '青木 一' });
  const scores = (await api(calls.getExaminee, { params: first })).results[0].profile.scales.map(
    ({ score }) => score,
  );
  const scales = { 開発: scores.indexOf(Math.max(...scores)), 営業: scores.indexOf(Math.min(...scores)) };
  for (const [name, scale] of Object.entries(scales)) {
    const { id } = await api(calls.createWeights, {
      params: customer,
      body: { name, weights: weightsOn(scale) },
    });
    jobs.push(`jobs.${id}`);
  }
  const body = { loginId: uniqueId(), password, name: '架空 面接', email: 'a@example.com', duty: 'viewer' };
  const { id } = await api(calls.addCustomerAccount, { params: customer, body });
  await api(calls.assignTest, { params: { id, testId: waves[0].id } });

  await page.setViewportSize({ width: 390, height: 844 });
  await signInAsStaff(page, body.loginId, `/testExamList/${customer.id}/test/${waves[0].id}`);
  await button(page, '結果').click();
  await button(page, '職種別').click();
  await expect(heading(page, 'PFS 適合度')).toBeHidden();
  const [{ values }] = await search({ search: '青木 一', columns: jobs });
  const best = row(page, '青木 一').getByRole('cell', { name: /最も高い/ });
  await expect(best).toHaveText(Math.max(...jobs.map((key) => Number(values[key]))).toFixed(1));
  await expect(row(page, '青木 三').getByRole('cell', { name: /最も高い/ })).toHaveCount(0);

  await button(page, '列を選ぶ').click();
  await page.getByRole('checkbox', { name: 'PFS 挑戦' }).check();
  await expectAccessible(page);
  await button(page, '完了').click();
  await page.reload();
  await expect(heading(page, 'PFS 挑戦')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/応募職種|選択|ビュー|出力|合格ライン/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test('next and previous follow the table across pages, though people leave it on the way', async ({
  page,
}) => {
  const { customer, api, waves } = await makeWaves({ seats: 53 });
  const [wave] = waves;
  const { items } = await api(calls.listExaminees, { params: wave, query: { pageSize: 53 } });
  const expectSeat = (number) => expect(page).toHaveURL(new RegExp(`/exam/${items[number - 1].id}$`));
  const list = `/testExamList/${customer.id}/test/${wave.id}`;
  await signInAsStaff(page, customer.loginId, `${list}?verdict=0`);
  await link(page, items[49].loginId).click();
  await expect(page.getByText('50 / 53')).toBeVisible();

  const body = { examineeIds: items.slice(48, 50).map(({ id }) => id), verdict: 2 };
  await api(calls.changeExaminees, { params: wave, body });
  await button(page, '次の方').click();
  await expectSeat(51);
  await page.reload();
  await button(page, '前の方').click();
  await expectSeat(50);
  await link(page, '一覧に戻る').click();
  await expect(page).toHaveURL(/\?verdict=0$/);

  await page.goto(`${list}?page=2`);
  await link(page, items[50].loginId).click();
  await button(page, '前の方').click();
  await expectSeat(50);

  await page.goto(`/candidates/${customer.id}?sort=test&order=asc&where=[["status","eq","finished"]]`);
  await link(page, '青木 三').click();
  await expect(link(page, '候補者')).toHaveAttribute('aria-current', 'true');
  await button(page, '次の方').click();
  await expect(page).toHaveURL(new RegExp(`/test/${waves[1].id}/exam/${waves[1].examinees[0].id}$`));
});
