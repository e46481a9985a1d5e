import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';

/** All that a sign-in page fetches until the network is idle, as it travels. */
export async function signInPageKilobytes(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'ログイン', exact: true }).waitFor();
  const fetches = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
  // A file may be used twice and travel once: a full Chromium fetches the logo for the tab's icon too.
  const measured = new Set(fetches.filter(({ transferSize }) => transferSize > 0).map(({ name }) => name));
  for (const { name } of fetches)
    assert.ok(measured.has(name), `${name} came from a cache, and was not measured`);
  return fetches.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
}
