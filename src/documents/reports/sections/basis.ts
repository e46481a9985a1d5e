import type { Pack } from '../../../domain/instruments/pack.ts';
import type { Layout } from '../../../domain/reports/layout.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import { cautionFor, sampleNotice } from '../../../domain/scoring/cautions.ts';
import { remarksOn } from '../../../domain/scoring/profile.ts';
import { errorText } from '../../../domain/scoring/standard-scores.ts';
import { formatDate } from '../../../domain/time/tokyo.ts';
import type { Block, Fact } from '../../pdf/block.ts';
import { notGiven, subheading } from './shared-blocks.ts';

// Every report ends with these blocks, whatever its layout: the norm, the error, the flags and the caution.

export function flagText(view: PartView): string {
  return remarksOn(view).join('、') || '特にありません';
}

function onePart(view: PartView, reader: Layout['reader']): Block[] {
  const { showsPriorities, consistency, normLabel } = view.profile;
  const norm = { label: '得点の基準', value: normLabel, share: 2.4 };
  if (reader === 'examinee') {
    const facts = [norm, { label: '90%の誤差範囲', value: errorText(view) }];
    return [subheading('この結果の基準'), { type: 'facts', facts }];
  }
  const facts: Fact[] = [
    ...(showsPriorities
      ? [{ label: '回答の一貫性（0〜1）', value: consistency?.toFixed(2) ?? '算出できません' }]
      : []),
    {
      label: '確認したい点（得点は補正していません）',
      value: flagText(view),
      isNotable: remarksOn(view).length > 0,
      share: 2.3,
    },
    norm,
  ];
  return [subheading('回答の状況と基準', `90%の誤差範囲：${errorText(view)}`), { type: 'facts', facts }];
}

function severalParts(views: PartView[], missing: Pack[]): Block[] {
  const namesGroups = views.some(({ pack, norm }) => norm ?? pack.normGroup);
  const columns = [
    { header: '検査', share: 4.4 },
    { header: '受検日', share: 2.1 },
    { header: '得点の基準', share: namesGroups ? 7.8 : 3.6 },
    { header: '誤差（90%）', share: 2.4 },
    { header: '確認したい点', share: 2.8 },
  ];
  const rows = [
    ...views.map((view) => [
      `${view.code} ${view.pack.name}`,
      formatDate(view.testedOn),
      view.profile.normLabel,
      errorText(view),
      flagText(view),
    ]),
    ...missing.map(({ code, name }) => [`${code} ${name}`, notGiven, notGiven, notGiven, '結果がありません']),
  ];
  return [
    subheading('回答の状況と基準', '確認したい点があっても、得点は補正していません。'),
    { type: 'table', isCompact: true, columns, rows },
  ];
}

export function cautionBlocks(
  views: Pick<PartView, 'pack' | 'profile'>[],
  reader: Layout['reader'],
): Block[] {
  const packs = views.map(({ pack }) => pack);
  const showsFit = views.some(({ profile }) => profile.assessment.fit !== null);
  const items = [cautionFor(packs, { showsFit, isForExaminee: reader === 'examinee' })];
  const samples = packs.filter(({ isSample }) => isSample).map(({ code }) => code);
  if (samples.length === packs.length) items.push(sampleNotice);
  else if (samples.length > 0) items.push(`${samples.join('・')}：${sampleNotice}`);
  return [subheading('ご利用上の注意'), { type: 'notes', items }];
}

export function basisBlocks(views: PartView[], missing: Pack[], reader: Layout['reader']): Block[] {
  const only = views.length === 1 && missing.length === 0 ? views[0] : undefined;
  return [...(only ? onePart(only, reader) : severalParts(views, missing)), ...cautionBlocks(views, reader)];
}
