import type { Font } from 'fontkit';
import { createMemo } from '../memo.ts';
import { fontsByPreference, type Weight } from './fonts.ts';

/** Lengths are in ems. */
export interface Glyph {
  id: number;
  /** What a reader gets on copying this glyph. */
  text: string;
  /** The font's own advance, which shaping may have changed into `advance`. */
  width: number;
  advance: number;
  xOffset: number;
  yOffset: number;
}

/** One character as people count them, shaped in the first font that has all of it. */
export interface Cluster {
  text: string;
  font: Font;
  glyphs: Glyph[];
  /** In ems. */
  width: number;
  /** No font has the character, so it is drawn as 〓. */
  isMissing: boolean;
}

export const missingMark = '〓';

// A character may have eight code points. No script needs more, and more accents would run into the line above.
const maxCodePoints = 8;

const segmenter = new Intl.Segmenter('ja', { granularity: 'grapheme' });
const invisible = /\p{Default_Ignorable_Code_Point}/gu;
const spacingControls = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
const otherControls = /[\p{Cc}\p{Bidi_Control}]/gu;

const knownClusters = createMemo<Cluster>(10_000);
const knownTexts = createMemo<Cluster[]>(1000);

function covers(font: Font, text: string): boolean {
  return [...text.replace(invisible, '')].every((char) =>
    font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0),
  );
}

/** Draws `drawn`, and keeps `typed` as the text behind the glyphs. */
function shape(font: Font, drawn: string, typed: string): Cluster {
  const { glyphs, positions } = font.layout(drawn);
  const chars = [...typed];
  const shaped = glyphs.map((glyph, index) => ({
    id: glyph.id,
    text: chars.slice(index, index === glyphs.length - 1 ? undefined : index + 1).join(''),
    width: glyph.advanceWidth / font.unitsPerEm,
    advance: (positions[index]?.xAdvance ?? 0) / font.unitsPerEm,
    xOffset: (positions[index]?.xOffset ?? 0) / font.unitsPerEm,
    yOffset: (positions[index]?.yOffset ?? 0) / font.unitsPerEm,
  }));
  const width = shaped.reduce((sum, glyph) => sum + glyph.advance, 0);
  return { text: typed, font, glyphs: shaped, width, isMissing: false };
}

function shapeInFirstFont(grapheme: string, weight: Weight): Cluster | null {
  if ([...grapheme].length > maxCodePoints) return null;
  // Composing turns a compatibility ideograph such as U+FA19 into another character, not the same one.
  const canCompose = !/\p{Ideographic}/u.test(grapheme);
  const drawn = canCompose ? grapheme.normalize('NFC') : grapheme;

  for (const font of fontsByPreference(weight)) {
    if (covers(font, drawn)) return shape(font, drawn, grapheme);
  }
  return null;
}

export function clusterOf(grapheme: string, weight: Weight): Cluster {
  return knownClusters(
    `${weight} ${grapheme}`,
    () =>
      shapeInFirstFont(grapheme, weight) ?? {
        ...clusterOf(missingMark, weight),
        text: grapheme,
        isMissing: true,
      },
  );
}

/** Shapes one line of text. Tabs and line ends become a space, and other control characters are dropped. */
export function clustersOf(text: string, weight: Weight): Cluster[] {
  return knownTexts(`${weight} ${text}`, () => {
    const printable = text.replace(spacingControls, ' ').replace(otherControls, '');
    return Array.from(segmenter.segment(printable), ({ segment }) => segment)
      .filter((grapheme) => grapheme.replace(invisible, '') !== '')
      .map((grapheme) => clusterOf(grapheme, weight));
  });
}

/** In ems. */
export function widthOf(clusters: Cluster[]): number {
  return clusters.reduce((sum, cluster) => sum + cluster.width, 0);
}
