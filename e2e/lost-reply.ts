import { expect, type Page } from '@playwright/test';
import { button } from './support/staff.ts';

export const offline = 'サーバーに接続できませんでした。';

/** The server carries the next change out, and its reply never arrives. */
export async function loseNextReply(page: Page) {
  let isLost = false;
  await page.route('**/api/v1/**', async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback();
    isLost = true;
    await expect(await route.fetch()).toBeOK();
    await route.abort();
  });
}

/** Presses, loses the reply, and presses again. */
export async function pressTwice(page: Page, name: string, within = page.locator('body')) {
  await loseNextReply(page);
  await button(within, name).click();
  await expect(page.getByText(offline)).toBeVisible();
  await button(within, name).click();
}
