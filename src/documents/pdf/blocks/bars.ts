import { shareOfAxis, ticksOf } from '../../../domain/scoring/score-axis.ts';
import type { Axis, Bar, BarsBlock } from '../block.ts';
import type { Piece } from '../flow.ts';
import { type Box, figure, type Mark, place, rule } from '../marks.ts';
import { setOneLine, setText, setUncut, type TextStyle, textWidth } from '../text/set-text.ts';
import { colours } from '../theme.ts';

const gap = 10;
const valueWidth = 26;
const asideWidth = 58;
const rowHeights = { roomy: 17.5, compact: 13.5 };
const headerHeight = 12;

const labelStyle: TextStyle = { size: 9, weight: 'bold', leading: 1.25 };
const descriptionStyle: TextStyle = { size: 8, colour: colours.muted, leading: 1.3 };
const valueStyle: TextStyle = { size: 9.5, weight: 'bold', align: 'right' };
const headerStyle: TextStyle = { size: 7, colour: colours.muted };

/** From left to right: label, description, value, chart. */
interface Grid {
  width: number;
  axis: Axis;
  labelWidth: number;
  descriptionWidth: number;
  valueX: number;
  isDiverging: boolean;
  minRowHeight: number;
  xOf: (value: number) => number;
}

function gridOf({ axis, headers, bars, isDiverging = false, isCompact }: BarsBlock, width: number): Grid {
  const longestLabel = Math.max(28, ...bars.map(({ label }) => textWidth(label, labelStyle)));
  const labelWidth = Math.min(longestLabel, Math.max(72, width * 0.18));
  const hasDescriptions = bars.some(({ description }) => description !== '');
  const valueX = hasDescriptions ? labelWidth + width * 0.42 : labelWidth + gap;
  const chartX = valueX + valueWidth + gap + 2;
  // The last tick's label is centred on the chart's edge.
  const chartWidth = width - chartX - 8 - (headers.aside ? asideWidth : 0);
  return {
    width,
    axis,
    labelWidth,
    descriptionWidth: valueX - labelWidth - gap - 4,
    valueX,
    isDiverging,
    minRowHeight: isCompact ? rowHeights.compact : rowHeights.roomy,
    xOf: (value) => chartX + shareOfAxis(axis, value) * chartWidth,
  };
}

function asideBox(text: string, style: TextStyle): Box {
  return setOneLine(text, asideWidth, { ...style, align: 'right' }, 5);
}

function headerBox({ headers }: BarsBlock, grid: Grid): Box {
  const tickLabels = ticksOf(grid.axis).map((tick) => {
    const label = setOneLine(String(tick), 16, { ...headerStyle, align: 'center' }, 5);
    return place(label, grid.xOf(tick) - 8, 0, 'Artifact');
  });
  const valueHeader = setOneLine(headers.value, valueWidth, { ...headerStyle, align: 'right' }, 5);
  return {
    height: headerHeight,
    marks: [
      place(setOneLine(headers.label, grid.valueX, headerStyle), 0, 0, 'Artifact'),
      place(valueHeader, grid.valueX, 0, 'Artifact'),
      ...tickLabels,
      ...(headers.aside
        ? [place(asideBox(headers.aside, headerStyle), grid.width - asideWidth, 0, 'Artifact')]
        : []),
      rule(headerHeight, grid.width, colours.rule),
    ],
  };
}

function chartMarks({ value, band, other }: Bar, { axis, xOf, isDiverging }: Grid, height: number): Mark[] {
  const middle = height / 2;
  const span = (from: number, to: number, thickness: number, fill: string): Mark => {
    const x = xOf(from);
    return { kind: 'rect', x, y: middle - thickness / 2, width: xOf(to) - x, height: thickness, fill };
  };
  const uprights = (values: number[], stroke: string, lineWidth: number): Mark => ({
    kind: 'lines',
    lines: values.map((tick) => [
      [xOf(tick), 0],
      [xOf(tick), height],
    ]),
    stroke,
    lineWidth,
  });

  if (isDiverging) {
    const origin = axis.reference ?? 0;
    return [
      uprights(ticksOf(axis), colours.rule, 0.4),
      span(
        Math.min(origin, value),
        Math.max(origin, value),
        8,
        value < origin ? colours.guide : colours.accent,
      ),
      uprights([origin], colours.guide, 0.9),
    ];
  }
  const ring = (at: number): Mark => ({
    kind: 'circle',
    centre: [xOf(at), middle],
    radius: 4.4,
    stroke: colours.ink,
    lineWidth: 1,
  });

  return [
    uprights(ticksOf(axis), colours.rule, 0.4),
    ...(band ? [span(band.low, band.high, 10, colours.accentSoft)] : []),
    ...(axis.reference === null ? [] : [uprights([axis.reference], colours.guide, 0.9)]),
    span(axis.min, value, 3, colours.accent),
    { kind: 'circle', centre: [xOf(value), middle], radius: 3.2, fill: colours.accent },
    ...(other === undefined ? [] : [ring(other)]),
  ];
}

function altText({ label, value, band }: Bar, bandName: string): string {
  const range = band ? `、${bandName} ${band.low.toFixed(1)}から${band.high.toFixed(1)}` : '';
  return `${label} ${value.toFixed(1)}${range}`;
}

function rowBox(bar: Bar, grid: Grid, bandName: string): Box {
  const label = setUncut(bar.label, grid.labelWidth, labelStyle, 7.5);
  const description = bar.description
    ? setText(bar.description, grid.descriptionWidth, descriptionStyle)
    : null;
  const sign = grid.isDiverging && bar.value > 0 ? '+' : '';
  const value = setOneLine(sign + bar.value.toFixed(1), valueWidth, valueStyle, 5);
  const height = Math.max(grid.minRowHeight, label.height + 2, (description?.height ?? 0) + 4);
  const centred = (box: Box, x: number) => place(box, x, (height - box.height) / 2, 'P');

  return {
    height,
    marks: [
      rule(height, grid.width, colours.rule, 0.4),
      centred(label, 0),
      ...(description ? [centred(description, grid.labelWidth + gap)] : []),
      centred(value, grid.valueX),
      figure(altText(bar, bandName), chartMarks(bar, grid, height)),
      ...(bar.aside ? [centred(asideBox(bar.aside, descriptionStyle), grid.width - asideWidth)] : []),
    ],
  };
}

export function layOutBars(block: BarsBlock, width: number): Piece {
  const grid = gridOf(block, width);
  return {
    header: headerBox(block, grid),
    slices: block.bars.map((bar) => rowBox(bar, grid, block.headers.band)),
    spaceBefore: 8,
  };
}
