import type { Pack } from '../instruments/pack.ts';
import { type Faults, unknownScale } from '../instruments/pack-error.ts';
import { type Layout, type Section, staffOnlyField, type TextField } from './layout.ts';

export function hasTexts({ scales }: Pack, field: TextField): boolean {
  return scales.some(({ texts = {} }) =>
    Object.values<Record<TextField, string | string[]>>(texts).some((each) => each[field].length > 0),
  );
}

function* faultyScaleChoice(pack: Pack, path: string, section: Section): Faults {
  if (section.type !== 'scores' && section.type !== 'interpretations' && section.type !== 'texts') return;
  for (const [index, id] of (section.scales ?? []).entries()) {
    yield* unknownScale(pack, `${path}.scales[${index}]`, id);
  }
  if (section.scales && section.pick) {
    yield {
      path: `${path}.pick`,
      message: '対象の尺度IDと尺度の選び方は、どちらか一方だけを指定してください。',
    };
  }
  if (section.count && !section.pick) {
    yield { path: `${path}.count`, message: '選ぶ数は、尺度の選び方と合わせて指定してください。' };
  }
}

function* missingContent(pack: Pack, path: string, section: Section): Faults {
  if (!pack.stress && (section.type === 'stress' || ('pick' in section && section.pick === 'stress'))) {
    yield {
      path,
      message: 'ストレス共生の尺度がありません。指定するか、この項目を削除してください。',
    };
  }
  const lacking = (what: string): string =>
    `どの尺度の解釈文にも、${what}がありません。文を加えるか、この指定を削除してください。`;
  if (section.type === 'interpretations' && !hasTexts(pack, 'interpretation')) {
    yield { path, message: lacking('解釈') };
  }
  if (section.type !== 'texts') return;
  for (const [index, field] of section.fields.entries()) {
    if (!hasTexts(pack, field))
      yield { path: `${path}.fields[${index}]`, message: lacking(`載せる文「${field}」`) };
  }
}

function* faultyReader(path: string, { id, reader, sections }: Layout): Faults {
  if (id === 'feedback' && reader !== 'examinee') {
    yield {
      path: `${path}.reader`,
      message: 'feedback は受検者本人に渡ります。examinee を指定してください。',
    };
  }
  if (reader !== 'examinee') return;
  for (const [index, section] of sections.entries()) {
    const field = staffOnlyField(section);
    const message = '担当者向けの内容は、受検者本人向けのレポートには載せられません。削除してください。';
    if (field) yield { path: `${path}.sections[${index}].${field}`, message };
  }
}

/** Checks a pack's own report layouts against its scales and texts, and against their readers. */
export function* faultyLayouts(pack: Pack): Faults {
  for (const [index, layout] of (pack.reports ?? []).entries()) {
    yield* faultyReader(`reports[${index}]`, layout);
    for (const [place, section] of layout.sections.entries()) {
      const path = `reports[${index}].sections[${place}]`;
      yield* faultyScaleChoice(pack, path, section);
      yield* missingContent(pack, path, section);
    }
  }
}
