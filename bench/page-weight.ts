import { chromium } from '@playwright/test';
import { signInPageKilobytes } from '../e2e/support/page-weight.ts';
import { findChromium } from '../scripts/chromium.mjs';

/** Weighs a page in a new browser, which has nothing cached. */
export async function pageKilobytes(page: URL, encoding: 'br' | 'gzip'): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const tab = await browser.newPage({ extraHTTPHeaders: { 'accept-encoding': encoding }, locale: 'ja-JP' });
    return await signInPageKilobytes(tab, page.href);
  } finally {
    await browser.close();
  }
}
