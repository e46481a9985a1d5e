import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { browserHeader, newPage, ownerHeader, urlOf } from '../../src/contract/call.ts';
import { calls } from '../../src/contract/calls.ts';
import { password } from './api.ts';

export const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const field = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });
export const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

export async function submitStaffSignIn(page: Page, loginId: string, typedPassword = password) {
  await field(page, 'User ID').fill(loginId);
  await field(page, 'PASSWORD').fill(typedPassword);
  await button(page, 'ログイン').click();
}

export async function signInByForm(page: Page, loginId: string, typedPassword = password) {
  await page.goto('/login');
  await submitStaffSignIn(page, loginId, typedPassword);
  await expect(button(page, 'ログアウト')).toBeVisible();
}

/** Takes the cookie that the form would, and opens the page. */
export async function signInAsStaff(page: Page, loginId: string, path = '/') {
  const request = { data: { loginId, password }, headers: { [browserHeader]: '1', [ownerHeader]: newPage } };
  await expect(await page.request.post(urlOf(calls.signIn, {}), request)).toBeOK();
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

export async function download(page: Page, control: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
