import { expect, type Locator, type Page } from '@playwright/test';

// What an examinee does, a screen at a time. Each step ends when the next screen is showing.

export interface Credentials {
  url: string;
  loginId: string;
  birthDate: string;
}

export interface Names {
  familyName: string;
  givenName: string;
  familyKana: string;
  givenKana: string;
}

/** The choice, 1 to 5, for a question's number. */
type Chooser = (question: number) => number;

export const variedChoice: Chooser = (question) => ((question * 7) % 5) + 1;

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole('heading', { level: 1, name });
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function field(page: Page, label: string): Locator {
  return page.getByRole('textbox', { name: label, exact: true });
}

export function radio(page: Page, question: number, choice: number): Locator {
  return page
    .getByRole('group', { name: `問${question}`, exact: true })
    .getByRole('radio')
    .nth(choice - 1);
}

export function ticked(page: Page): Locator {
  return page.getByRole('radio', { checked: true });
}

export function expectSaved(page: Page): Promise<void> {
  return expect(page.getByText('保存済み', { exact: true })).toBeVisible();
}

/** Every key and value in the browser's storage, as one text. */
export function keptOnDevice(page: Page): Promise<string> {
  return page.evaluate(() => Object.entries({ ...localStorage, ...sessionStorage }).join());
}

export async function submitSignIn(
  page: Page,
  { loginId, birthDate }: Omit<Credentials, 'url'>,
): Promise<void> {
  await field(page, 'ID').fill(loginId);
  await field(page, '生年月日').fill(birthDate);
  await button(page, 'ログイン').click();
}

/** Confirms the birth date if the seat is blank. Ends on the profile, or on the menu once that is given. */
export async function signIn(page: Page, credentials: Credentials): Promise<void> {
  await page.goto(credentials.url);
  await submitSignIn(page, credentials);

  const confirm = button(page, '登録してログイン');
  const signedIn = heading(page, /個人情報の入力|検査メニュー/);
  await expect(confirm.or(signedIn)).toBeVisible();
  if (await confirm.isVisible()) await confirm.click();
  await expect(signedIn).toBeVisible();
}

export async function giveProfile(page: Page, names: Names): Promise<void> {
  await field(page, '姓').fill(names.familyName);
  await field(page, '名').fill(names.givenName);
  await field(page, '姓かな').fill(names.familyKana);
  await field(page, '名かな').fill(names.givenKana);
  await page.getByRole('checkbox', { name: '同意します' }).check();
  await button(page, '次へ').click();
  await expect(heading(page, '検査メニュー')).toBeVisible();
}

/** From the menu, through the guide, to the questions. */
export async function openPart(page: Page, code: string): Promise<void> {
  await page.getByRole('button', { name: code }).click();
  await button(page, /検査を開始する|続きから再開する/).click();
  await expect(page.getByRole('group', { name: /^問/ }).first()).toBeVisible();
}

export async function reachMenu(page: Page, examinee: Credentials & Names): Promise<void> {
  await signIn(page, examinee);
  await giveProfile(page, examinee);
}

/** From the link to a part's first page. */
export async function reachQuestions(page: Page, examinee: Credentials & Names, code = 'PFS'): Promise<void> {
  await reachMenu(page, examinee);
  await openPart(page, code);
}

export async function answer(page: Page, from: number, to: number, choose = variedChoice): Promise<void> {
  for (let question = from; question <= to; question++) await radio(page, question, choose(question)).check();
}

export async function turnPage(page: Page): Promise<void> {
  const title = await page.title();
  await button(page, '次のページ').click();
  await expect(page).not.toHaveTitle(title);
}

/** Answers this page and those after it, and stops short of 完了. */
export async function answerRest(page: Page, choose = variedChoice): Promise<void> {
  const legends = await page.locator('legend').allTextContents();
  const numbers = legends.map((legend) => Number(legend.replace('問', '')));
  await answer(page, Math.min(...numbers), Math.max(...numbers), choose);

  if (await button(page, '完了').isVisible()) return;
  await turnPage(page);
  await answerRest(page, choose);
}

export async function finishPart(page: Page): Promise<void> {
  await button(page, '完了').click();
  await expect(heading(page, '検査終了')).toBeVisible();
}

/** From the link to the completion page of one part. */
export async function takeExam(
  page: Page,
  examinee: Credentials & Names,
  { code = 'PFS', choose = variedChoice } = {},
): Promise<void> {
  await reachQuestions(page, examinee, code);
  await answerRest(page, choose);
  await finishPart(page);
}
