import { shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import type { Axis, ScatterBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { figure, type Mark, type Point, place, stack } from '../marks.ts';
import { setOneLine, type TextStyle } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const margin = { left: 26, right: 10, top: 22, bottom: 32 };
const radius = 6.5;
/** A moved disc keeps this much more distance from the others, so that its leader line shows. */
const minLeader = 5;
const goldenAngle = Math.PI * (3 - Math.sqrt(5));
const movedNote = '白い丸は、重なるためずらしてあります。線の先が本来の位置です。';

const noteStyle: TextStyle = { size: 7, colour: colours.muted };
const tickStyle: TextStyle = { ...noteStyle, align: 'center' };
const axisStyle: TextStyle = { size: 8.5, weight: 'bold' };
const numberStyle: TextStyle = {
  size: 7,
  weight: 'bold',
  align: 'center',
  leading: (2 * radius) / 7,
};

interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The nearest place, along a spiral, where a disc stays on the plot and covers no other. */
function freePlace([x, y]: Point, taken: Point[], plot: Plot): Point {
  for (let turn = 0; turn < 5000; turn++) {
    const distance = 3 * Math.sqrt(turn);
    const spot: Point = [
      x + distance * Math.cos(turn * goldenAngle),
      y + distance * Math.sin(turn * goldenAngle),
    ];
    const isInside =
      spot[0] >= plot.left && spot[0] <= plot.right && spot[1] >= plot.top && spot[1] <= plot.bottom;
    const clearance = 2 * radius + (turn === 0 ? 0 : minLeader);
    if (isInside && taken.every((other) => Math.hypot(other[0] - spot[0], other[1] - spot[1]) > clearance))
      return spot;
  }
  return [x, y];
}

function gridLines(axis: Axis, lineAt: (value: number) => [Point, Point]): Mark[] {
  const references = axis.reference === null ? [] : [lineAt(axis.reference)];
  return [
    { kind: 'lines', lines: ticksOf(axis).map(lineAt), stroke: colours.rule, lineWidth: 0.4 },
    ...references.map(
      (line): Mark => ({ kind: 'lines', lines: [line], stroke: colours.guide, lineWidth: 0.9 }),
    ),
  ];
}

/** A leader is the line from a point's true place to where its disc is drawn. */
function leadersOf(places: Point[], plot: Plot): [Point, Point][] {
  const discs: Point[] = [];
  return places.map((point): [Point, Point] => {
    const disc = freePlace(point, discs, plot);
    discs.push(disc);
    return [point, disc];
  });
}

function isMoved([from, to]: [Point, Point]): boolean {
  return from[0] !== to[0] || from[1] !== to[1];
}

function discMarks(leader: [Point, Point], index: number): Mark[] {
  const [, centre] = leader;
  const [fill, colour] = isMoved(leader) ? [colours.paper, colours.accent] : [colours.accent, colours.paper];
  const number = setOneLine(String(index + 1), 2 * radius, { ...numberStyle, colour });
  return [
    { kind: 'circle', centre, radius, fill, stroke: colours.accent, lineWidth: 0.6 },
    place(number, centre[0] - radius, centre[1] - radius),
  ];
}

function pointMarks(leaders: [Point, Point][]): Mark[] {
  return [
    { kind: 'lines', lines: leaders, stroke: colours.accent, lineWidth: 0.5 },
    ...leaders.flatMap(discMarks),
  ];
}

export function layOutScatter({ alt, height, x, y, points }: ScatterBlock, width: number): Piece {
  const plot = {
    left: margin.left,
    right: width - margin.right,
    top: margin.top,
    bottom: height - margin.bottom,
  };
  const xOf = (value: number): number => plot.left + shareOfAxis(x.axis, value) * (plot.right - plot.left);
  const yOf = (value: number): number => plot.bottom - shareOfAxis(y.axis, value) * (plot.bottom - plot.top);
  const tick = (value: number, left: number, top: number): Mark =>
    place(setOneLine(String(value), 18, tickStyle, 5), left, top);
  const leaders = leadersOf(
    points.map((point) => [xOf(point.x), yOf(point.y)]),
    plot,
  );

  const marks = [
    ...gridLines(x.axis, (value) => [
      [xOf(value), plot.top],
      [xOf(value), plot.bottom],
    ]),
    ...gridLines(y.axis, (value) => [
      [plot.left, yOf(value)],
      [plot.right, yOf(value)],
    ]),
    ...ticksOf(x.axis).map((value) => tick(value, xOf(value) - 9, plot.bottom + 6)),
    ...ticksOf(y.axis).map((value) => tick(value, 0, yOf(value) - 5)),
    place(setOneLine(`↑ ${y.label}`, width, axisStyle), 0, 0),
    place(setOneLine(`${x.label} →`, plot.right, { ...axisStyle, align: 'right' }), 0, height - 14),
    ...pointMarks(leaders),
  ];
  const note = leaders.some(isMoved) ? [setOneLine(movedNote, width, noteStyle)] : [];
  return { slices: [stack([{ height, marks: [figure(alt, marks)] }, ...note])], spaceBefore: 8 };
}
