import type { ReactNode } from 'react';
import type { WeightProposal } from '../../../contract/analysis.ts';
import { weightCalls } from '../../../contract/weights.ts';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../ui/charts/reading-notes.tsx';
import { Facts } from '../../ui/facts.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { between, common, figure, signed } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import type { Column } from '../../ui/table/data-table.tsx';
import { FigureTable, figureColumn } from '../../ui/table/figure-table.tsx';
import { weightPaths } from '../weights/paths.ts';
import { analysis } from './messages.ts';
import type { AnalysedPart } from './part.ts';

const texts = analysis.weights;
const weightAxis = { min: -1, max: 1, step: 0.5, reference: 0 };
const chanceAuc = 0.5;

const columns: Column<WeightProposal['scales'][number]>[] = [
  { header: analysis.scale, kind: 'name', cell: ({ label }) => label },
  figureColumn(texts.weight, ({ weight }) => signed(weight, 3)),
  figureColumn(texts.chosenMean, ({ chosenMean }) => figure(chosenMean, 1)),
  figureColumn(texts.otherMean, ({ otherMean }) => figure(otherMean, 1)),
];

interface Props {
  part: AnalysedPart;
  proposal: WeightProposal;
}

function SaveForm({
  part: { customerId },
  proposal,
  isDoubtful,
}: Props & { isDoubtful: boolean }): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(weightCalls.createWeights, {
    params: { id: customerId },
    initialValues: { name: '' },
    toBody: ({ name }) => ({
      name,
      scaleIds: proposal.scales.map(({ id }) => id),
      weights: proposal.scales.map(({ weight }) => weight),
    }),
    onSuccess: () => announce(texts.saved, weightPaths.list(customerId)),
  });

  return (
    <Form form={form} submitLabel={texts.save} confirmation={isDoubtful ? texts.saveAnyway : undefined}>
      <TextField label={texts.name} {...form.field('name')} />
    </Form>
  );
}

export function ProposalPanel({ part, proposal }: Props): ReactNode {
  const { auc, scales, isSmallSample } = proposal;
  const mayBeChance = auc.low <= chanceAuc;
  const bars = scales.map(({ label, weight }) => ({
    label,
    points: [{ value: weight, low: 0, high: weight }],
  }));

  return (
    <Panel title={texts.title}>
      {isSmallSample && (
        <Notice tone="warning" title={texts.smallTitle}>
          {texts.small}
        </Notice>
      )}
      {mayBeChance && (
        <Notice tone="warning" title={texts.chanceTitle}>
          {texts.chance}
        </Notice>
      )}
      <Facts
        isProminent
        facts={[
          { label: texts.chosenCount, value: common.people(proposal.chosenCount) },
          { label: texts.otherCount, value: common.people(proposal.otherCount) },
          { label: texts.auc, value: figure(auc.value, 2) },
          { label: texts.aucInterval, value: between(figure(auc.low, 2), figure(auc.high, 2)) },
        ]}
      />
      <DotChart label={texts.chart} axis={weightAxis} rows={bars} />
      <FigureTable label={texts.title} columns={columns} rows={scales} rowKey={({ key }) => key} />
      <ReadingNotes notes={texts.notes} />
      {part.takesMasters ? (
        <SaveForm part={part} proposal={proposal} isDoubtful={isSmallSample || mayBeChance} />
      ) : (
        <Notice tone="info">{texts.noMaster}</Notice>
      )}
    </Panel>
  );
}
