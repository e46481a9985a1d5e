import { at, isComplete } from '../../../domain/arrays.ts';
import { chooseScales } from '../../../domain/reports/choose-scales.ts';
import type { SectionOf } from '../../../domain/reports/layout.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import type { Profile, ProfileScale } from '../../../domain/scoring/profile.ts';
import {
  bandName,
  barsLegend,
  firstSentence,
  hasOneRange,
  percentileText,
  radarLegend,
} from '../../../domain/scoring/profile-wording.ts';
import type { BarsBlock, Block, RadarBlock } from '../../pdf/block.ts';
import { suitsRadar } from '../../pdf/blocks/radar.ts';
import { bandOf, prose, subheading } from './shared-blocks.ts';

const noTopElement =
  '今回の回答では、要素の間に優先順位の差が見られませんでした。どの要素も同じ程度に大切にしているか、選びにくい設問が多かった可能性があります。';

const percentileNote =
  'パーセンタイルは、基準集団を100名に見立てて得点の低い順に並べたとき、何番目あたりに入るかを表します。';

export function hasRadar(profile: Profile): boolean {
  return suitsRadar(profile.scales.length) && hasOneRange(profile);
}

export function radarOf({ axis }: Profile, points: RadarBlock['points'], height: number): Block {
  const scores = points.map(({ label, value }) => `${label} ${value.toFixed(1)}`).join('、');
  return {
    type: 'radar',
    alt: `${points.length}要素の得点のレーダーチャート。${scores}`,
    axis,
    height,
    points,
  };
}

function topElements({ top }: Profile): Block[] {
  const entries = top.map(({ name, score, tendency }) => ({
    title: name,
    value: score.toFixed(1),
    text: tendency,
  }));
  return [
    subheading('優先度の高い要素'),
    top.length > 0 ? { type: 'ranking', entries } : prose(noTopElement),
  ];
}

/**
 * Lists the scales furthest from the middle, high or low, for scores that are not priorities. Each gets the first
 * sentence of its interpretation, because a scale's description is of its high end and would misdescribe a low score.
 */
function distinctiveElements(view: PartView): Block[] {
  const { standingLabels } = view.profile;
  const entries = chooseScales(view, { pick: 'distinctive', count: view.profile.scales.length })
    .filter(({ standing }) => standing !== 'middle')
    .slice(0, 3)
    .map(({ name, standing, score, interpretation }) => ({
      title: `${name}（${standingLabels[standing]}）`,
      value: score.toFixed(1),
      text: interpretation && firstSentence(interpretation),
    }));
  return [
    subheading('特徴の表れた要素'),
    entries.length > 0
      ? { type: 'ranking', entries }
      : prose(`今回の回答では、どの要素も「${standingLabels.middle}」でした。`),
  ];
}

export function overview(view: PartView): Block[] {
  const { profile } = view;
  if (!hasRadar(profile)) return profile.showsPriorities ? topElements(profile) : [];
  const points = profile.scales.map(({ name, score }) => ({ label: name, value: score }));
  const radar = [
    subheading('全体のバランス', radarLegend(profile)),
    radarOf(profile, points, profile.showsPriorities ? 182 : 136),
  ];
  const columns = [
    { share: 45, blocks: radar },
    { share: 55, blocks: profile.showsPriorities ? topElements(profile) : distinctiveElements(view) },
  ];
  return [{ type: 'columns', columns }];
}

export function scoreBars(
  profile: Profile,
  scales: ProfileScale[],
  describe: (scale: ProfileScale) => string,
): BarsBlock {
  const { axis, isRaw } = profile;
  return {
    type: 'bars',
    axis,
    headers: { label: '要素', value: isRaw ? '素点' : '得点', band: bandName(profile) },
    bars: scales.map((scale) => ({
      label: scale.name,
      description: describe(scale),
      value: scale.score,
      band: bandOf(scale),
    })),
  };
}

function withPercentiles(chart: BarsBlock, scales: ProfileScale[]): Block[] {
  const percentiles = scales.map(({ percentile }) => percentile);
  if (!isComplete(percentiles)) return [chart];
  const extended = {
    ...chart,
    headers: { ...chart.headers, aside: 'パーセンタイル' },
    bars: chart.bars.map((bar, index) => ({ ...bar, aside: percentileText(at(percentiles, index)) })),
  };
  return [extended, { type: 'notes', items: [percentileNote] }];
}

export function scores(section: SectionOf<'scores'>, view: PartView): Block[] {
  const { profile } = view;
  const scales = chooseScales(view, section);
  if (scales.length === 0) return [];
  const describe = ({ description, rawRange }: ProfileScale): string =>
    !hasOneRange(profile) && rawRange ? `${description}（${rawRange.min}〜${rawRange.max}点）` : description;
  return [
    subheading(section.title ?? '要素別の得点', barsLegend(profile)),
    ...withPercentiles(scoreBars(profile, scales, describe), scales),
  ];
}
