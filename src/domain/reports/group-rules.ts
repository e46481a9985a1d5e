import { formatPeople } from '../japanese/counts.ts';
import { analysedMeasures, fitMeasure } from '../statistics/group-measures.ts';
import type { Group } from './group-view.ts';
import { type GroupLayout, needsCutoff } from './layouts/group.ts';

/** Says why a part cannot have this group report, and which input to change. */
export function groupObstacle(
  layout: GroupLayout,
  part: Omit<Group, 'members'>,
): { field: string; message: string } | null {
  if (layout.isForSelection && part.pack.notForSelection) {
    const message = `${part.pack.name}は選考には使えないため、${layout.name}は作成できません。ほかの検査種別を選んでください。`;
    return { field: 'code', message };
  }
  if (layout.sections.some(({ type }) => type === 'fitList') && !fitMeasure(part)) {
    const message =
      '重み付けか基準集団がないため、適合度を算出できません。重み付けを選ぶか、検査に設定してください。';
    return { field: 'weightId', message };
  }
  if (!needsCutoff(layout)) return null;
  if (!part.cutoff) return { field: 'cutoff', message: '基準点を入力してください。' };
  const measures = analysedMeasures(part).map(({ key }) => key);
  if (measures.includes(part.cutoff.measure)) return null;
  return {
    field: 'measure',
    message: `その得点には基準点を置けません。${measures.join('、')} から選んでください。`,
  };
}

export function sizeObstacle({ name, people: [min, max] }: GroupLayout, count: number): string | null {
  if (count >= min && count <= max) return null;
  const limit = count < min ? `${min}名以上` : `${formatPeople(max)}以下`;
  return `${name}には、結果のある受検者を${limit}選んでください。今回の対象は${formatPeople(count)}です。`;
}
