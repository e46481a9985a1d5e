import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { analysisCalls } from '../../../contract/analysis.ts';
import { foldCount } from '../../../domain/statistics/limits.ts';
import { useAction } from '../../ui/api/use-call.ts';
import { ReasonedButton } from '../../ui/buttons.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { analysis } from './messages.ts';
import type { AnalysedPart } from './part.ts';
import { PeoplePicker } from './people-picker.tsx';
import { ProposalPanel } from './proposal-panel.tsx';

const texts = analysis.weights;

export function WeightsView({ part }: { part: AnalysedPart }): ReactNode {
  const [examineeIds, setExamineeIds] = useState<string[]>([]);
  const proposal = useAction(analysisCalls.proposeWeights);
  if (part.isRaw) return <Notice tone="info">{texts.needsNorm}</Notice>;

  // A proposal must not stand beside a choice that it was not made from.
  function choose(ids: string[]): void {
    proposal.reset();
    setExamineeIds(ids);
  }

  return (
    <>
      <Panel>
        <Text maw="56rem">{texts.about}</Text>
        <Text maw="56rem">{texts.howToChoose}</Text>
        <PeoplePicker part={part} chosen={examineeIds} onChange={choose} />
        {proposal.error && <Notice tone="error">{proposal.error.message}</Notice>}
        <Group>
          <ReasonedButton
            loading={proposal.isPending}
            reason={examineeIds.length < foldCount ? texts.tooFew : undefined}
            onClick={() =>
              proposal.mutate({ params: { id: part.testId }, body: { code: part.code, examineeIds } })
            }
          >
            {texts.propose}
          </ReasonedButton>
        </Group>
      </Panel>
      {proposal.data && <ProposalPanel part={part} proposal={proposal.data} />}
    </>
  );
}
