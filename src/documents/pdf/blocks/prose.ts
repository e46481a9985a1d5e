import type { CalloutBlock, NotesBlock, ProseBlock, RankingBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { type Box, type Mark, place, stack, tagged } from '../marks.ts';
import { setLines, setOneLine, setText, setUncut, type TextStyle, textWidth } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const proseStyle: TextStyle = { size: 9, leading: 1.7 };
const noteStyle: TextStyle = { size: 7.5, colour: colours.muted, align: 'justify', leading: 1.5 };
const rankStyle: TextStyle = {
  size: 9,
  weight: 'bold',
  colour: colours.paper,
  align: 'center',
  leading: 1.8,
};
const entryTitleStyle: TextStyle = { size: 11.5, weight: 'bold', leading: 1.4 };
const entryValueStyle: TextStyle = { ...entryTitleStyle, colour: colours.accent, align: 'right' };
const entryTextStyle: TextStyle = { size: 8.5, align: 'justify', leading: 1.5 };

export function layOutProse({ text, align }: ProseBlock, width: number): Piece {
  const slices = setLines(text, width, { ...proseStyle, align: align ?? 'justify' });
  return { slices, tag: 'P', spaceBefore: 8 };
}

export function layOutCallout({ text }: CalloutBlock, width: number): Piece {
  const content = setText(text, width - 11, { ...proseStyle, align: 'justify', leading: 1.6 });
  const { height } = content;
  const bar: Mark = { kind: 'rect', x: 0, y: 1, width: 2.5, height: height - 2, fill: colours.accentSoft };
  return { slices: [{ height, marks: [bar, place(content, 11, 0, 'P')] }], spaceBefore: 10 };
}

export function listItem(content: Box): Box {
  return tagged(tagged(content, 'LBody'), 'LI');
}

// A note stays on one page up to this many lines. A longer one is cut, as it might fit on no page.
const maxLinesTogether = 20;

function noteSlices(text: string, width: number): Box[] {
  const indent = 9;
  const lines = setLines(text, width - indent, noteStyle);
  const bullet: Mark = { kind: 'circle', centre: [2.5, 5.6], radius: 1.1, fill: colours.accent };

  return Array.from({ length: Math.ceil(lines.length / maxLinesTogether) }, (_, index) => {
    const part = stack(lines.slice(index * maxLinesTogether, (index + 1) * maxLinesTogether));
    return listItem({
      height: part.height,
      marks: [...(index === 0 ? [bullet] : []), place(part, indent, 0)],
    });
  });
}

export function layOutNotes({ items }: NotesBlock, width: number): Piece {
  return { slices: items.flatMap((item) => noteSlices(item, width)), tag: 'L', spaceBefore: 8 };
}

function entryBox(
  { title, value, text }: RankingBlock['entries'][number],
  index: number,
  width: number,
): Box {
  const disc = 16;
  const indent = disc + 7;
  const top = index === 0 ? 2 : 8;
  const valueWidth = Math.min(width / 3, textWidth(value, entryValueStyle));
  const titleBox = setUncut(title, width - indent - valueWidth - 8, entryTitleStyle, 9);
  const textBox = stack(text ? [setText(text, width - indent, entryTextStyle)] : []);
  const textTop = top + Math.max(disc, titleBox.height) + 1;

  return listItem({
    height: textTop + textBox.height,
    marks: [
      { kind: 'circle', centre: [disc / 2, top + disc / 2], radius: disc / 2, fill: colours.accent },
      place(setOneLine(String(index + 1), disc, rankStyle), 0, top),
      place(titleBox, indent, top),
      place(setOneLine(value, valueWidth, entryValueStyle), width - valueWidth, top),
      place(textBox, indent, textTop),
    ],
  });
}

export function layOutRanking({ entries }: RankingBlock, width: number): Piece {
  return { slices: entries.map((entry, index) => entryBox(entry, index, width)), tag: 'L', spaceBefore: 8 };
}
