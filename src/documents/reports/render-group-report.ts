import { formatPeople } from '../../domain/japanese/counts.ts';
import { type Group, type GroupView, groupView } from '../../domain/reports/group-view.ts';
import type { GroupSection } from '../../domain/reports/layout.ts';
import { type GroupLayout, showsFit } from '../../domain/reports/layouts/group.ts';
import { errorText } from '../../domain/scoring/standard-scores.ts';
import type { Block } from '../pdf/block.ts';
import { layOutTightly, type Page, withFooters } from '../pdf/pages.ts';
import { type RenderedPdf, renderPages } from '../pdf/render-document.ts';
import { radars, sideBySide } from './group/comparison.ts';
import { histograms, statistics } from './group/distributions.ts';
import { genderGaps, nearbyCutoffs, passRates } from './group/fairness.ts';
import { fitLevels, fitList } from './group/fit-list.ts';
import { coverage, teamMap } from './group/team-map.ts';
import { footer, heading, type Letterhead } from './letterhead.ts';
import { cautionBlocks } from './sections/basis.ts';
import { fixedBlocks } from './sections/shared-blocks.ts';

export interface GroupReportRequest extends Letterhead {
  layout: GroupLayout;
  group: Group;
  /** Whether staff picked the people, as opposed to taking everyone who has a score. */
  isSelection: boolean;
}

const renderers = {
  histograms,
  statistics,
  radars,
  sideBySide,
  fitLevels,
  fitList,
  map: teamMap,
  coverage,
  passRates,
  nearbyCutoffs,
  genderGaps,
};

function groupBlocks(section: GroupSection, view: GroupView): Block[] {
  const isFixed = section.type === 'text' || section.type === 'checklist' || section.type === 'writing';
  return isFixed ? fixedBlocks(section) : renderers[section.type](view);
}

function identity(view: GroupView, isSelection: boolean): Block {
  const flagged = view.members.filter(({ score }) => score.flags.length > 0);
  return {
    type: 'identity',
    label: '対象',
    name: `${isSelection ? '選択した' : '得点のある'}${formatPeople(view.members.length)}`,
    facts: [
      { label: '得点の基準', value: view.profile.normLabel, share: 2 },
      { label: '90%の誤差範囲', value: errorText(view), share: 1.1 },
      { label: '確認したい回答', value: formatPeople(flagged.length), share: 1.1 },
    ],
  };
}

export function layOutGroupReport(request: GroupReportRequest): Page[] {
  const { layout, group, isSelection } = request;
  const view = groupView(showsFit(layout) ? group : { ...group, weights: null });
  const pages = layOutTightly([
    heading(request, `${group.pack.name} ${layout.name}`, [group.pack]),
    identity(view, isSelection),
    ...(layout.lead ? [{ type: 'callout', text: layout.lead } as const] : []),
    ...layout.sections.flatMap((section) => groupBlocks(section, view)),
    ...cautionBlocks([view], layout.reader),
  ]);
  return withFooters(pages, footer(request, layout.name, [group.pack]));
}

export function renderGroupReport(request: GroupReportRequest): Promise<RenderedPdf> {
  return renderPages(`${request.layout.name} ${request.testName}`, layOutGroupReport(request));
}
