import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { inventedPerson } from './exam/arrange.ts';
import {
  answer,
  expectSaved,
  heading,
  keptOnDevice,
  openPart,
  reachQuestions,
  submitSignIn,
  ticked,
} from './exam/steps.ts';
import { apiWith, makeTest } from './support/api.ts';
import { sitTest } from './support/finished-examinee.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, field, link, row, signInAsStaff, tab } from './support/staff.ts';

test("a recruiter gives extra time, resets and reopens, and the examinee's open page follows", async ({
  page,
  browser,
}) => {
  const made = await makeTest({ parts: [{ code: 'PFS', timeLimitMinutes: 10 }] });
  const device = await browser.newContext();
  const phone = await device.newPage();
  await reachQuestions(phone, inventedPerson(made.url, made.examinees[0].loginId));
  await answer(phone, 1, 2);
  await expectSaved(phone);

  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  await link(page, '架空 太郎').click();
  await tab(page, '受検サポート').click();
  await expect(row(page, 'PFS 1回目')).toContainText('2 / 36問');

  const dialog = page.getByRole('dialog');
  async function confirm(label, reason) {
    await field(dialog, '理由').fill(reason);
    await button(dialog, label).click();
    await expect(dialog).toBeHidden();
  }

  await button(page, '時間を延長').click();
  await field(dialog, '延長時間（分）').fill('３０');
  await confirm('設定する', '配慮の申し出');
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(phone.getByRole('timer', { name: '残り時間' })).toHaveText(/^3\d:\d\d$/);

  // Answers that wait on the device belong to the attempt that is reset.
  await device.setOffline(true);
  await answer(phone, 3, 4);
  await button(page, 'リセット').click();
  await confirm('リセット', '端末の故障');
  await device.setOffline(false);
  await expect(phone.getByText('この検査はやり直しになりました。')).toBeVisible();
  await openPart(phone, 'PFS');
  await expect(ticked(phone)).toHaveCount(0);
  expect(await keptOnDevice(phone)).not.toContain('draft');

  // Those that came too late for a sitting reach it once it is reopened.
  await device.setOffline(true);
  await answer(phone, 1, 3);
  await made.api(calls.closeOutTest, { params: made });
  await made.api(calls.reopenTest, { params: made });
  await device.setOffline(false);
  await expect(heading(phone, /時間/)).toBeVisible();
  await page.reload();
  await button(page, '時間を延長').click();
  await expect(dialog).toContainText(/時間切れの PFS は、時間を延長しても再開しません。.*「期限を設定」/);
  await button(dialog, 'キャンセル').click();
  await button(page, '期限を設定').click();
  await expect(dialog).toContainText('時間切れの PFS を再開します。');
  await expectAccessible(page);
  await confirm('設定する', '誤って締め切った');
  await button(phone, /メニュー/).click();
  await expect(button(phone, /PFS/)).toContainText('36問・約10分');
  await openPart(phone, 'PFS');
  await expect(ticked(phone)).toHaveCount(3);
  await expectSaved(phone);

  await button(page, 'ロックを解除').click();
  await dialog.getByRole('combobox').selectOption({ label: '訂正する' });
  await field(dialog, '正しい生年月日').fill('2004/4/20');
  await confirm('解除する', '入力の誤り');
  await expect(page.getByText('2004/04/20')).toBeVisible();
  await expect(row(page, 'PFS 1回目')).toContainText(/リセット前.*2 \/ 36問/);
  await expect(row(page, 'PFS 2回目')).toContainText('3 / 36問');
  await expect(page.getByRole('list', { name: '経過' })).toContainText(
    /受検の開始.*時間の延長 30分.*理由：配慮の申し出.*受検のリセット.*受検の時間切れ.*個別の期限の設定.*受検の再開.*生年月日を訂正/,
  );
  await expectAccessible(page);
  await device.close();
});

test('nobody is led to think that a scored time-out can be reopened', async ({ page, browser }) => {
  const made = await makeTest({ parts: [{ code: 'SUMS', timeLimitMinutes: 10 }] }, { licences: { SUMS: 3 } });
  const device = await browser.newContext();
  const phone = await device.newPage();
  await reachQuestions(phone, inventedPerson(made.url, made.examinees[0].loginId), 'SUMS');
  await device.setOffline(true);
  await answer(phone, 1, 2, () => 1);
  await made.api(calls.closeOutTest, { params: made });
  await made.api(calls.reopenTest, { params: made });
  await device.setOffline(false);
  await expect(heading(phone, /時間/)).toBeVisible();

  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  await link(page, '架空 太郎').click();
  await expect(page.getByRole('main')).toContainText('確認したい点時間切れ');
  await tab(page, '受検サポート').click();
  const dialog = page.getByRole('dialog');
  for (const action of ['期限を設定', '時間を延長']) {
    await button(page, action).click();
    await expect(dialog).toContainText(
      /時間切れの SUMS は採点済みのため、再開できません。.*「再受検を許可」/,
    );
    if (action === '時間を延長') await field(dialog, '延長時間（分）').fill('30');
    await field(dialog, '理由').fill('通信の不具合');
    await button(dialog, '設定する').click();
    await expect(dialog).toBeHidden();
  }

  await button(phone, /メニュー/).click();
  const notice = phone.getByText('2問の回答は、時間内に保存を確認できませんでした。');
  await expect(notice).toContainText('後から送ることもできません。');
  await expect(notice).not.toContainText('送信します');
  await expect(button(phone, /SUMS.*時間切れ/)).not.toContainText('制限時間');
  await button(phone, 'ログアウト').click();
  await expect(heading(phone, 'ログイン')).toBeVisible();
  expect(await keptOnDevice(phone)).not.toContain('draft');
  await device.close();
});

test('guesses across student numbers pause them, and the owner resumes the test from the home page', async ({
  page,
  browser,
}) => {
  const made = await makeTest();
  const file = new File(['番号,ID,氏名,生年月日\n1,S2400001,架空 太郎,2004/04/02\n'], 'roster.csv');
  await made.api(calls.importRoster, { params: made, file });
  for (let index = 0; index < 50; index++) {
    const body = { key: made.key, loginId: `S25${index}`, birthDate: '2004-01-01' };
    await expect(apiWith()(calls.examSignIn, { body })).rejects.toThrow('exam_sign_in_failed');
  }

  const phone = await (await browser.newContext({ viewport: { width: 375, height: 800 } })).newPage();
  await phone.goto(made.url);
  await submitSignIn(phone, inventedPerson(made.url, 'S2400001'));
  await expect(phone.getByRole('alert')).toContainText('ご本人専用のURL');

  await signInAsStaff(page, made.customer.loginId, '/home');
  const topic = page.getByRole('region', { name: 'IDでのログインの一時停止' });
  await topic.getByRole('button', { name: made.name }).click();
  await expect(link(page, '個別リンクのQRコードを印刷する')).toBeVisible();
  await expectAccessible(page);
  await button(page, '再開する').click();
  await expect(topic).toBeHidden();

  await button(phone, 'ログイン').click();
  await expect(heading(phone, /個人情報の入力/)).toBeVisible();
  await phone.context().close();
});

test('a retake is taken back, and the result shows again', async ({ page }) => {
  const made = await makeTest();
  await sitTest(made);
  await signInAsStaff(
    page,
    made.customer.partner.loginId,
    `/testExamList/${made.customer.id}/test/${made.id}`,
  );
  await page.getByRole('row').nth(1).getByRole('link').first().click();
  await tab(page, '受検サポート').click();

  const dialog = page.getByRole('dialog');
  for (const action of ['再受検を許可', '再受検を取り消す']) {
    await button(page, action).click();
    await field(dialog, '理由').fill('対象者の取り違え');
    await button(dialog, action).click();
    await expect(dialog).toBeHidden();
  }
  await expect(page.getByRole('list', { name: '経過' })).toContainText('再受検の取り消し');
  await tab(page, '結果').click();
  await expect(page.getByRole('img', { name: /挑戦/ }).first()).toBeVisible();
});

test('a verdict or extra time for someone who was replaced meanwhile is refused', async ({
  page,
  context,
}) => {
  const made = await makeTest();
  const params = await made.api(calls.addExaminee, { params: made, body: { name: '辞退 太郎' } });
  await signInAsStaff(page, made.customer.loginId, `/testExamList/${made.customer.id}/test/${made.id}`);
  await page.getByRole('checkbox', { name: /辞退 太郎/ }).check();
  const own = await context.newPage();
  await own.goto(await link(page, '辞退 太郎').getAttribute('href'));
  await tab(own, '受検サポート').click();
  await button(own, '時間を延長').click();

  const details = await made.api(calls.getExamineeDetails, { params });
  const body = { ...details, name: '新人 花子', kana: '', memo1: '', memo2: '', renameReason: 'otherPerson' };
  await made.api(calls.updateExaminee, { params, body });

  await field(own.getByRole('dialog'), '延長時間（分）').fill('30');
  await field(own.getByRole('dialog'), '理由').fill('配慮の申し出');
  await button(own.getByRole('dialog'), '設定する').click();
  await button(page, '合否を変更').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption('不合格');
  await page.getByRole('dialog').getByRole('button', { name: /1名/ }).click();
  for (const each of [own, page])
    await expect(each.getByRole('dialog')).toContainText('別の方へ置き換えられた');
  expect(await made.api(calls.getExaminee, { params })).toMatchObject({ name: '新人 花子', verdict: 0 });
});
