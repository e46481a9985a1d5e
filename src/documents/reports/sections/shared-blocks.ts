import type { FixedSection } from '../../../domain/reports/layout.ts';
import type { ProfileScale } from '../../../domain/scoring/profile.ts';
import type { Bar, Block } from '../../pdf/block.ts';

// The blocks and texts that the sections of personal and group reports share.

export const notGiven = '―';

export function subheading(text: string, aside?: string): Block {
  return { type: 'subheading', text, aside };
}

export function prose(text: string): Block {
  return { type: 'prose', text };
}

export function bandOf({ low, high }: ProfileScale): Bar['band'] {
  return low === null || high === null ? undefined : { low, high };
}

export function rangeText(low: number, high: number): string {
  return `${low.toFixed(1)}〜${high.toFixed(1)}`;
}

export function percentText(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Words the range of fit that each of the five levels covers. */
export function levelRanges(cuts: number[]): string[] {
  const from = cuts.map((cut, index) =>
    index === cuts.length - 1 ? `${cut}以上` : `${cut}〜${cuts[index + 1]}未満`,
  );
  return [`${cuts[0]}未満`, ...from];
}

/** Arranges cells of equal width in rows of `perRow`. */
export function grid(cells: Block[][], perRow: number): Block[] {
  return Array.from({ length: Math.ceil(cells.length / perRow) }, (_, row) => ({
    type: 'columns',
    columns: Array.from({ length: perRow }, (_, column) => ({ blocks: cells[row * perRow + column] ?? [] })),
  }));
}

export function fixedBlocks(section: FixedSection): Block[] {
  const title = section.title ? [subheading(section.title)] : [];
  switch (section.type) {
    case 'text':
      return [...title, prose(section.text)];
    case 'checklist':
      return [...title, { type: 'checklist', items: section.items }];
    case 'writing':
      return [...title, { type: 'writing', prompts: section.prompts }];
  }
}
