import type { Fact, FactsBlock, IdentityBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { type Box, divide, type Mark, place, stack } from '../marks.ts';
import { setOneLine, setUncut, type TextStyle, textWidth } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const padding = { x: 12, y: 7 };
const gap = 10;

const labelStyle: TextStyle = { size: 7, colour: colours.muted };
const valueStyle: TextStyle = { size: 9.5, leading: 1.4 };
const notableStyle: TextStyle = { ...valueStyle, weight: 'bold' };
const nameStyle: TextStyle = { size: 16, weight: 'bold', leading: 1.3 };
const readingStyle: TextStyle = { size: 8, colour: colours.muted, leading: 1.35 };

function factsBox(facts: Fact[], width: number): Box {
  const cells = divide(facts, width, gap).map(({ item, x, width: cellWidth }) => ({
    x,
    box: stack([
      setOneLine(item.label, cellWidth, labelStyle),
      setUncut(item.value, cellWidth, item.isNotable ? notableStyle : valueStyle, 7.5),
    ]),
  }));
  return {
    height: Math.max(0, ...cells.map(({ box }) => box.height)),
    marks: cells.map(({ box, x }) => place(box, x, 0, 'P')),
  };
}

export function layOutFacts({ facts }: FactsBlock, width: number): Piece {
  return { slices: [factsBox(facts, width)], spaceBefore: 8 };
}

/** The reading sits over the name, as furigana does; without one, the label takes its place. */
function personBox({ label, name, reading }: IdentityBlock, width: number): Box {
  const above = reading ? setUncut(reading, width, readingStyle, 7) : setOneLine(label, width, labelStyle);
  return stack([above, setUncut(name, width, nameStyle, 10)], 1);
}

function sideBySide(block: IdentityBlock, width: number, personWidth: number): Box {
  const person = personBox(block, personWidth);
  const facts = factsBox(block.facts, width - personWidth - gap);
  const height = Math.max(person.height, facts.height);
  return {
    height,
    marks: [
      place(person, 0, (height - person.height) / 2, 'P'),
      place(facts, personWidth + gap, (height - facts.height) / 2),
    ],
  };
}

function stacked(block: IdentityBlock, width: number): Box {
  const person = personBox(block, width);
  const facts = factsBox(block.facts, width);
  const factsTop = person.height + 3;
  return { height: factsTop + facts.height, marks: [place(person, 0, 0, 'P'), place(facts, 0, factsTop)] };
}

export function layOutIdentity(block: IdentityBlock, width: number): Piece {
  const inner = width - 2 * padding.x;
  const personWidth = inner * 0.42;
  const isLong = textWidth(block.name, { ...nameStyle, size: 11 }) > personWidth;
  const content = isLong ? stacked(block, inner) : sideBySide(block, inner, personWidth);

  const height = content.height + 2 * padding.y;
  const panel: Mark = { kind: 'rect', x: 0, y: 0, width, height, radius: 3, fill: colours.accentWash };
  return { slices: [{ height, marks: [panel, place(content, padding.x, padding.y)] }], spaceBefore: 8 };
}
