import type { TableBlock, TableCell } from '../block.ts';
import type { Piece } from '../flow.ts';
import { type Box, divide, type Mark, place, rule, stack } from '../marks.ts';
import { setLines, type TextStyle } from '../text/set-text.ts';
import { colours } from '../theme.ts';

// A row stays on one page up to this many lines. A taller one is cut, as it might fit on no page.
const maxLinesTogether = 20;

interface Density {
  padding: { x: number; y: number };
  cell: TextStyle;
  header: TextStyle;
}

const headerStyle = { weight: 'bold', colour: colours.accent } as const;
const roomy: Density = { padding: { x: 6, y: 4 }, cell: { size: 9 }, header: { ...headerStyle, size: 8.5 } };
const compact: Density = {
  padding: { x: 4, y: 2.6 },
  cell: { size: 8, leading: 1.4 },
  header: { ...headerStyle, size: 7.5, leading: 1.4 },
};
const tints = { strong: colours.accentSoft, faint: colours.greyWash };

interface Cell {
  x: number;
  width: number;
  tint: string | undefined;
  lines: Box[];
}

const densityOf = ({ isCompact }: TableBlock): Density => (isCompact ? compact : roomy);

function setCells(block: TableBlock, row: TableCell[], width: number, style: TextStyle): Cell[] {
  const { padding } = densityOf(block);
  return divide(block.columns, width, 0).map(({ item, ...slot }, index) => {
    const cell = row[index] ?? '';
    const { text, mark } = typeof cell === 'string' ? { text: cell, mark: undefined } : cell;
    const weight = mark === 'strong' ? 'bold' : style.weight;
    return {
      ...slot,
      tint: mark && tints[mark],
      lines: setLines(text, slot.width - 2 * padding.x, { ...style, weight, align: item.align }),
    };
  });
}

function rowBox(
  cells: Cell[],
  { padding }: Density,
  tag: 'TH' | 'TD',
  backdrop: (height: number) => Mark[],
): Box {
  const boxes = cells.map(({ x, lines }) => ({ x, box: stack(lines) }));
  const height = Math.max(0, ...boxes.map(({ box }) => box.height)) + 2 * padding.y;
  const marks = boxes.map(({ x, box }) => place(box, x + padding.x, padding.y, tag));
  const tinted = cells.flatMap(({ x, width, tint }): Mark[] =>
    tint ? [{ kind: 'rect', x: x + 1, y: 0.6, width: width - 2, height: height - 1.7, fill: tint }] : [],
  );
  return { height, marks: [...tinted, ...backdrop(height), place({ height, marks }, 0, 0, 'TR')] };
}

function rowSlices(cells: Cell[], density: Density, width: number): Box[] {
  const count = Math.ceil(Math.max(...cells.map(({ lines }) => lines.length)) / maxLinesTogether);
  return Array.from({ length: count }, (_, index) => {
    const from = index * maxLinesTogether;
    const part = cells.map((cell) => ({ ...cell, lines: cell.lines.slice(from, from + maxLinesTogether) }));
    return rowBox(part, density, 'TD', (height) =>
      index === count - 1 ? [rule(height, width, colours.rule)] : [],
    );
  });
}

export function layOutTable(block: TableBlock, width: number): Piece {
  const density = densityOf(block);
  const headers = block.columns.map(({ header }) => header);
  const header = rowBox(setCells(block, headers, width, density.header), density, 'TH', (height) => [
    { kind: 'rect', x: 0, y: 0, width, height, fill: colours.accentWash },
    rule(height, width, colours.accent, 0.6),
  ]);
  const slices = block.rows.flatMap((row) =>
    rowSlices(setCells(block, row, width, density.cell), density, width),
  );
  return { header, slices, tag: 'Table', spaceBefore: 10 };
}
