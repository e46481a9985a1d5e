import { shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import type { RadarBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { figure, type Mark, type Point, place } from '../marks.ts';
import { setOneLine, type TextStyle, textWidth } from '../text/set-text.ts';
import { colours } from '../theme.ts';

/** A radar has 3 to 20 points, because fewer enclose nothing and the labels of more would collide. */
export function suitsRadar(pointCount: number): boolean {
  return pointCount >= 3 && pointCount <= 20;
}

const labelGap = 4;
const labelHeight = 10;
const labelStyle: TextStyle = { size: 8, align: 'center', leading: labelHeight / 8 };

interface Dial {
  centre: Point;
  radius: number;
  spokes: number;
}

/** The first spoke points up, and the rest follow clockwise. */
function direction(dial: Dial, spoke: number): Point {
  const angle = (2 * Math.PI * spoke) / dial.spokes;
  return [Math.sin(angle), -Math.cos(angle)];
}

function pointAt(dial: Dial, spoke: number, distance: number): Point {
  const [dx, dy] = direction(dial, spoke);
  return [dial.centre[0] + dx * distance, dial.centre[1] + dy * distance];
}

function gridMarks({ axis, points }: RadarBlock, dial: Dial): Mark[] {
  const distanceOf = (value: number) => shareOfAxis(axis, value) * dial.radius;
  const ring = (value: number) => points.map((_, spoke) => pointAt(dial, spoke, distanceOf(value)));
  const ticks = ticksOf(axis).slice(1);
  const faint = { stroke: colours.rule, lineWidth: 0.4 };
  const references = axis.reference === null ? [] : [ring(axis.reference)];

  return [
    { kind: 'lines', lines: ring(axis.max).map((end) => [dial.centre, end]), ...faint },
    ...ticks.map((tick): Mark => ({ kind: 'polygon', points: ring(tick), ...faint })),
    ...references.map((points): Mark => ({ kind: 'polygon', points, stroke: colours.guide, lineWidth: 0.8 })),
  ];
}

function labelMark(label: string, dial: Dial, spoke: number, maxWidth: number): Mark {
  const [dx, dy] = direction(dial, spoke);
  const [x, y] = pointAt(dial, spoke, dial.radius + labelGap);
  // A label grows away from the chart: sideways, unless its spoke is upright.
  const side = Math.abs(dx) < 0.01 ? 0 : Math.sign(dx);
  const room = side === 0 ? 1.5 * maxWidth : dial.centre[0] - Math.abs(x - dial.centre[0]);
  const width = Math.min(room, textWidth(label, labelStyle));
  const lift = side === 0 ? dy : dy * 0.4;
  const box = setOneLine(label, width, labelStyle, 6);
  return place(box, x + ((side - 1) * width) / 2, y + ((lift - 1) * labelHeight) / 2);
}

export function layOutRadar(block: RadarBlock, width: number): Piece {
  const { alt, axis, height, points } = block;
  if (!suitsRadar(points.length)) throw new RangeError(`A radar cannot show ${points.length} points`);

  const longestLabel = Math.max(...points.map(({ label }) => textWidth(label, labelStyle)));
  const labelWidth = Math.min(longestLabel, width * 0.25);
  const radius = Math.min(height / 2 - labelHeight, width / 2 - labelWidth) - labelGap;
  const dial: Dial = { centre: [width / 2, height / 2], radius, spokes: points.length };
  const outline = points.map(({ value }, spoke) => pointAt(dial, spoke, shareOfAxis(axis, value) * radius));

  const marks: Mark[] = [
    { kind: 'polygon', points: outline, fill: colours.accentSoft },
    ...gridMarks(block, dial),
    { kind: 'polygon', points: outline, stroke: colours.accent, lineWidth: 1.3 },
    ...outline.map((centre): Mark => ({ kind: 'circle', centre, radius: 1.8, fill: colours.accent })),
    ...points.map(({ label }, spoke) => labelMark(label, dial, spoke, labelWidth)),
  ];
  return { slices: [{ height, marks: [figure(alt, marks)] }], spaceBefore: 8 };
}
