import type { GaugeBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { divide, type Mark, place, stack } from '../marks.ts';
import { setOneLine, type TextStyle } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const figureWidth = 170;
const step = { top: 10, height: 28 };

const smallStyle: TextStyle = { size: 7.5, colour: colours.muted };
const figureStyle: TextStyle = { size: 26, weight: 'bold', colour: colours.accent, leading: 1.2 };
const stepStyle: TextStyle = { size: 10, weight: 'bold', align: 'center', leading: step.height / 10 };

export function layOutGauge({ label, figure, caption, steps, lit }: GaugeBlock, width: number): Piece {
  const [from, to] = lit;
  const textWidth = figureWidth - 10;
  const lead = stack([
    setOneLine(label, textWidth, smallStyle, 6),
    setOneLine(figure, textWidth, figureStyle, 12),
    setOneLine(caption, textWidth, smallStyle, 6),
  ]);
  const slots = divide(
    steps.map((each) => ({ ...each, share: 1 })),
    width - figureWidth,
    3,
  );
  const stepMarks = slots.flatMap(({ item, x: offset, width: stepWidth }, index): Mark[] => {
    const x = figureWidth + offset;
    const [fill, colour] =
      index >= from && index <= to ? [colours.accent, colours.paper] : [colours.accentWash, colours.muted];
    const range = setOneLine(item.range, stepWidth, { ...smallStyle, align: 'center' }, 5);
    return [
      { kind: 'rect', x, y: step.top, width: stepWidth, height: step.height, radius: 3, fill },
      place(setOneLine(item.name, stepWidth, { ...stepStyle, colour }, 6), x, step.top),
      place(range, x, step.top + step.height + 3),
    ];
  });
  const alt = `${steps.length}段階のうち、${steps
    .slice(from, to + 1)
    .map(({ name }) => name)
    .join('、')}`;
  const marks: Mark[] = [
    place(lead, 0, 0, 'P'),
    { kind: 'group', x: 0, y: 0, marks: stepMarks, tag: 'Figure', alt },
  ];
  return { slices: [{ height: lead.height + 2, marks }], spaceBefore: 8 };
}
