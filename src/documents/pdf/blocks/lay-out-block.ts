import type { Block, ColumnsBlock } from '../block.ts';
import { flow, type Piece } from '../flow.ts';
import { type Box, divide, place } from '../marks.ts';
import { body } from '../theme.ts';
import { layOutBars } from './bars.ts';
import { layOutCards } from './cards.ts';
import { layOutEntries } from './entries.ts';
import { layOutChecklist, layOutWriting } from './forms.ts';
import { layOutGauge } from './gauge.ts';
import { layOutHeading, layOutSubheading } from './headings.ts';
import { layOutHistogram } from './histogram.ts';
import { layOutFacts, layOutIdentity } from './identity.ts';
import { layOutCallout, layOutNotes, layOutProse, layOutRanking } from './prose.ts';
import { layOutRadar } from './radar.ts';
import { layOutScatter } from './scatter.ts';
import { layOutTable } from './table.ts';

const columnGap = 18;

// A column is shorter than a page, so that a subheading still fits above a full one.
const maxColumnHeight = body.height - 60;

function layOutColumns({ columns }: ColumnsBlock, width: number): Piece {
  const slices: Box[] = [];
  for (const { item, x, width: columnWidth } of divide(columns, width, columnGap)) {
    const pieces = item.blocks.map((block) => layOutBlock(block, columnWidth));
    flow(pieces, maxColumnHeight).forEach((frame, index) => {
      const { height, marks } = slices[index] ?? { height: 0, marks: [] };
      slices[index] = { height: Math.max(height, frame.height), marks: [...marks, place(frame, x, 0)] };
    });
  }
  return { slices, spaceBefore: 11 };
}

export function layOutBlock(block: Block, width: number): Piece {
  switch (block.type) {
    case 'heading':
      return layOutHeading(block, width);
    case 'subheading':
      return layOutSubheading(block, width);
    case 'identity':
      return layOutIdentity(block, width);
    case 'facts':
      return layOutFacts(block, width);
    case 'radar':
      return layOutRadar(block, width);
    case 'bars':
      return layOutBars(block, width);
    case 'ranking':
      return layOutRanking(block, width);
    case 'table':
      return layOutTable(block, width);
    case 'prose':
      return layOutProse(block, width);
    case 'notes':
      return layOutNotes(block, width);
    case 'callout':
      return layOutCallout(block, width);
    case 'cards':
      return layOutCards(block, width);
    case 'entries':
      return layOutEntries(block, width);
    case 'gauge':
      return layOutGauge(block, width);
    case 'checklist':
      return layOutChecklist(block, width);
    case 'writing':
      return layOutWriting(block, width);
    case 'histogram':
      return layOutHistogram(block, width);
    case 'scatter':
      return layOutScatter(block, width);
    case 'columns':
      return layOutColumns(block, width);
  }
}
