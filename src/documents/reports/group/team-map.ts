import { at } from '../../../domain/arrays.ts';
import { formatPeople } from '../../../domain/japanese/counts.ts';
import type { GroupView, Member } from '../../../domain/reports/group-view.ts';
import { standingsOf } from '../../../domain/scoring/standing.ts';
import { sd } from '../../../domain/statistics/descriptives.ts';
import type { Block } from '../../pdf/block.ts';
import { notGiven, subheading } from '../sections/shared-blocks.ts';
import { nameOf, scoresOn } from './members.ts';

/** The legend stands beside the map up to this many names. A longer one would be taller than the map. */
const maxNamesBeside = 14;

function legend(members: Member[], perRow: number): Block {
  const cellsOf = (index: number): string[] => {
    const member = members[index];
    return member
      ? [String(index + 1), nameOf(member) + (member.score.flags.length > 0 ? ' ※' : '')]
      : ['', ''];
  };
  const places = Array.from({ length: perRow }, (_, place) => place);
  const rowCount = Math.ceil(members.length / perRow);
  return {
    type: 'table',
    isCompact: true,
    columns: places.flatMap(() => [
      { header: '番号', align: 'right' as const },
      { header: '氏名', share: 3.6 },
    ]),
    rows: Array.from({ length: rowCount }, (_, row) =>
      places.flatMap((place) => cellsOf(place * rowCount + row)),
    ),
  };
}

/** Plots the members on the two scales on which they differ most. */
export function teamMap(view: GroupView): Block[] {
  const { profile, members } = view;
  const [across, up = across] = profile.scales
    .map(({ name }, index) => ({ label: name, axis: profile.axis, scores: scoresOn(view, index) }))
    .sort((a, b) => sd(b.scores) - sd(a.scores));
  if (!across || !up) return [];

  const points = members.map((_, index) => ({ x: at(across.scores, index), y: at(up.scores, index) }));
  const places = points.map(({ x, y }, index) => `${index + 1}番 ${x.toFixed(1)}と${y.toFixed(1)}`);
  const alt = `${across.label}と${up.label}の散布図。${places.join('、')}`;
  const map: Block = { type: 'scatter', alt, height: 240, x: across, y: up, points };
  const title = subheading(
    'メンバーの位置',
    '軸は、メンバーの差が最も大きい2要素です。※は回答に確認したい点がある方です。',
  );
  if (members.length > maxNamesBeside) return [title, map, legend(members, 4)];
  const columns = [
    { share: 7, blocks: [map] },
    { share: 3, blocks: [legend(members, 1)] },
  ];
  return [title, { type: 'columns', columns }];
}

export function coverage({ pack, profile, members }: GroupView): Block[] {
  const standings = members.map(({ score }) => standingsOf(pack, score));
  const holders = profile.scales
    .map(({ name }, scale) => ({
      name,
      numbers: standings.flatMap((each, index) => (each[scale] === 'high' ? [index + 1] : [])),
    }))
    .sort((a, b) => b.numbers.length - a.numbers.length);
  const rows = holders.map(({ name, numbers }) => {
    const isThick = numbers.length >= members.length / 2;
    const thin = numbers.length <= members.length / 6 ? ({ text: '薄い', mark: 'faint' } as const) : '';
    return [
      name,
      formatPeople(numbers.length),
      isThick ? ({ text: '厚い', mark: 'strong' } as const) : thin,
      numbers.join('、') || notGiven,
    ];
  });
  const columns = [
    { header: '要素', share: 2.4 },
    { header: '該当する人', share: 1.2, align: 'right' as const },
    { header: '層', align: 'center' as const },
    { header: 'メンバーの番号', share: 7 },
  ];
  return [
    subheading(
      'チームに厚い要素・薄い要素',
      `「${profile.standingLabels.high}」の人が半数以上なら「厚い」、6分の1以下なら「薄い」です。`,
    ),
    { type: 'table', isCompact: true, columns, rows },
  ];
}
