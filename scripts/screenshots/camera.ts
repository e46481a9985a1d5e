import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Browser, Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { common } from '../../src/staff/ui/messages/common.ts';
import type { Demo } from './demo.ts';

const folder = path.join(import.meta.dirname, '../../docs/guide/images');

export const desktop = { viewport: { width: 1366, height: 768 } };
export const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true };

export async function openPage(browser: Browser, demo: Demo, device: typeof desktop): Promise<Page> {
  const page = await browser.newPage({
    ...device,
    baseURL: demo.url,
    locale: 'ja-JP',
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(60_000);
  return page;
}

type Pressable = 'link' | 'button' | 'tab' | 'menuitem' | 'radio' | 'checkbox';

export function press(within: Page | Locator, role: Pressable, name: string | RegExp): Promise<void> {
  return within.getByRole(role, { name, exact: true }).first().click();
}

export async function chooseFromMenu(page: Page, menu: string | RegExp, entry: string): Promise<void> {
  await press(page, 'button', menu);
  await press(page, 'menuitem', entry);
}

export function type(page: Page, name: string, text: string): Promise<void> {
  return page.getByRole('textbox', { name, exact: true }).fill(text);
}

export async function signIn(page: Page, loginId: string, password: string): Promise<void> {
  await page.goto('/login');
  await type(page, 'User ID', loginId);
  await type(page, 'PASSWORD', password);
  await press(page, 'button', 'ログイン');
  await page.getByRole('button', { name: 'クイック検索' }).waitFor();
}

/** Takes a picture of the window once it shows these words and nothing is still loading. */
export async function capture(page: Page, words: string | RegExp): Promise<Buffer> {
  await page.getByText(words).filter({ visible: true }).first().waitFor();
  await page.getByText(common.loading).first().waitFor({ state: 'detached' });
  await page.waitForFunction(() => {
    const isImageLoading = [...document.images].some((image) => image.checkVisibility() && !image.complete);
    return !isImageLoading && !document.querySelector('[aria-busy=true]');
  });
  await page.mouse.move(0, 0);
  return page.screenshot({ animations: 'disabled' });
}

/** Saves a PNG with a palette, which loses nothing visible because screens have few colours. */
export async function save(name: string, picture: Buffer): Promise<void> {
  await mkdir(folder, { recursive: true });
  const { size } = await sharp(picture)
    .png({ palette: true, colours: 128, dither: 0 })
    .toFile(path.join(folder, `${name}.png`));
  console.log(`${name}.png ${Math.round(size / 1000)} kB`);
}

export async function shoot(page: Page, name: string, words: string | RegExp): Promise<Buffer> {
  const picture = await capture(page, words);
  await save(name, picture);
  return picture;
}

/** Joins pictures side by side at one height, each in a thin frame. */
export async function inARow(pictures: Buffer[], height: number): Promise<Buffer> {
  const gap = 24;
  const frame = { top: 1, right: 1, bottom: 1, left: 1, background: '#b5c0c2' };
  const layers = [];
  let left = gap;
  for (const picture of pictures) {
    const { data, info } = await sharp(picture)
      .resize({ height })
      .extend(frame)
      .toBuffer({ resolveWithObject: true });
    layers.push({ input: data, left, top: gap });
    left += info.width + gap;
  }
  const ground = { width: left, height: height + 2 + 2 * gap, channels: 3, background: '#dcefed' } as const;
  return sharp({ create: ground }).composite(layers).png().toBuffer();
}
