import type { CombinedSection, FixedSection, Section } from '../../../domain/reports/layout.ts';
import type { PartView } from '../../../domain/reports/part-view.ts';
import { parallelPairIn } from '../../../domain/reports/shared-reports.ts';
import { type Circumstances, summarize } from '../../../domain/summary/summary.ts';
import type { Block } from '../../pdf/block.ts';
import { answers, responses } from './answers.ts';
import { fitInDetail, levels, stress } from './levels.ts';
import { parallelForms } from './parallel-forms.ts';
import { overview, scores } from './scores.ts';
import { fixedBlocks } from './shared-blocks.ts';
import { summaryBlocks } from './summary.ts';
import { interpretations, texts } from './texts.ts';

function partBlocks(section: Exclude<Section, FixedSection>, view: PartView): Block[] {
  switch (section.type) {
    case 'overview':
      return overview(view);
    case 'scores':
      return scores(section, view);
    case 'interpretations':
      return interpretations(section, view);
    case 'texts':
      return texts(section, view);
    case 'levels':
      return levels(view);
    case 'fit':
      return fitInDetail(section, view);
    case 'stress':
      return stress(section, view);
    case 'responses':
      return responses(section, view);
    case 'answers':
      return answers(section, view);
  }
}

/** Where a section repeats for several parts, its titles say which part each is about. */
function withPartName(blocks: Block[], { pack }: PartView): Block[] {
  return blocks.map((block) =>
    block.type === 'subheading' ? { ...block, text: `${block.text}：${pack.name}` } : block,
  );
}

/** Leaves out a parallel form whose original is present, because it would repeat the same advice. */
function withoutParallelForms(views: PartView[]): PartView[] {
  return views.filter(({ pack }) => !views.some(({ code }) => code === pack.parallelTo));
}

/** `views` are those of the report's parts that have a result. */
export function sectionBlocks(
  section: CombinedSection,
  views: PartView[],
  circumstances: Circumstances & { isBrief: boolean },
): Block[] {
  switch (section.type) {
    case 'text':
    case 'checklist':
    case 'writing':
      return fixedBlocks(section);
    case 'summary':
      return summaryBlocks(summarize(views, circumstances), views, circumstances.isBrief);
    case 'parallelForms':
      return parallelForms(views, parallelPairIn(circumstances.packs) ?? []);
    default:
      return (section.type === 'texts' ? withoutParallelForms(views) : views).flatMap((view) => {
        const blocks = partBlocks(section, view);
        return views.length > 1 ? withPartName(blocks, view) : blocks;
      });
  }
}
