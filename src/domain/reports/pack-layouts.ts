import type { Pack } from '../instruments/pack.ts';
import { comparesScales } from '../instruments/questions.ts';
import { type Meaning, meaningOf } from '../models/models.ts';
import type { Layout } from './layout.ts';
import { hasTexts } from './layout-rules.ts';
import { performanceFeedback, priorityFeedback, scoreFeedback } from './layouts/feedback.ts';
import { priorityInterview, scoreInterview } from './layouts/interview.ts';
import { fitReport, managerGuide, stressReport } from './layouts/placement.ts';
import { performanceProfile, priorityProfile, scoreProfile } from './layouts/profile.ts';
import { numberedIdsOf } from './report-keys.ts';

const layoutsByMeaning: Record<Meaning, Record<'profile' | 'interview' | 'feedback', Layout>> = {
  priorities: { profile: priorityProfile, interview: priorityInterview, feedback: priorityFeedback },
  tendencies: { profile: scoreProfile, interview: scoreInterview, feedback: scoreFeedback },
  performance: { profile: performanceProfile, interview: scoreInterview, feedback: performanceFeedback },
};

/** The standard layouts that a pack's scores and texts can fill. */
function standardLayouts(pack: Pack): Layout[] {
  const { profile, interview, feedback } = layoutsByMeaning[meaningOf(pack)];
  const isForSelection = !pack.notForSelection;
  return [
    profile,
    ...(isForSelection && hasTexts(pack, 'interviewQuestions') ? [interview] : []),
    feedback,
    ...(isForSelection && comparesScales(pack) ? [fitReport] : []),
    ...(pack.stress ? [stressReport] : []),
    ...(hasTexts(pack, 'managerTip') ? [managerGuide] : []),
  ];
}

const alwaysOffered = ['profile', 'feedback'];

/** A pack's reports: its own, or else the standard ones. `profile` and `feedback` are always among them. */
export function layoutsOf(pack: Pack): Layout[] {
  const standard = standardLayouts(pack);
  const own = pack.reports;
  if (own) {
    const isLacking = ({ id }: Layout): boolean =>
      alwaysOffered.includes(id) && !own.some((layout) => layout.id === id);
    return [...standard.filter(isLacking), ...own];
  }
  const numbered = numberedIdsOf(pack.code);
  return numbered ? standard.filter(({ id }) => numbered.includes(id)) : standard;
}

/** Names a standard layout by its id alone, for callers that do not have the pack. */
export function standardName(id: string): string | undefined {
  const layouts = [...Object.values(layoutsByMeaning.priorities), fitReport, stressReport, managerGuide];
  return layouts.find((layout) => layout.id === id)?.name;
}
