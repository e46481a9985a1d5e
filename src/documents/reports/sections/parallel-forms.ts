import { onCommonBasis } from '../../../domain/reports/parallel-forms.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import type { ProfileScale } from '../../../domain/scoring/profile.ts';
import { bandName } from '../../../domain/scoring/profile-wording.ts';
import { errorBand } from '../../../domain/scoring/standard-scores.ts';
import { correlation } from '../../../domain/statistics/descriptives.ts';
import type { Block } from '../../pdf/block.ts';
import { bandOf, notGiven, prose, subheading } from './shared-blocks.ts';

interface ScalePair {
  first: ProfileScale;
  second: ProfileScale;
  /** Whether the two scores differ by more than their error. It is null while either form's error is unknown. */
  differs: boolean | null;
}

const rescaledNote =
  '2つの検査は得点の基準が異なるため、どちらも基準集団を使わない暫定値に直して比べています。各検査のレポートの得点とは一致しません。';

function scalePairsOf(one: PartView, other: PartView): ScalePair[] {
  const bandIn = ({ pack, norm }: PartView, id: string): number | null => {
    const scale = pack.scales.find((each) => each.id === id);
    return scale ? errorBand(pack, norm, scale) : null;
  };
  return one.profile.scales.flatMap((first) => {
    const second = other.profile.scales.find(({ id }) => id === first.id);
    if (!second) return [];
    const [a, b] = [bandIn(one, first.id), bandIn(other, first.id)];
    const differs = a === null || b === null ? null : Math.abs(first.score - second.score) > Math.hypot(a, b);
    return [{ first, second, differs }];
  });
}

function agreement(pairs: ScalePair[]): Block[] {
  /** Gives a row's matching scales and their reading. With no matching scale, the reading is left out. */
  const finding = (isWanted: (pair: ScalePair) => unknown, reading: string): string[] => {
    const names = pairs.filter(isWanted).map(({ first }) => first.name);
    return names.length > 0 ? [names.join('、'), reading] : ['ありません', notGiven];
  };
  const both =
    (standing: string) =>
    ({ first, second }: ScalePair) =>
      first.standing === standing && second.standing === standing;
  const similarity = correlation(
    pairs.map(({ first }) => first.score),
    pairs.map(({ second }) => second.score),
  );
  const differences = pairs.every(({ differs }) => differs !== null)
    ? finding(({ differs }) => differs, '偶然でも10要素に1つほど生じます。本人に場面を聞いてみてください。')
    : ['判定できません', '誤差の大きさが不明です。'];
  return [
    subheading('2つの結果から読み取れること'),
    {
      type: 'table',
      columns: [
        { header: '見る点', share: 3 },
        { header: '結果', share: 3.4 },
        { header: '読み方', share: 4.6 },
      ],
      rows: [
        ['どちらでも優先する', ...finding(both('high'), '設問が変わっても優先されています。')],
        ['どちらでも後に回る', ...finding(both('low'), '設問が変わっても後に回っています。')],
        ['誤差を超える差', ...differences],
        [
          '形の近さ（相関係数）',
          similarity?.toFixed(2) ?? '算出できません',
          '1に近いほど、2つの結果の形が似ています。',
        ],
      ],
    },
  ];
}

export function parallelForms(views: PartView[], codes: string[]): Block[] {
  const [original, parallel] = codes.map((code) => views.find((view) => view.code === code));
  if (!original || !parallel)
    return [prose(`${codes.join('と')}の両方の結果がそろっていないため、照合できません。`)];
  const [one, other] = onCommonBasis(original, parallel) ?? [];
  const pairs = one && other ? scalePairsOf(one, other) : [];
  if (!one || !other || pairs.length === 0) {
    return [prose('2つの検査に、同じ基準で比べられる要素がないため、照合できません。')];
  }

  return [
    ...(one === original && other === parallel ? [] : [prose(rescaledNote)]),
    subheading(
      '要素別の得点',
      `丸と帯は${one.code}の得点と${bandName(one.profile)}、輪は${other.code}の得点です。`,
    ),
    {
      type: 'bars',
      axis: one.profile.axis,
      headers: { label: '要素', value: one.code, band: bandName(one.profile) },
      bars: pairs.map(({ first, second, differs }) => ({
        label: first.name,
        description: `${other.code}では ${second.score.toFixed(1)}${differs ? '　※誤差を超える差' : ''}`,
        value: first.score,
        band: bandOf(first),
        other: second.score,
      })),
    },
    ...agreement(pairs),
  ];
}
