import { sum } from '../arrays.ts';
import { hasPointsKey } from '../instruments/questions.ts';
import { rawRangesOf } from '../models/models.ts';
import type { PartView } from '../reports/part-view.ts';
import { bandEnds, levelSpan } from '../scoring/assessment-facts.ts';
import { exactValue, type Measure, measuresOf, type ResultsByCode, shownValue } from '../scoring/measures.ts';
import { bandName } from '../scoring/profile-wording.ts';
import type { ScoreAxis } from '../scoring/score-axis.ts';
import { numberRightMargin } from '../screening/cutoff.ts';

/** One of a summary's numbers, ready to draw as a bar. */
export interface Figure {
  /** The measure's key. */
  key: string;
  label: string;
  value: number;
  /** The value with its unit, such as `14 / 20問` or `58.2`. */
  text: string;
  axis: ScoreAxis;
  /** The 90% error band, or null while it is unknown. */
  band: { low: number; high: number } | null;
  /** The band in words, and anything else that is needed to read the value. */
  note: string;
}

export function resultsByCode(views: PartView[]): ResultsByCode {
  return Object.fromEntries(views.map(({ code, score }) => [code, score]));
}

/** Gives a person's figure on a measure, or null if they lack a result that it needs. */
export function figureOf(measure: Measure, results: ResultsByCode): Figure | null {
  const exact = exactValue(measure, results);
  if (exact === null) return null;
  const { key, label, axis, margin } = measure;
  const value = shownValue(measure, exact);
  const band =
    margin === null
      ? null
      : { low: shownValue(measure, exact - margin), high: shownValue(measure, exact + margin) };
  const note = band
    ? `${bandName(measure)} ${bandEnds(band)}`
    : `${axis.min}〜${axis.max}の目盛り・誤差は不明`;
  return { key, label, value, text: value.toFixed(1), axis, band, note };
}

function figureOfKind(view: PartView, kind: Measure['kind']): Figure | null {
  const measure = measuresOf(view).find((each) => each.kind === kind);
  return measure ? figureOf(measure, resultsByCode([view])) : null;
}

/** A keyed part's total. `wording` is how a sentence gives it. */
export function totalFigure(view: PartView): (Figure & { wording: string }) | null {
  const figure = figureOfKind(view, 'total');
  if (!figure) return null;
  const { pack } = view;
  const label = `${pack.name} ${figure.label}`;
  if (figure.axis.reference !== null) {
    return { ...figure, label, wording: `基準集団の平均を50とする得点で${figure.text}` };
  }
  const full = sum(rawRangesOf(pack).map(({ max }) => max));
  const { value } = figure;
  if (hasPointsKey(pack)) {
    return { ...figure, label, text: `${value} / ${full}点`, wording: `${full}点中${value}点` };
  }
  const counted = { ...figure, label, text: `${value} / ${full}問`, wording: `${full}問中${value}問の正答` };
  const margin = numberRightMargin(value, full);
  if (margin === null) return counted;
  // The band holds the whole numbers within the margin, as a cut-off's preview counts them.
  const band = {
    low: Math.max(0, Math.ceil(value - margin)),
    high: Math.min(full, Math.floor(value + margin)),
  };
  return { ...counted, band, note: `推定の誤差範囲 ${band.low}〜${band.high}問` };
}

/** A part's fit to the test's own weights. */
export function fitFigure(view: PartView): Figure | null {
  const figure = figureOfKind(view, 'fit');
  const { level, fitBand, weightsName } = view.profile.assessment;
  if (!figure || level === null) return null;
  return {
    ...figure,
    label: `${view.code} ${figure.label}（${weightsName}）`,
    note: `レベル${levelSpan(level, fitBand)}・${figure.note}`,
  };
}
