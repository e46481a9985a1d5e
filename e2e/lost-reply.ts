import { expect, type Page } from '@playwright/test';
import { button } from './support/staff.ts';

export const offline = 'サーバーに接続できませんでした。';

/** The server carries the next change out, and its reply never arrives. */
export async function loseNextReply(page: Page) {
  let isLost = false;
  await page.route('**/api/v1/**', async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback();
    isLost = true;
    await expect(await route.fetch({ timeout: 0 })).toBeOK();
    await route.abort();
  });
}

/** Presses, loses the reply, and presses again. */
export async function pressTwice(page: Page, name: string, within = page.locator('body')) {
  await loseNextReply(page);
  const lost = page.waitForEvent('requestfailed', {
    predicate: (request) => request.method() !== 'GET',
    timeout: 0,
  });
  await button(within, name).click();
  await lost;
  await expect(page.getByText(offline)).toBeVisible();
  await button(within, name).click();
}
