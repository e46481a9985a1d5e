import { expect, type Locator, type Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { readPages } from '../src/documents/pdf/read-pdf.test-support.ts';
import worked from '../src/domain/scoring/pfs-cases.json' with { type: 'json' };
import { phone } from './exam/arrange.ts';
import { answerRest, finishPart, reachQuestions } from './exam/steps.ts';
import { password, uniqueId } from './support/api.ts';
import { expectAccessible, test, watchConsole } from './support/fixtures.ts';
import { menuItem } from './support/menu.ts';
import { scan } from './support/qr.ts';
import { button, download, field, link, row, signInByForm, tab } from './support/staff.ts';

const [honest] = worked.cases;
const person = {
  familyName: '𠮷岡',
  givenName: '凛',
  familyKana: 'よしおか',
  givenKana: 'りん',
  birthDate: '2004/04/02',
};

async function fillAccount(page: Page, name: string, loginId: string) {
  await field(page, '企業名').fill(name);
  await field(page, 'ログインID').fill(loginId);
  await field(page, 'パスワード').fill(password);
}

async function fillContact(page: Page) {
  await field(page, '担当者氏名').fill('架空 花子');
  await field(page, '担当者メールアドレス').fill('hanako@example.com');
}

async function expectCounts(tableRow: Locator, counts: number[]) {
  await expect(tableRow.getByRole('cell', { name: /^[\d,]+$/ })).toHaveText(counts.map(String));
}

test("from a partner's licence to an examinee's scored PDF", async ({ page, browser }) => {
  const [partnerLogin, customerLogin] = [uniqueId(), uniqueId()];
  const partnerName = `架空パートナー ${partnerLogin}`;

  await test.step('the admin registers a partner with licences', async () => {
    await signInByForm(page, 'admin');
    await link(page, '新規パートナー登録').first().click();
    await fillAccount(page, partnerName, partnerLogin);
    await tab(page, '担当者情報').click();
    await fillContact(page);
    await tab(page, 'ライセンス').click();
    await field(page, '行動価値検査（PFS）').fill('１００');
    await expectAccessible(page);
    await button(page, '登録').click();
    await expect(page.getByText('パートナー登録を行いました')).toBeVisible();
    await link(page, '一覧に戻る').click();
    await expectCounts(row(page, partnerName), [100, 100, 0, 0, 0]);
    await button(page, 'ログアウト').click();
    await expect(page).toHaveURL(/\/login$/);
  });

  await test.step('the partner registers a customer', async () => {
    await signInByForm(page, partnerLogin);
    await link(page, '新規顧客登録').first().click();
    await fillAccount(page, '架空商事', customerLogin);
    await fillContact(page);
    await button(page, '登録').click();
    await button(page, 'はい').click();
    await expect(page.getByText('登録に成功しました')).toBeVisible();
    await link(row(page, '架空商事'), '検査一覧').click();
  });

  await test.step('and creates a test of five seats', async () => {
    await link(page, '検査登録').first().click();
    await field(page, '検査名').fill('新卒採用');
    await field(page, '受検者数').fill('5');
    // The default period ends tonight, which a run at midnight would cross.
    await field(page, '終了日時').fill('2099-12-31 23:59');
    await button(page, '結果と動画').click();
    await page.getByRole('checkbox', { name: '受検者に結果を表示する' }).check();
    await button(page, '次へ').click();
    await page.getByRole('checkbox', { name: /PFS/ }).check();
    await button(page, '次へ').click();
    await page.getByRole('radio', { name: '自分で選ぶ' }).check();
    await page.getByRole('checkbox', { name: 'PFS プロフィール' }).check();
    await button(page, '登録実行').click();
    await expectCounts(row(page, '新卒採用'), [5, 0, 5]);
  });

  const invitation = await test.step('the printed slip gives the link and an ID', async () => {
    await link(page, 'ID/QRコード').click();
    await expect(page.getByRole('article')).toHaveCount(5);
    await button(page, '印刷').click();
    await button(page, 'このまま印刷').click();
    await page.emulateMedia({ media: 'print' });
    const slip = page.getByRole('article').first();
    const url = await scan(slip.getByRole('img', { name: '受検用URLのQRコード' }));
    const loginId = await slip.getByText(/^[A-Z][A-Z0-9]{7}$/).textContent();
    await page.emulateMedia({ media: null });
    await page.goBack();
    await link(page, '新卒採用').click();
    await expect(row(page, loginId)).toContainText('未受検');
    return { url, loginId };
  });
  const examineeRow = row(page, invitation.loginId);

  await test.step('the examinee answers on a phone, while the list follows', async () => {
    const device = await browser.newContext({ ...phone, isMobile: true, hasTouch: true });
    const exam = await device.newPage();
    const errors = watchConsole(exam);
    await reachQuestions(exam, { ...invitation, ...person });
    await expect(examineeRow).toContainText('受検中');

    await answerRest(exam, (question) => honest.answers[question - 1]);
    await finishPart(exam);
    // 協働 ties with 柔軟 in this case; both have pictures of their own.
    await expect(exam.locator('img')).toHaveAttribute('src', /\/(07|11)\.jpg$/);
    await expect(exam.locator('img')).toHaveJSProperty('naturalWidth', 420);
    expect(errors).toEqual([]);
    await device.close();
  });

  await test.step('staff download the CSV, see the chart and download the PDF', async () => {
    await expect(link(examineeRow, 'PDF')).toBeVisible();
    const csv = await download(page, await menuItem(page, '出力', 'CSVダウンロード'));
    const [, , first] = parse(csv.bytes, { bom: true, relax_column_count: true });
    expect(csv.name).toBe('検査結果_新卒採用.csv');
    expect(first.slice(1, 5)).toEqual([invitation.loginId, '𠮷岡 凛', 'よしおか りん', '2004/04/02']);
    expect(first.slice(13, 49).map(Number)).toEqual(honest.answers);

    await link(examineeRow, '𠮷岡 凛').click();
    await expect(page.getByRole('img', { name: /レーダーチャート/ })).toBeVisible();
    await expect(page.getByRole('main')).toContainText('62.4');
    await expectAccessible(page);

    const pdf = await download(page, link(page, 'PDFダウンロード'));
    const pages = await readPages(new Uint8Array(pdf.bytes));
    expect(pages).toHaveLength(1);
    for (const text of ['𠮷岡凛', invitation.loginId, '2004/04/02', '62.4'])
      expect(pages[0].text).toContain(text);
  });

  await test.step('the counts have moved for the customer, the partner and the admin', async () => {
    await signInByForm(page, customerLogin);
    await expectCounts(row(page, '新卒採用'), [5, 1, 4]);

    await signInByForm(page, partnerLogin);
    await expectCounts(row(page, '架空商事'), [5, 1, 4]);
    await tab(page, '検査一覧').click();
    await expectCounts(row(page, 'PFS'), [100, 95, 5, 1, 4]);
    await expectAccessible(page);

    await signInByForm(page, 'admin');
    await expectCounts(row(page, partnerName), [100, 95, 5, 1, 4]);
  });
});
