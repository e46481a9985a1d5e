import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

/** Collects what a page throws or logs as an error, which includes every breach of its security policy. */
export function watchConsole(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    // The browser notes every refused call, and refusals are part of the API.
    const isRefusal = /^Failed to load resource: (.*status of 4\d\d|net::)/.test(message.text());
    // Its words for `net::` when a test goes offline while the service worker is being fetched.
    const isOffline = message.text() === 'An unknown error occurred when fetching the script.';
    if (message.type() === 'error' && !isRefusal && !isOffline) errors.push(message.text());
  });
  return errors;
}

/** In the page: removes what at least one of the oldest recommended browsers lacks, so that any use of it fails. */
function removeNewerFeatures() {
  const newer = [
    [URL, 'canParse parse'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Promise, 'withResolvers try'],
    [RegExp, 'escape'],
    [AbortSignal, 'any'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [URLSearchParams.prototype, 'size'],
    [Blob.prototype, 'bytes'],
    [Response.prototype, 'bytes'],
    [
      Set.prototype,
      'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom',
    ],
    [Iterator.prototype, 'map filter flatMap take drop reduce toArray forEach some every find'],
    [HTMLElement.prototype, 'showPopover hidePopover togglePopover'],
    [Document.prototype, 'startViewTransition'],
    [Intl, 'Segmenter DurationFormat'],
    [window, 'requestIdleCallback navigation Temporal'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
}

/** Playwright's `test`, in a browser as old as we promise. It also fails when the page's console is not clean. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(removeNewerFeatures);
    await use(context);
  },
  page: async ({ page }, use) => {
    const errors = watchConsole(page);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const phone = { width: 390, height: 844 };

/** Fails if the page scrolls sideways at a phone's width. A table may, inside its own box. */
export async function expectFitsPhone(page: Page) {
  const before = page.viewportSize();
  await page.setViewportSize(phone);
  const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect.poll(pageWidth, page.url()).toBeLessThanOrEqual(phone.width);
  await page.setViewportSize(before);
}

export async function expectAccessible(page: Page) {
  // Rows and figures are dimmed while their successors load, so only a settled page has its real contrast.
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  // Sending axe to the page, and describing every element that passed, cost more than the checks do.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ';' : undefined })
    .options({ resultTypes: ['violations'] })
    // Spares a second page for each check. It skips only other sites' frames, which are not ours to mend.
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const found = violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }));
  expect(found).toEqual([]);
}
