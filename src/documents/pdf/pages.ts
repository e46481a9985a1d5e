import { sum } from '../../domain/arrays.ts';
import type { Block } from './block.ts';
import { layOutBlock } from './blocks/lay-out-block.ts';
import { flow } from './flow.ts';
import { type Box, type Mark, place, rule } from './marks.ts';
import { setOneLine, type TextStyle } from './text/set-text.ts';
import { body, colours, paper } from './theme.ts';

export type Page = Mark[];

// Shrinking stops at 0.8, because notes would be under 6 points below it.
const onePageScales = [0.97, 0.94, 0.91, 0.88, 0.84, 0.8];
const pageSavingScales = [0.96, 0.92, 0.88];

const footerStyle: TextStyle = { size: 7, colour: colours.muted };
const pageNumberWidth = 50;

function framesAtScale(blocks: Block[], scale: number): Box[] {
  const pieces = blocks.map((block) => layOutBlock(block, body.width / scale));
  return flow(pieces, body.height / scale);
}

function toPages(frames: Box[], scale: number): Page[] {
  return frames.map((frame) => [{ ...place(frame, paper.margin, paper.margin), scale }]);
}

function pagesAtScale(blocks: Block[], scale: number): Page[] {
  return toPages(framesAtScale(blocks, scale), scale);
}

/** Flows blocks over as many A4 pages as they need. */
export function layOutPages(blocks: Block[]): Page[] {
  return pagesAtScale(blocks, 1);
}

/** Shrinks a short document a little if that saves a page, so that no page holds only a few lines. */
export function layOutTightly(blocks: Block[]): Page[] {
  const natural = layOutPages(blocks);
  if (natural.length === 1 || natural.length > 3) return natural;
  for (const scale of pageSavingScales) {
    const pages = pagesAtScale(blocks, scale);
    if (pages.length < natural.length) return pages;
  }
  return natural;
}

/** Shrinks the blocks to one page where that leaves them legible, and otherwise lets them flow on. */
export function layOutOnePage(blocks: Block[]): Page[] {
  const natural = framesAtScale(blocks, 1);
  if (natural.length === 1) return toPages(natural, 1);

  // Each try is a whole layout, so scales that plainly cannot fit are skipped.
  const needed = Math.max(0.91, body.height / sum(natural.map(({ height }) => height)));
  for (const scale of onePageScales.filter((step) => step <= needed)) {
    const pages = pagesAtScale(blocks, scale);
    if (pages.length === 1) return pages;
  }
  return toPages(natural, 1);
}

/** Numbers the pages from 1, whichever file they later join. */
export function withFooters(pages: Page[], footer: string): Page[] {
  const textWidth = body.width - pageNumberWidth;
  const text = setOneLine(footer, textWidth, footerStyle, 6);

  return pages.map((page, index) => {
    const number = setOneLine(`${index + 1} / ${pages.length}`, pageNumberWidth, {
      ...footerStyle,
      align: 'right',
    });
    const marks = [rule(0, body.width, colours.rule), place(text, 0, 3), place(number, textWidth, 3)];
    const top = paper.margin + body.height + 8;
    return [...page, place({ height: text.height, marks }, paper.margin, top, 'Artifact')];
  });
}
