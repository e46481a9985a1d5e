import { formatPeople } from '../../../domain/japanese/counts.ts';
import type { GroupView } from '../../../domain/reports/group-view.ts';
import { bandEnds, levelSpan } from '../../../domain/scoring/assessment-facts.ts';
import { bandName } from '../../../domain/scoring/profile-wording.ts';
import type { Block } from '../../pdf/block.ts';
import { levelRanges, subheading } from '../sections/shared-blocks.ts';
import { assessMember, remarksText, topHeader, topNamesOf } from './members.ts';

const idOrder = new Intl.Collator('ja', { numeric: true });

export function fitLevels(view: GroupView): Block[] {
  const levels = view.members.map((member) => assessMember(view, member)?.level);
  const facts = levelRanges(view.pack.levelCuts).map((range, index) => ({
    label: `${range}（レベル${index + 1}）`,
    value: formatPeople(levels.filter((level) => level === index + 1).length),
    isNotable: true,
  }));
  return [
    subheading('適合度の分布', `重み付け：${view.profile.assessment.weightsName}`),
    { type: 'facts', facts },
  ];
}

/** Lists the members' fits in the order of their IDs, because fit is not meant to rank people. */
export function fitList(view: GroupView): Block[] {
  const members = view.members.toSorted((a, b) => idOrder.compare(a.loginId, b.loginId));
  const rows = members.flatMap((member) => {
    const fit = assessMember(view, member);
    if (!fit) return [];
    const { score, level, band } = fit;
    const figures = [score.toFixed(1), bandEnds(band), levelSpan(level, band)];
    return [[member.loginId, member.name ?? '', ...figures, topNamesOf(view, member), remarksText(member)]];
  });
  const columns = [
    { header: '受検者ID', share: 2 },
    { header: '氏名', share: 2.8 },
    { header: '適合度', share: 1.2, align: 'right' as const },
    { header: bandName(view.profile), share: 2.2, align: 'center' as const },
    { header: 'レベル', share: 1.1, align: 'center' as const },
    { header: topHeader(view), share: 3 },
    { header: '確認したい点', share: 2.8 },
  ];
  return [subheading('受検者ごとの適合度', '受検者ID順'), { type: 'table', isCompact: true, columns, rows }];
}
