import { at } from '../../../domain/arrays.ts';
import type { GroupView } from '../../../domain/reports/group-view.ts';
import { levelSpan } from '../../../domain/scoring/assessment-facts.ts';
import { radarLegend } from '../../../domain/scoring/profile-wording.ts';
import { errorBand } from '../../../domain/scoring/standard-scores.ts';
import { standingsOf } from '../../../domain/scoring/standing.ts';
import type { Block, TableCell } from '../../pdf/block.ts';
import { hasRadar, radarOf } from '../sections/scores.ts';
import { grid, subheading } from '../sections/shared-blocks.ts';
import { assessMember, nameOf, remarksText, topHeader, topNamesOf } from './members.ts';

const marks = { high: 'strong', middle: undefined, low: 'faint' } as const;

/** A letter heads each person's column, where a long name would not fit. */
const letterOf = (index: number): string => String.fromCodePoint(0x41 + index);

export function radars(view: GroupView): Block[] {
  const { profile, members } = view;
  const rows = members.map((member, index) => [
    letterOf(index),
    member.loginId,
    nameOf(member),
    topNamesOf(view, member),
    remarksText(member),
  ]);
  const columns = [
    { header: '記号', share: 0.8 },
    { header: '受検者ID', share: 2 },
    { header: '氏名', share: 2.6 },
    { header: topHeader(view), share: 5.4 },
    { header: '確認したい点', share: 2.6 },
  ];
  const people: Block[] = [subheading('比べる受検者'), { type: 'table', isCompact: true, columns, rows }];
  if (!hasRadar(profile)) return people;

  const cells = members.map(({ shown }, index): Block[] => {
    const points = profile.scales.map(({ name }, scale) => ({ label: name, value: at(shown, scale) }));
    return [{ type: 'prose', text: letterOf(index), align: 'center' }, radarOf(profile, points, 128)];
  });
  return [
    ...people,
    subheading('全体のバランス', radarLegend(profile)),
    ...grid(cells, members.length === 2 ? 2 : 3),
  ];
}

/** Says how large a difference must be to matter. The error of a difference is √2 times that of one score. */
function differenceNote({ pack, norm }: GroupView): string {
  return pack.scales.some((scale) => errorBand(pack, norm, scale) !== null)
    ? '2人の得点の差が誤差範囲の1.4倍までなら、同じ程度とお考えください。'
    : '誤差の大きさが不明なため、どれだけの差に意味があるかは分かりません。';
}

export function sideBySide(view: GroupView): Block[] {
  const { pack, profile, members } = view;
  const { high, low } = profile.standingLabels;
  const standings = members.map(({ score }) => standingsOf(pack, score));
  const rows = profile.scales.map(({ name }, scale): TableCell[] => [
    name,
    ...members.map(({ shown }, index) => {
      const text = at(shown, scale).toFixed(1);
      const mark = marks[at(at(standings, index), scale)];
      return mark ? { text, mark } : text;
    }),
  ]);
  const fits = members.flatMap((member) => assessMember(view, member) ?? []);
  if (fits.length > 0) {
    rows.push(
      ['適合度', ...fits.map(({ score }) => score.toFixed(1))],
      ['適合レベル', ...fits.map(({ level, band }) => levelSpan(level, band))],
    );
  }

  const people = members.map((_, index) => ({ header: letterOf(index), align: 'center' as const }));
  return [
    subheading(
      profile.isRaw ? '要素別の素点' : '要素別の得点',
      `太字の網かけは「${high}」、灰色は「${low}」です。`,
    ),
    {
      type: 'table',
      isCompact: true,
      columns: [{ header: '要素', share: members.length / 4 }, ...people],
      rows,
    },
    { type: 'notes', items: [differenceNote(view)] },
  ];
}
