import type { GroupView } from '../../../domain/reports/group-view.ts';
import { standingsOf } from '../../../domain/scoring/standing.ts';
import { mean, sd } from '../../../domain/statistics/descriptives.ts';
import { withinAxis } from '../../../domain/statistics/group-measures.ts';
import { binStartsOf, countByBin } from '../../../domain/statistics/trend.ts';
import type { Block } from '../../pdf/block.ts';
import { grid, percentText, rangeText, subheading } from '../sections/shared-blocks.ts';
import { exactScoresOn, scoresOn } from './members.ts';

/** Formats a mean or an SD as the trend screen does. Raw scores get a second decimal, as their range is narrow. */
function statisticText({ profile }: GroupView, value: number): string {
  return value.toFixed(profile.isRaw ? 2 : 1);
}

function meanText(view: GroupView, index: number): string {
  return statisticText(view, withinAxis(view.profile.axis, mean(exactScoresOn(view, index))));
}

export function histograms(view: GroupView): Block[] {
  const { axis, scales, isRaw } = view.profile;
  const charts = scales.map(({ name }, index) => {
    const scores = scoresOn(view, index);
    return {
      title: name,
      caption: `平均 ${meanText(view, index)}`,
      counts: countByBin(scores, binStartsOf(view)),
    };
  });
  const fullCount = Math.max(...charts.flatMap(({ counts }) => counts));
  const cells = charts.map((chart): Block[] => [{ type: 'histogram', axis, fullCount, ...chart }]);
  return [
    subheading(
      '得点の分布',
      `横軸は${isRaw ? '素点' : '得点'}、棒の上の数字は人数です。右端の棒は${axis.max}点を含みます。`,
    ),
    ...grid(cells, scales.length > 9 ? 4 : Math.min(3, scales.length)),
  ];
}

export function statistics(view: GroupView): Block[] {
  const standings = view.members.map(({ score }) => standingsOf(view.pack, score));
  const rows = view.profile.scales.map(({ name }, index) => {
    const scores = scoresOn(view, index);
    const shares = ['low', 'middle', 'high'].map((standing) =>
      percentText(standings.filter((each) => each[index] === standing).length / scores.length),
    );
    return [
      name,
      meanText(view, index),
      statisticText(view, sd(exactScoresOn(view, index))),
      rangeText(Math.min(...scores), Math.max(...scores)),
      ...shares,
    ];
  });
  const { low, middle, high } = view.profile.standingLabels;
  const columns = [
    { header: '要素', share: 1.6 },
    ...['平均', '標準偏差', '最小〜最大'].map((header) => ({ header, align: 'right' as const })),
    ...[low, middle, high].map((header) => ({ header, share: 1.3, align: 'right' as const })),
  ];
  return [subheading('要素別の集計'), { type: 'table', isCompact: true, columns, rows }];
}
