import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

export type Weight = 'regular' | 'bold';

/** The fonts, in order of preference. Chinese and Korean are large, so an installation may leave them out. */
const families = [
  { packageName: 'noto-sans-jp', file: 'NotoSansJP', isOptional: false },
  { packageName: 'noto-sans', file: 'NotoSans', isOptional: false },
  { packageName: 'noto-sans-sc', file: 'NotoSansSC', isOptional: true },
  { packageName: 'noto-sans-kr', file: 'NotoSansKR', isOptional: true },
];

const styles: Record<Weight, string> = { regular: '400Regular', bold: '700Bold' };

const opened = new Map<string, Font | null>();

function open(specifier: string, isOptional: boolean): Font | null {
  try {
    // These files hold one font each, never a collection.
    return create(readFileSync(createRequire(import.meta.url).resolve(specifier))) as Font;
  } catch (error) {
    if (isOptional && (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return null;
    throw error;
  }
}

/** Opens each font when it is first reached, and keeps it for the life of the thread. */
export function* fontsByPreference(weight: Weight): Generator<Font> {
  const style = styles[weight];
  for (const { packageName, file, isOptional } of families) {
    const specifier = `@expo-google-fonts/${packageName}/${style}/${file}_${style}.ttf`;
    if (!opened.has(specifier)) opened.set(specifier, open(specifier, isOptional));
    const font = opened.get(specifier);
    if (font) yield font;
  }
}
