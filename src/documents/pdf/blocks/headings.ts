import type { HeadingBlock, SubheadingBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { figure, type Mark, place, rule, stack, tagged } from '../marks.ts';
import { setOneLine, setUncut, type TextStyle, textWidth } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const logoFrame = { width: 132, height: 44 };
const badgeHeight = 15;

const titleStyle: TextStyle = { size: 19, weight: 'bold', colour: colours.accent, leading: 1.3 };
const badgeStyle: TextStyle = { size: 8.5, weight: 'bold', colour: colours.accent, align: 'center' };
const subtitleStyle: TextStyle = { size: 8.5, colour: colours.muted, leading: 1.45 };
const subheadingStyle: TextStyle = { size: 10.5, weight: 'bold', colour: colours.accent };
const asideStyle: TextStyle = { size: 7, colour: colours.muted, align: 'right' };

function badgeMarks(text: string, x: number, y: number, width: number): Mark[] {
  const label = setOneLine(text, width, badgeStyle);
  return [
    { kind: 'rect', x, y, width, height: badgeHeight, radius: 2, stroke: colours.accent, lineWidth: 0.8 },
    place(label, x, y + (badgeHeight - label.height) / 2, 'P'),
  ];
}

export function layOutHeading({ title, badge, subtitles = [], logo }: HeadingBlock, width: number): Piece {
  const textArea = logo ? width - logoFrame.width - 16 : width;
  const badgeWidth = badge ? Math.min(textArea / 4, textWidth(badge, badgeStyle) + 14) : 0;
  const titleWidth = Math.min(textWidth(title, titleStyle), textArea - badgeWidth - 10);
  const titleBox = tagged(setUncut(title, titleWidth, titleStyle, 12), 'H1');
  const lines = stack(subtitles.map((line) => tagged(setOneLine(line, textArea, subtitleStyle, 7), 'P')));

  const marks = [...titleBox.marks];
  if (badge)
    marks.push(...badgeMarks(badge, titleWidth + 10, (titleBox.height - badgeHeight) / 2, badgeWidth));
  marks.push(place(lines, 0, titleBox.height + 2));
  if (logo) {
    const frame = { x: width - logoFrame.width, y: 0, ...logoFrame };
    marks.push(figure('ロゴ', [{ kind: 'image', bytes: logo, ...frame }]));
  }

  const height = Math.max(titleBox.height + 2 + lines.height, logo ? logoFrame.height : 0) + 7;
  marks.push(rule(height, width, colours.accent, 1.5));
  return { slices: [{ height, marks }], spaceBefore: 20 };
}

export function layOutSubheading({ text, aside }: SubheadingBlock, width: number): Piece {
  const asideWidth = aside ? Math.min(width * 0.6, textWidth(aside, asideStyle)) : 0;
  const title = setUncut(text, width - asideWidth - 8, subheadingStyle, 9);
  const height = title.height + 2;

  const marks = [place(title, 0, 0, 'H2'), rule(height, width, colours.accent, 0.6)];
  if (aside) {
    const note = setOneLine(aside, asideWidth, asideStyle);
    marks.push(place(note, width - asideWidth, title.height - note.height - 1, 'P'));
  }
  return { slices: [{ height, marks }], spaceBefore: 11, spaceToNext: 5 };
}
