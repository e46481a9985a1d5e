import { at, sum } from '../../../domain/arrays.ts';
import { chooseScales } from '../../../domain/reports/choose-scales.ts';
import type { SectionOf } from '../../../domain/reports/layout.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import { type AssessedFit, assessFit } from '../../../domain/scoring/assessment.ts';
import {
  assessmentFacts,
  bandEnds,
  levelSpan,
  stressName,
} from '../../../domain/scoring/assessment-facts.ts';
import { correlationsFor, fitOf, fitSlopes, stressWeighting } from '../../../domain/scoring/fit.ts';
import { bandName } from '../../../domain/scoring/profile-wording.ts';
import { rawAxis } from '../../../domain/scoring/score-axis.ts';
import { toOneDecimal } from '../../../domain/scoring/shown-score.ts';
import type { Bar, Block, GaugeBlock } from '../../pdf/block.ts';
import { levelRanges, prose, subheading } from './shared-blocks.ts';

const noWeights =
  'この検査には重み付けが設定されていないため、適合度は算出していません。検査の設定で重み付けを選ぶと表示されます。';
const noStandardScores = '基準集団がなく標準得点を求められないため、算出していません。';

export function levels({ profile }: PartView): Block[] {
  const facts = assessmentFacts(profile).map(({ label, value, isLong }) => ({
    label,
    value,
    share: isLong ? 1.8 : 1,
  }));
  return facts.length > 0 ? [{ type: 'facts', facts }] : [];
}

/** Draws a fit on the five levels, and lights every level that its error band covers. */
function gauge({ pack, profile }: PartView, label: string, { score, level, band }: AssessedFit): GaugeBlock {
  return {
    type: 'gauge',
    label,
    figure: score.toFixed(1),
    caption: `${bandName(profile)} ${bandEnds(band)}（レベル${levelSpan(level, band)}）`,
    steps: levelRanges(pack.levelCuts).map((range, index) => ({ name: `レベル${index + 1}`, range })),
    lit: [(band?.lowLevel ?? level) - 1, (band?.highLevel ?? level) - 1],
  };
}

function contributionBars(bars: Bar[]): Block {
  const reach = Math.max(2, ...bars.map(({ value }) => Math.abs(value)));
  return {
    type: 'bars',
    isDiverging: true,
    axis: { ...rawAxis([{ min: -reach, max: reach }]), reference: 0 },
    headers: { label: '要素', value: '寄与', band: '' },
    bars: bars.toSorted((a, b) => b.value - a.value),
  };
}

/** Shows a fit and what each scale adds to it. Fit is linear in the scores, so the terms add up exactly. */
export function fitInDetail(section: SectionOf<'fit'>, view: PartView): Block[] {
  const { pack, norm, weights, profile } = view;
  const { scores } = view.score;
  const title = subheading(section.title ?? '重み付けとの適合度');
  if (!weights) return [title, prose(noWeights)];
  if (!scores) return [title, prose(noStandardScores)];

  const assessed = assessFit(view, scores, weights);
  const correlations = correlationsFor(pack, norm);
  const exact = fitOf(scores, weights, correlations);
  const terms = fitSlopes(weights, correlations).map((slope, index) => slope * (at(scores, index) - 50));
  const bars = profile.scales.flatMap(({ name, score }, index) => {
    const weight = at(weights.weights, index);
    const description = `重み ${Number(weight.toPrecision(3))}　／　得点 ${score.toFixed(1)}`;
    return weight === 0 ? [] : [{ label: name, description, value: toOneDecimal(at(terms, index)) }];
  });
  const arithmetic =
    toOneDecimal(exact) === assessed.score
      ? `${toOneDecimal(exact - sum(terms)).toFixed(1)}に各要素の寄与を足すと、適合度になります（丸めの差を除く）。`
      : '計算上の値が20〜80の外にあるため、適合度は端の値で示しています。';
  return [
    title,
    gauge(view, profile.assessment.weightsName ?? '', assessed),
    subheading('適合度の内訳', arithmetic),
    contributionBars(bars),
  ];
}

/** Words each stress scale's standing. Their total is called above or below 50 only if its whole band is. */
function stressReading(view: PartView, { band }: AssessedFit): string {
  const labels = view.profile.standingLabels;
  const each = chooseScales(view, { pick: 'stress' })
    .map(({ name, standing }) => `${name}は「${labels[standing]}」`)
    .join('、');
  if (!band) return `${each}です。誤差の大きさが不明なため、レベルは目安です。`;
  if (band.low <= 50 && band.high >= 50) {
    return `${each}です。合わせた値は、誤差を考えると50より上とも下とも言えません。`;
  }
  return `${each}です。合わせた値は、誤差を考えても50を${band.low > 50 ? '上' : '下'}回ります。`;
}

export function stress(section: SectionOf<'stress'>, view: PartView): Block[] {
  const { pack, score, profile } = view;
  const title = subheading(section.title ?? 'ストレス共生レベル', '高いほど良いという意味ではありません。');
  if (!pack.stress || !score.scores) return [title, prose(noStandardScores)];

  const assessed = assessFit(view, score.scores, stressWeighting(pack, view.stressUsesThree));
  const ownText = section.levelTexts?.[assessed.level - 1];
  return [
    title,
    gauge(view, stressName(profile.assessment.stressScales, profile.showsPriorities), assessed),
    prose(stressReading(view, assessed)),
    ...(ownText ? [prose(`レベル${assessed.level}の場合：${ownText}`)] : []),
  ];
}
