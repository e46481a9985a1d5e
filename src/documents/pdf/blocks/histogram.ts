import { shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import type { HistogramBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { figure, type Mark, place } from '../marks.ts';
import { setOneLine, type TextStyle } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const axisY = 66;
const fullHeight = 40;
const inset = 7;

const titleStyle: TextStyle = { size: 9, weight: 'bold' };
const captionStyle: TextStyle = { size: 7, colour: colours.muted, align: 'right', leading: 1.95 };
const smallStyle: TextStyle = { size: 6, colour: colours.muted, align: 'center', leading: 1.4 };

export function layOutHistogram(
  { title, caption, axis, counts, fullCount }: HistogramBlock,
  width: number,
): Piece {
  const chartWidth = width - 2 * inset;
  const binWidth = chartWidth / counts.length;
  const bins = counts.flatMap((count, index): Mark[] => {
    if (count === 0) return [];
    const x = inset + index * binWidth;
    const height = Math.max(0.6, (fullHeight * count) / fullCount);
    return [
      { kind: 'rect', x: x + 0.6, y: axisY - height, width: binWidth - 1.2, height, fill: colours.accent },
      place(setOneLine(String(count), binWidth - 1, smallStyle, 3), x + 0.5, axisY - height - 8.5),
    ];
  });
  const ticks = ticksOf(axis).map((tick) =>
    place(
      setOneLine(String(tick), 2 * inset, smallStyle, 4),
      shareOfAxis(axis, tick) * chartWidth,
      axisY + 1,
    ),
  );
  const alt = `${title}の分布。${axis.min}から${axis.max}までの各区間の人数は${counts.join('、')}`;
  const baseline: Mark = {
    kind: 'rect',
    x: inset,
    y: axisY,
    width: chartWidth,
    height: 0.5,
    fill: colours.guide,
  };

  const marks = [
    place(setOneLine(title, width * 0.64, titleStyle, 6), 0, 0, 'P'),
    place(setOneLine(caption, width * 0.34, captionStyle, 5), width * 0.66, 0, 'P'),
    figure(alt, [...bins, baseline, ...ticks]),
  ];
  return { slices: [{ height: axisY + 10, marks }], spaceBefore: 8 };
}
