import type { EntriesBlock, Entry } from '../block.ts';
import type { Piece } from '../flow.ts';
import { type Box, place, stack } from '../marks.ts';
import { setOneLine, setText, setUncut, type TextStyle, textWidth } from '../text/set-text.ts';
import { colours } from '../theme.ts';
import { meterBox } from './cards.ts';
import { listItem } from './prose.ts';

const gap = 8;
const entryGap = 5;
const meterShare = 0.34;

const titleStyle: TextStyle = { size: 9, weight: 'bold', leading: 1.45 };
const figureStyle: TextStyle = {
  size: 10.5,
  weight: 'bold',
  colour: colours.accent,
  align: 'right',
  leading: 1.25,
};
const textStyle: TextStyle = { size: 8.5, align: 'justify', leading: 1.5 };
const noteStyle: TextStyle = { size: 7, colour: colours.muted, leading: 1.45 };

function entryBox({ title, text, figure }: Entry, width: number): Box {
  if (!figure) return stack([setUncut(title, width, titleStyle, 8), setText(text, width, textStyle)]);

  const meterWidth = width * meterShare;
  const textArea = width - meterWidth - gap;
  const figureWidth = Math.min(textArea / 2, textWidth(figure.text, figureStyle));
  const titleBox = setUncut(title, textArea - figureWidth - gap, titleStyle, 7.5);
  const note = setText(text, width, noteStyle);
  return {
    height: titleBox.height + note.height,
    marks: [
      place(titleBox, 0, 0),
      place(setOneLine(figure.text, figureWidth, figureStyle, 7), textArea - figureWidth, 0),
      place(meterBox(figure.meter, meterWidth - 3), width - meterWidth, 2, 'Artifact'),
      place(note, 0, titleBox.height),
    ],
  };
}

export function layOutEntries({ entries }: EntriesBlock, width: number): Piece {
  const slices = entries.map((entry, index) => {
    const box = entryBox(entry, width);
    const top = index === 0 ? 0 : entryGap;
    return listItem({ height: top + box.height, marks: [place(box, 0, top)] });
  });
  return { slices, tag: 'L', spaceBefore: 8 };
}
