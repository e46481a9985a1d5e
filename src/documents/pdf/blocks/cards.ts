import { shareOfAxis } from '../../../domain/scoring/score-axis.ts';
import type { Card, CardsBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { type Box, type Mark, place, rule, stack, tagged } from '../marks.ts';
import { setOneLine, setText, setUncut, type TextStyle } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const panelWidth = 116;
const padding = 8;
const labelWidth = 50;
const gap = 12;
const cardGap = 6;
const noteLineHeight = 19;

// A card stays on one page up to this height. A taller one is cut between its texts, as it might fit on no page.
const maxHeightTogether = 400;

const titleStyle: TextStyle = { size: 11, weight: 'bold', leading: 1.35 };
const figureStyle: TextStyle = { size: 12, weight: 'bold', colour: colours.accent, leading: 1.3 };
const tagStyle: TextStyle = { size: 8, weight: 'bold', colour: colours.accent, align: 'right', leading: 2 };
const captionStyle: TextStyle = { size: 7, colour: colours.muted, leading: 1.4 };
const labelStyle: TextStyle = { size: 7.5, weight: 'bold', colour: colours.accent, leading: 1.9 };
const textStyle: TextStyle = { size: 9, align: 'justify', leading: 1.58 };

export function meterBox({ axis, value, band }: Card['meter'], width: number): Box {
  const xOf = (score: number): number => shareOfAxis(axis, score) * width;
  const span = (from: number, to: number, height: number, fill: string): Mark => ({
    kind: 'rect',
    x: from,
    y: 5 - height / 2,
    width: to - from,
    height,
    fill,
  });
  const reference = axis.reference === null ? [] : [xOf(axis.reference)];
  return {
    height: 10,
    marks: [
      span(0, width, 2, colours.rule),
      band
        ? span(xOf(band.low), xOf(band.high), 6, colours.accentSoft)
        : span(0, xOf(value), 2, colours.accent),
      ...reference.map((x) => span(x - 0.4, x + 0.4, 8, colours.guide)),
      { kind: 'circle', centre: [xOf(value), 5], radius: 2.8, fill: colours.accent },
    ],
  };
}

function panelContent({ title, tag, figure, caption, meter }: Card): Box {
  const width = panelWidth - 2 * padding;
  const score = setOneLine(figure, width * 0.3, figureStyle, 7);
  const scoreLine = {
    ...score,
    marks: [...score.marks, place(setOneLine(tag, width * 0.7, tagStyle, 7), width * 0.3, 0)],
  };
  return stack([
    setUncut(title, width, titleStyle, 9),
    scoreLine,
    meterBox(meter, width),
    setOneLine(caption, width, captionStyle, 5),
  ]);
}

function entryBox({ label, text, isStrong }: Card['entries'][number], width: number): Box {
  const content = setText(text, width - labelWidth, { ...textStyle, weight: isStrong ? 'bold' : 'regular' });
  const marks = [
    place(setOneLine(label, labelWidth - 4, labelStyle, 6), 0, 0),
    place(content, labelWidth, 0),
  ];
  return tagged({ height: content.height, marks }, 'P');
}

function notesBox(lineCount: number, width: number): Box {
  const lines = Array.from({ length: lineCount }, (_, index) =>
    rule((index + 1) * noteLineHeight, width, colours.rule),
  );
  return { height: lineCount * noteLineHeight, marks: lines };
}

function cardSlices(card: Card, noteLines: number, width: number): Box[] {
  const textWidth = width - panelWidth - gap;
  const boxes = card.entries.map((entry) => entryBox(entry, textWidth));
  if (noteLines > 0) boxes.push(notesBox(noteLines, textWidth));
  const whole = stack(boxes, 3);
  const panel = panelContent(card);

  return (whole.height <= maxHeightTogether ? [whole] : boxes).map((texts, index) => {
    const height = Math.max(index === 0 ? panel.height + 10 : 0, texts.height + 6);
    return {
      height: height + cardGap,
      marks: [
        { kind: 'rect', x: 0, y: 0, width: panelWidth, height, radius: 3, fill: colours.accentWash },
        ...(index === 0 ? [place(panel, padding, 5, 'P')] : []),
        place(texts, panelWidth + gap, 4),
      ],
    };
  });
}

export function layOutCards({ cards, noteLines }: CardsBlock, width: number): Piece {
  return { slices: cards.flatMap((card) => cardSlices(card, noteLines, width)), spaceBefore: 8 };
}
