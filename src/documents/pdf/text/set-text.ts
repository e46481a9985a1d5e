import type { Alignment } from '../block.ts';
import { type Box, stack } from '../marks.ts';
import { createMemo } from '../memo.ts';
import { colours } from '../theme.ts';
import { breakLines } from './break-lines.ts';
import { type Cluster, clusterOf, clustersOf, widthOf } from './clusters.ts';
import type { Weight } from './fonts.ts';

export interface TextStyle {
  size: number;
  weight?: Weight;
  colour?: string;
  align?: Alignment | 'justify';
  /** The line height as a multiple of the size. */
  leading?: number;
}

// In ems: how far the middle of a kanji lies above the baseline, and the widest gap that still reads as a word.
const middleHeight = 0.38;
const maxSpacing = 0.12;

const japanese = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const lineEnd = /\r\n|[\n\r\u2028\u2029]/;

const knownLines = createMemo<Box[]>(500);

function justifySpacing(clusters: Cluster[], slack: number, size: number): number {
  if (clusters.length < 2 || !clusters.some((cluster) => japanese.test(cluster.text))) return 0;
  const spacing = slack / (clusters.length - 1);
  return spacing <= maxSpacing * size ? spacing : 0;
}

function lineBox(clusters: Cluster[], width: number, style: TextStyle, isLast: boolean): Box {
  const { size, colour = colours.ink, align = 'left', leading = 1.5 } = style;
  const slack = width - widthOf(clusters) * size;
  const x = { left: 0, justify: 0, center: slack / 2, right: slack }[align];
  const spacing = align === 'justify' && !isLast ? justifySpacing(clusters, slack, size) : 0;
  const height = size * leading;
  const baseline = height / 2 + middleHeight * size;
  return { height, marks: [{ kind: 'text', x, baseline, clusters, size, colour, spacing }] };
}

export function textWidth(text: string, { size, weight = 'regular' }: TextStyle): number {
  return widthOf(clustersOf(text, weight)) * size;
}

/** Wraps text, and gives a box for each line so that a page may break between them. */
export function setLines(text: string, width: number, style: TextStyle): Box[] {
  const { size, weight = 'regular', colour, align, leading } = style;
  return knownLines(`${width} ${size} ${weight} ${colour} ${align} ${leading} ${text}`, () =>
    text.split(lineEnd).flatMap((paragraph) => {
      const lines = breakLines(clustersOf(paragraph, weight), width / size);
      return lines.map((line, index) => lineBox(line, width, style, index === lines.length - 1));
    }),
  );
}

export function setText(text: string, width: number, style: TextStyle): Box {
  return stack(setLines(text, width, style));
}

function shrunkToFit(text: string, width: number, style: TextStyle, minSize: number): TextStyle {
  const natural = textWidth(text, style);
  if (natural <= width) return style;
  return { ...style, size: Math.max(minSize, (style.size * width) / natural) };
}

/** Sets text that must not be cut short: it shrinks towards one line, and wraps if `minSize` is not small enough. */
export function setUncut(text: string, width: number, style: TextStyle, minSize: number): Box {
  const fitted = shrunkToFit(text, width, style, minSize);
  const lines = breakLines(clustersOf(text, style.weight ?? 'regular'), width / fitted.size);
  return stack(lines.map((line) => lineBox(line, width, fitted, true)));
}

function ellipsised(clusters: Cluster[], ems: number, weight: Weight): Cluster[] {
  const ellipsis = clusterOf('…', weight);
  let used = ellipsis.width;
  const kept = clusters.filter((cluster) => {
    used += cluster.width;
    return used <= ems;
  });
  return [...kept, ellipsis];
}

/** One line of the style's height whatever the text: shrunk as far as `minSize`, then ellipsised. */
export function setOneLine(text: string, width: number, style: TextStyle, minSize = style.size): Box {
  const { weight = 'regular', leading = 1.5 } = style;
  const { size } = shrunkToFit(text, width, style, minSize);
  const clusters = clustersOf(text, weight);
  const fits = widthOf(clusters) * size <= width + 0.001;
  const shown = fits ? clusters : ellipsised(clusters, width / size, weight);
  return lineBox(shown, width, { ...style, size, leading: (leading * style.size) / size }, true);
}
