import { chooseScales } from '../../../domain/reports/choose-scales.ts';
import type { SectionOf, TextField } from '../../../domain/reports/layout.ts';
import { hasTexts } from '../../../domain/reports/layout-rules.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import type { ProfileScale } from '../../../domain/scoring/profile.ts';
import { bandName } from '../../../domain/scoring/profile-wording.ts';
import { rawAxis } from '../../../domain/scoring/score-axis.ts';
import type { Block, Card } from '../../pdf/block.ts';
import { scores } from './scores.ts';
import { bandOf, prose, rangeText, subheading } from './shared-blocks.ts';

const fieldLabels: Record<TextField, string> = {
  interpretation: '傾向',
  feedback: '傾向',
  interviewQuestions: '質問',
  development: 'ヒント',
  managerTip: '関わり方',
  onboardingTip: '受け入れ方',
};

const noneStandsOut = '今回の回答では要素の間に差が見られなかったため、取り上げる要素はありません。';

function entriesOf({ pack }: PartView, scale: ProfileScale, fields: TextField[]): Card['entries'] {
  const texts = pack.scales.find(({ id }) => id === scale.id)?.texts?.[scale.standing];
  const entries = fields.flatMap((field): Card['entries'] => {
    const written = texts?.[field] ?? '';
    const label = fieldLabels[field];
    if (typeof written === 'string') return written ? [{ label, text: written }] : [];
    return written.map((text, index) => ({ label: `${label}${index + 1}`, text, isStrong: true }));
  });
  // A card with little on it has room to say what its scale means.
  const meaning = scale.description && entries.length < 3 ? [{ label: '意味', text: scale.description }] : [];
  return [...meaning, ...entries];
}

function cardOf(view: PartView, scale: ProfileScale, fields: TextField[]): Card {
  const band = bandOf(scale);
  const range = view.profile.isRaw ? scale.rawRange : null;
  const bandCaption = band ? `${bandName(view.profile)} ${rangeText(band.low, band.high)}` : '誤差範囲は不明';
  return {
    title: scale.name,
    tag: view.profile.standingLabels[scale.standing],
    figure: scale.score.toFixed(1),
    caption: range ? `素点（${range.min}〜${range.max}点）` : bandCaption,
    meter: { axis: range ? { ...rawAxis([range]), ...range } : view.profile.axis, value: scale.score, band },
    entries: entriesOf(view, scale, fields),
  };
}

export function texts(section: SectionOf<'texts'>, view: PartView): Block[] {
  // A pack without these texts would get empty cards, so it gets score bars, or nothing where scales are picked.
  if (!section.fields.some((field) => hasTexts(view.pack, field))) {
    return section.pick ? [] : scores({ type: 'scores' }, view);
  }
  const title = subheading(section.title ?? '要素ごとの傾向');
  const cards = chooseScales(view, section).map((scale) => cardOf(view, scale, section.fields));
  if (cards.length === 0) return section.pick === 'highest' ? [title, prose(noneStandsOut)] : [];
  return [title, { type: 'cards', cards, noteLines: section.noteLines ?? 0 }];
}

export function interpretations(section: SectionOf<'interpretations'>, view: PartView): Block[] {
  const rows = chooseScales(view, section)
    .filter(({ interpretation }) => interpretation)
    .map(({ name, standing, interpretation }) => [
      name,
      view.profile.standingLabels[standing],
      interpretation,
    ]);
  if (rows.length === 0) return [];
  const columns = [
    { header: '要素', share: 2 },
    { header: '目安', share: view.profile.isRaw ? 2.6 : 1.2 },
    { header: '傾向', share: 9 },
  ];
  return [subheading(section.title ?? '結果の読み方'), { type: 'table', columns, rows }];
}
