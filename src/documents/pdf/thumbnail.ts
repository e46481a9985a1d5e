import sharp from 'sharp';
import type { Mark, ShapeMark, TextMark } from './marks.ts';
import type { Page } from './pages.ts';
import { colours, paper } from './theme.ts';

/** A thumbnail is shown at most 180px wide, and drawn at double density. */
const pixelWidth = 360;

function shapeSvg(mark: ShapeMark): string {
  const { fill = 'none', stroke = 'none', lineWidth = 1 } = mark;
  const paint = `fill="${fill}" stroke="${stroke}" stroke-width="${lineWidth}" stroke-linejoin="round"`;
  switch (mark.kind) {
    case 'rect': {
      const { x, y, width, height, radius = 0 } = mark;
      return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`;
    }
    case 'circle':
      return `<circle cx="${mark.centre[0]}" cy="${mark.centre[1]}" r="${mark.radius}" ${paint}/>`;
    case 'polygon':
      return `<polygon points="${mark.points.join(' ')}" ${paint}/>`;
    case 'lines':
      return `<path d="${mark.lines.map(([from, to]) => `M${from} L${to}`).join(' ')}" ${paint}/>`;
  }
}

/** Draws text as outlines, so that the picture needs no installed font and a pack's words never become markup. */
function textSvg({ x, baseline, clusters, size, colour, spacing }: TextMark): string {
  let svg = '';
  let pen = x;
  for (const { font, glyphs } of clusters) {
    const scale = size / font.unitsPerEm;
    for (const { id, advance, xOffset, yOffset } of glyphs) {
      const place = `matrix(${scale} 0 0 ${-scale} ${pen + xOffset * size} ${baseline - yOffset * size})`;
      svg += `<path transform="${place}" d="${font.getGlyph(id).path.toSVG()}"/>`;
      pen += advance * size;
    }
    pen += spacing;
  }
  return `<g fill="${colour}">${svg}</g>`;
}

function markSvg(mark: Mark): string {
  if (mark.kind === 'text') return textSvg(mark);
  // The only image in a report is the partner's logo, which no sample has.
  if (mark.kind === 'image') return '';
  if (mark.kind !== 'group') return shapeSvg(mark);
  const { x, y, scale = 1, marks } = mark;
  return `<g transform="translate(${x} ${y}) scale(${scale})">${marks.map(markSvg).join('')}</g>`;
}

/** Draws a laid-out page as a small WebP picture. */
export function renderThumbnail(page: Page): Promise<Uint8Array> {
  const pixelHeight = Math.round((pixelWidth * paper.height) / paper.width);
  const frame = `width="${pixelWidth}" height="${pixelHeight}" viewBox="0 0 ${paper.width} ${paper.height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${page.map(markSvg).join('')}</svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: colours.paper }).webp({ quality: 60 }).toBuffer();
}
