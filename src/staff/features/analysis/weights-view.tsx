import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { analysisCalls, type WeightProposal } from '../../../contract/analysis.ts';
import { weightCalls } from '../../../contract/weights.ts';
import { scaleElementCount } from '../../../domain/instruments/elements.ts';
import type { JobWeighting } from '../../../domain/scoring/job-profile.ts';
import { foldCount } from '../../../domain/statistics/limits.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { DotChart } from '../../ui/charts/dot-chart.tsx';
import { ReadingNotes } from '../../ui/charts/legend.tsx';
import { Facts } from '../../ui/facts.tsx';
import { TextField } from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { between, common, figure, signed } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, ResultPanel } from '../../ui/panel.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { type Column, FigureTable, figureColumn } from '../../ui/table/data-table.tsx';
import { weightPaths } from '../weights/paths.ts';
import type { AnalysedPart } from './analysed-part.ts';
import classes from './analysis.module.css';
import { analysis } from './messages.ts';
import { PeoplePicker } from './people-picker.tsx';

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

/** A proposal as the weights of a job profile, which keeps the 12 behaviour values apart from other scales. */
function profileWeights(
  { code, takesMasters }: AnalysedPart,
  { scales }: WeightProposal,
): Pick<JobWeighting, 'weights'> & Partial<JobWeighting> {
  if (takesMasters)
    return { scaleIds: scales.map(({ id }) => id), weights: scales.map(({ weight }) => weight) };
  return {
    weights: Array<number>(scaleElementCount).fill(0),
    otherWeights: { [code]: Object.fromEntries(scales.map(({ id, weight }) => [id, weight])) },
  };
}

function SaveForm({ part, proposal, isDoubtful }: Props & { isDoubtful: boolean }): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(weightCalls.createWeights, {
    params: { id: part.customerId },
    initialValues: { name: '' },
    toBody: ({ name }) => ({ name, ...profileWeights(part, proposal) }),
    onSuccess: () => announce(texts.saved, weightPaths.list(part.customerId)),
  });

  return (
    <Form form={form} submitLabel={texts.save} confirmation={isDoubtful ? texts.saveAnyway : undefined}>
      <TextField label={texts.name} {...form.field('name')} />
    </Form>
  );
}

function ProposalPanel({ part, proposal }: Props): ReactNode {
  const { auc, scales, isSmallSample } = proposal;
  const mayBeChance = auc.low <= chanceAuc;
  const bars = scales.map(({ label, weight }) => ({
    label,
    points: [{ value: weight, low: 0, high: weight }],
  }));

  return (
    <ResultPanel title={texts.title}>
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
      <div className={classes.beside}>
        <DotChart label={texts.chart} axis={weightAxis} rows={bars} />
        <FigureTable label={texts.title} columns={columns} rows={scales} rowKey={({ key }) => key} />
      </div>
      <ReadingNotes notes={texts.notes} />
      <SaveForm part={part} proposal={proposal} isDoubtful={isSmallSample || mayBeChance} />
    </ResultPanel>
  );
}

export function WeightsView({ part }: { part: AnalysedPart }): ReactNode {
  const [examineeIds, setExamineeIds] = useState<string[]>([]);
  const proposal = useAction(analysisCalls.proposeWeights);
  if (part.isRaw) return <Notice tone="info">{texts.needsNorm}</Notice>;

  // Changing the chosen people clears the proposal, which was made from the earlier ones.
  function choose(ids: string[]): void {
    proposal.reset();
    setExamineeIds(ids);
  }

  return (
    <>
      <Panel>
        <div>
          <Text size="sm">{texts.about}</Text>
          <Text size="sm" fw={600}>
            {texts.howToChoose}
          </Text>
        </div>
        {proposal.error && <Notice tone="error">{proposal.error.message}</Notice>}
        <PeoplePicker part={part} chosen={examineeIds} onChange={choose}>
          <ReasonedButton
            loading={proposal.isPending}
            reason={examineeIds.length < foldCount ? texts.tooFew : undefined}
            onClick={() =>
              proposal.mutate({ params: { id: part.testId }, body: { code: part.code, examineeIds } })
            }
          >
            {texts.propose}
          </ReasonedButton>
        </PeoplePicker>
      </Panel>
      {proposal.data && <ProposalPanel part={part} proposal={proposal.data} />}
    </>
  );
}
