import { chooseScales } from '../reports/choose-scales.ts';
import { layoutsOf } from '../reports/layouts/personal.ts';
import { type PartResult, partView, type ReportPart } from '../reports/part-view.ts';

interface Topic {
  name: string;
  /** How the person stands on the scale, in words. */
  standing: string;
  interpretation: string;
  questions: string[];
}

export interface Guide {
  /** How to conduct the interview. */
  rules: string[];
  sections: { instrumentName: string; title: string; topics: Topic[] }[];
}

/** Gives what the parts' interview reports ask, by the same layouts, as data for a screen. */
export function guideOf(scored: { part: ReportPart; result: PartResult }[]): Guide {
  const rules = new Set<string>();
  const sections: Guide['sections'] = [];
  for (const { part, result } of scored) {
    const { pack } = part;
    const layout = layoutsOf(pack).find(({ id }) => id === 'interview');
    if (!layout || pack.notForSelection) continue;
    const view = partView(part, result, layout);

    for (const section of layout.sections) {
      if (section.type === 'checklist') for (const item of section.items) rules.add(item);
      if (section.type !== 'texts' || !section.fields.includes('interviewQuestions')) continue;
      const topics = chooseScales(view, section).map(({ id, name, standing, interpretation }) => ({
        name,
        standing: view.profile.standingLabels[standing],
        interpretation,
        questions: pack.scales.find((scale) => scale.id === id)?.texts?.[standing].interviewQuestions ?? [],
      }));
      if (topics.length > 0)
        sections.push({ instrumentName: pack.name, title: section.title ?? '質問', topics });
    }
  }
  return { rules: [...rules], sections };
}
