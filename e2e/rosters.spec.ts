import { expect } from '@playwright/test';
import { calls } from '../src/contract/calls.ts';
import { submitSignIn } from './exam/steps.ts';
import { makeTest } from './support/api.ts';
import { expectAccessible, test } from './support/fixtures.ts';
import { button, download, field, link, row, signInAsStaff } from './support/staff.ts';

const header = '番号,受検者ID,氏名,生年月日,メールアドレス,大学';
const first = [header, '1,K1,佐野 翼,2004/4/2,sano@example.com,架空大学', '2,K2,森川 葵,,,架空大学'];

async function open(page) {
  const made = await makeTest({ seats: 4 });
  await signInAsStaff(
    page,
    made.customer.loginId,
    `/testExamList/${made.customer.id}/test/${made.id}/csvupload`,
  );
  return made;
}

async function check(page, lines) {
  const file = {
    name: '応募者（第２回）.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(lines.join('\r\n')),
  };
  await page.getByLabel('名簿ファイル').setInputFiles(file);
  await button(page, '内容を確認').click();
}

async function namesIn(made) {
  return (await made.api(calls.listExaminees, { params: made })).items.map(({ name }) => name);
}

test('a customer mends a roster, previews it and imports it', async ({ page }) => {
  const made = await open(page);
  expect((await download(page, link(page, 'ひな形（Excel）'))).name).toBe('名簿のひな形.xlsx');

  await check(page, [...first, '3,K3,三浦 能,2004/2/31,,']);
  await expect(page.getByText('データの登録失敗しました')).toBeVisible();
  await expect(row(page, '「2004/2/31」')).toContainText(/^4生年月日/);
  await expectAccessible(page);

  await check(page, first);
  await expect(row(page, '佐野 翼').last()).toContainText('2004/04/02');
  await expect(page.getByLabel('F列「大学」の読み方')).toHaveValue('none');
  await expectAccessible(page);
  await button(page, 'この内容で登録').click();
  await expect(page.getByText('データの登録成功しました')).toBeVisible();

  expect(await namesIn(made)).toEqual(['佐野 翼', '森川 葵', null, null]);
  const kept = await download(page, link(page, '応募者（第２回）.csv'));
  expect([kept.name, String(kept.bytes)]).toEqual(['応募者（第２回）.csv', first.join('\r\n')]);

  await link(page, 'メールで案内する').click();
  await row(page, '森川 葵').getByRole('link', { name: '修正' }).click();
  await field(page, 'メールアドレス').fill('morikawa@example.com');
  await button(page, '更新').click();
  await expect(row(page, 'morikawa@example.com')).toContainText('未案内');
});

test('a second roster numbered from 1 is held back, and added after the first', async ({ page }) => {
  const made = await open(page);
  const load = (lines) =>
    made.api(calls.importRoster, {
      params: made,
      query: { mode: 'add' },
      file: new File([lines.join('\n')], 'a.csv'),
    });
  await load(first);

  await page.getByRole('radio', { name: '更新' }).check();
  await check(page, [header, '1,L1,林 光,2003/1/1,,']);
  await expect(row(page, '佐野 翼 → 林 光')).toContainText('メールアドレスあり');
  await expect(button(page, 'この内容で登録')).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel('1名の氏名やIDが変わることを確認しました').check();
  await expect(button(page, 'この内容で登録')).toBeEnabled();

  await button(page, '「追加」で確認し直す').click();
  await expect(page.getByRole('table', { name: '追加・更新する受検者' })).toContainText('林 光');
  await load([header, '1,M1,高瀬 凛,2003/2/2,,']);
  await button(page, 'この内容で登録').click();
  await expect(page.getByRole('alert')).toContainText('何も登録していません');
  await button(page, '確認し直す').click();
  await button(page, 'この内容で登録').click();
  await expect(page.getByText('データの登録成功しました')).toBeVisible();
  expect(await namesIn(made)).toEqual(['佐野 翼', '森川 葵', '高瀬 凛', '林 光']);
});

test('an unread column is asked about, and any column can be read as something else', async ({ page }) => {
  const made = await open(page);
  await check(page, ['学籍番号,お名前を入力してください,連絡先', '23-0001,山田 太郎 様,taro@example.com']);
  await expect(page.getByText('C列「連絡先」はメールアドレスですか？')).toBeVisible();
  await expect(button(page, 'この内容で登録')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'メールアドレスとして読む').click();

  await expect(page.getByRole('table', { name: 'エラー' })).toContainText('23-0001');
  const studentNumber = page.getByLabel('A列「学籍番号」の読み方');
  await expect(studentNumber).toHaveValue('loginId');
  await studentNumber.focus();
  await studentNumber.selectOption('メモ1');
  await expect(button(page, 'この内容で登録')).toBeEnabled();
  await expect(studentNumber).toBeFocused();
  await button(page, 'この内容で登録').click();
  await expect(page.getByText('データの登録成功しました')).toBeVisible();

  expect(await made.api(calls.getExamineeDetails, { params: made.examinees[0] })).toMatchObject({
    name: '山田 太郎',
    email: 'taro@example.com',
    memo1: '23-0001',
  });
});

test('the unread columns of a wide file are folded away until they are wanted', async ({ page }) => {
  await open(page);
  const others = Array.from({ length: 24 }, (_, index) => `項目${index + 1}`);
  await check(page, [[...others, '氏名'].join(), [...others.map(() => 'x'), '森川 葵'].join()]);
  await expect(page.getByLabel('Y列「氏名」の読み方')).toHaveValue('name');
  await expect(page.getByLabel('X列「項目24」の読み方')).toHaveCount(0);
  await button(page, '取り込まない残りの9列を表示').click();
  await page.getByLabel('X列「項目24」の読み方').selectOption('メモ1');
  await expect(page.getByRole('table', { name: '追加・更新する受検者' })).toContainText('メモ1x');
});

test('an own ID without a birth date turns a stranger away, unless the owner chose otherwise', async ({
  page,
}) => {
  const made = await open(page);
  await check(page, ['学籍番号,氏名', 'S001,森川 葵']);
  await expect(page.getByRole('radio', { name: '個別リンクだけ' })).toBeChecked();
  await button(page, 'この内容で登録').click();
  await expect(page.getByText('データの登録成功しました')).toBeVisible();

  await check(page, ['学籍番号,氏名', 'S002,林 光']);
  await page.getByRole('radio', { name: '受検者IDでも認める' }).check();
  await expect(page.getByRole('table', { name: '注意' })).toContainText('誰でもその人として');
  await button(page, 'この内容で登録').click();
  await expect(link(page, '紙で案内する')).toBeVisible();

  await page.goto(made.url);
  await submitSignIn(page, { loginId: 'S001', birthDate: '2004/04/02' });
  await expect(page.getByRole('alert')).toContainText('ご本人専用のURL');
  // As pasted from a page, with a zero-width space and direction marks.
  await submitSignIn(page, { loginId: 'S002\u200b', birthDate: '\u202a2004/04/02\u202c' });
  await expect(page.getByRole('dialog')).toContainText('S002');
});

test('pasted invisibles fail no field, and radicals and variant kanji hide nobody', async ({ page }) => {
  const made = await open(page);
  await check(page, ['氏名,性別', '\u2ed1\u2f95川 葵,', '\u2ec4村 光,', '髙﨑 凛,']);
  await button(page, 'この内容で登録').click();
  await link(page, '受検者一覧を開く').click();
  await button(page, '受検者を追加').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, '氏名').fill('森\u200b川 翼');
  await field(dialog, '生年月日').fill('\u200b');
  await field(dialog, 'メールアドレス').fill('\u202atsubasa@example.com\u202c');
  await button(dialog, '追加').click();
  await expect.poll(() => namesIn(made)).toContain('森川 翼');

  await page.goto('/searchExam');
  for (const [typed, shown] of [
    ['長谷川', '\u2ed1\u2f95川 葵'],
    ['西村', '\u2ec4村 光'],
    ['高崎\u200e', '髙﨑 凛'],
    ['森川', '森川 翼'],
  ]) {
    await field(page, '氏名・ふりがな').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByText('全1件中')).toBeVisible();
    await expect(row(page, shown)).toBeVisible();
  }
});

test('a closed-out test says so, and takes no new people', async ({ page }) => {
  const made = await open(page);
  await made.api(calls.closeOutTest, { params: made });
  await page.reload();
  await expect(page.getByText('この検査は締め切られています。')).toBeVisible();
  await expect(page.getByRole('radio', { name: '追加' })).toBeDisabled();
  await check(page, first);
  await expect(page.getByRole('alert')).toContainText('締め切りを取り消して');
  await expect(button(page, 'この内容で登録')).toHaveCount(0);
});
