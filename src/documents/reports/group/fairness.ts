import type { Gender } from '../../../domain/examinees/person.ts';
import { formatPeople } from '../../../domain/japanese/counts.ts';
import type { GroupView } from '../../../domain/reports/group-view.ts';
import { z95 } from '../../../domain/statistics/difference.ts';
import { checkFairness, cohenD, impactRatioText } from '../../../domain/statistics/fairness.ts';
import { analysedMeasures } from '../../../domain/statistics/group-measures.ts';
import type { Block, TableCell } from '../../pdf/block.ts';
import { notGiven, percentText, subheading } from '../sections/shared-blocks.ts';

type Fairness = ReturnType<typeof checkFairness>;

interface CutoffCheck {
  label: string;
  cutoff: number;
  /** How far apart the nearby cutoffs lie. */
  step: number;
  people: { gender: Gender | null; score: number | null }[];
}

const right = (header: string) => ({ header, align: 'right' as const });

function cutoffCheckOf(view: GroupView): CutoffCheck {
  const { cutoff, profile, members } = view;
  const measure = analysedMeasures(view).find(({ key }) => key === cutoff?.measure);
  if (!cutoff || !measure)
    throw new RangeError("A fairness check needs a cutoff on one of the part's measures");
  const { kind, label, axis, isRaw, shown } = measure;
  return {
    label: kind === 'fit' ? `${label}（${profile.assessment.weightsName}）` : label,
    cutoff: cutoff.value,
    // A total of whole points gets whole lines.
    step: kind === 'total' && isRaw ? Math.max(1, Math.floor(axis.step / 2)) : axis.step / 2,
    people: members.map(({ gender, score }) => ({ gender, score: shown(score.raw) })),
  };
}

function verdict({ male, female, impactRatio, belowFourFifths }: Fairness): string {
  if (!male || !female) return '男女のどちらかが10名未満のため、比較できません。';
  if (impactRatio === null) return 'この基準点に届く人がいないため、比較できません。';
  return belowFourFifths
    ? '通過率の比が0.80を下回っています。この基準が仕事に必要かどうか、見直しをおすすめします。'
    : '通過率の比は0.80以上です。ただし、これだけで公平だと言えるわけではありません。';
}

function ratioText({ impactRatio }: Fairness): string {
  return impactRatio === null ? notGiven : impactRatioText(impactRatio);
}

function pText({ fisherTwoSidedP: p }: Fairness): string {
  if (p === null) return notGiven;
  return p < 0.001 ? '0.001未満' : p.toFixed(3);
}

export function passRates(view: GroupView): Block[] {
  const { label, cutoff, people } = cutoffCheckOf(view);
  const fairness = checkFairness(people, cutoff);
  const bars = Object.entries({ 男性: fairness.male, 女性: fairness.female }).flatMap(([name, rate]) => {
    if (!rate) return [];
    const description = `${formatPeople(rate.pass + rate.fail)}のうち${formatPeople(rate.pass)}が基準点以上`;
    return { label: name, description, value: 100 * rate.rate };
  });
  const facts = [
    { label: '基準', value: `${label}が${cutoff}以上`, isNotable: true, share: 2 },
    { label: '通過率の比', value: ratioText(fairness), isNotable: true },
    { label: 'p値（Fisherの正確検定、両側）', value: pText(fairness), share: 1.3 },
  ];
  const chart: Block = {
    type: 'bars',
    axis: { min: 0, max: 100, step: 20, reference: null },
    headers: { label: '性別', value: '%', band: '' },
    bars,
  };
  return [
    subheading('この基準点での通過率'),
    { type: 'facts', facts },
    ...(bars.length > 0 ? [chart] : []),
    { type: 'callout', text: verdict(fairness) },
  ];
}

export function nearbyCutoffs(view: GroupView): Block[] {
  const { cutoff, step, people } = cutoffCheckOf(view);
  const rows = [-2, -1, 0, 1, 2].map((steps): TableCell[] => {
    const value = Number((cutoff + steps * step).toFixed(2));
    const fairness = checkFairness(people, value);
    const rates = [fairness.male, fairness.female].map((each) => (each ? percentText(each.rate) : notGiven));
    const cells = [
      `${value}以上`,
      ...rates,
      ratioText(fairness),
      pText(fairness),
      fairness.belowFourFifths ? '0.80未満' : '',
    ];
    return steps === 0 ? cells.map((text) => ({ text, mark: 'strong' })) : cells;
  });
  const columns = [
    { header: '基準点' },
    ...['男性の通過率', '女性の通過率', '通過率の比', 'p値', '目安'].map(right),
  ];
  return [subheading('基準点を動かした場合'), { type: 'table', isCompact: true, columns, rows }];
}

export function genderGaps(view: GroupView): Block[] {
  const measures = analysedMeasures(view).filter(({ kind }) => kind !== 'fit');
  const gaps = measures.flatMap(({ label, exact }) => {
    const d = cohenD(view.members.map(({ gender, score }) => ({ gender, score: exact(score.raw) })));
    return d === null ? [] : [{ label, description: '', value: Number(d.toFixed(1)) || 0 }];
  });
  if (gaps.length === 0) return [];
  const half = Math.ceil(gaps.length / 2);
  const columns = [gaps.slice(0, half), gaps.slice(half)]
    .filter((bars) => bars.length > 0)
    .map((bars) => {
      const axis = { min: -1, max: 1, step: 0.5, reference: 0 };
      const chart: Block = {
        type: 'bars',
        isDiverging: true,
        axis,
        headers: { label: '要素', value: 'd', band: '' },
        bars,
      };
      return { blocks: [chart] };
    });
  const countOf = (wanted: Gender): number => view.members.filter(({ gender }) => gender === wanted).length;
  const byChance = z95 * Math.sqrt(1 / countOf(1) + 1 / countOf(2));
  return [
    subheading(
      '要素別の男女差（Cohenのd）',
      `（女性の平均－男性の平均）÷標準偏差。この人数では、±${byChance.toFixed(1)}ほどは偶然でも生じます。`,
    ),
    { type: 'columns', columns },
  ];
}
