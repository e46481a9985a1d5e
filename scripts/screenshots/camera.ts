import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Browser, Page } from '@playwright/test';
import sharp from 'sharp';
import { common } from '../../src/staff/ui/messages/common.ts';
import type { Demo } from './demo.ts';

const folder = path.join(import.meta.dirname, '../../docs/guide/images');

export const desktop = { viewport: { width: 1280, height: 860 } };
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

export function press(page: Page, role: 'link' | 'button' | 'tab', name: string | RegExp): Promise<void> {
  return page.getByRole(role, { name, exact: true }).first().click();
}

export function type(page: Page, name: string, text: string): Promise<void> {
  return page.getByRole('textbox', { name, exact: true }).fill(text);
}

/** Takes a picture of the window once it shows these words and nothing is still loading. */
export async function capture(page: Page, words: string | RegExp): Promise<Buffer> {
  await page.getByText(words).filter({ visible: true }).first().waitFor();
  await page.getByText(common.loading).first().waitFor({ state: 'detached' });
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
