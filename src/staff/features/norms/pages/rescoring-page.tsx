import { Group, List, NativeSelect, Progress, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { normCalls, type PartNorm } from '../../../../contract/norms.ts';
import { formatDateTime } from '../../../../domain/time/tokyo.ts';
import { ActionDialog } from '../../../ui/action-dialog.tsx';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton, ReasonedButton } from '../../../ui/buttons.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { common } from '../../../ui/messages/common.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { norms } from '../messages.ts';
import { normPaths } from '../paths.ts';

function Status({ rescoring }: Pick<PartNorm, 'rescoring'>): ReactNode {
  if (!rescoring) return null;
  const { state, progress, rescoredCount, requestedAt } = rescoring;
  if (state === 'failed') return <Notice tone="error">{norms.failed}</Notice>;
  if (state === 'done') {
    return <Notice tone="success">{norms.done(rescoredCount, formatDateTime(requestedAt))}</Notice>;
  }
  return (
    <>
      <Text>{norms.running(rescoredCount)}</Text>
      <Progress maw="30rem" value={100 * progress} aria-label={norms.progress} />
    </>
  );
}

interface Props {
  testId: string;
  part: PartNorm;
}

function RescoreForm({ testId, part }: Props): ReactNode {
  const [wantedId, setWantedId] = useState(part.normId);
  const [isAsking, setAsking] = useState(false);
  const wanted = part.choices.find(({ normId }) => normId === wantedId);
  const changesNothing = wantedId === part.normId && (part.rescoring?.state ?? 'done') === 'done';

  return (
    <>
      <NativeSelect
        label={norms.newNorm}
        maw="44rem"
        data={part.choices.map(({ normId, label, isCurrent }) => ({
          value: normId ?? '',
          label: isCurrent ? norms.forNewTests(label) : label,
        }))}
        value={wantedId ?? ''}
        onChange={(event) => setWantedId(event.currentTarget.value || null)}
      />
      <Group>
        <ReasonedButton reason={changesNothing ? norms.sameNorm : undefined} onClick={() => setAsking(true)}>
          {norms.rescore}
        </ReasonedButton>
      </Group>
      {isAsking && wanted && (
        <ActionDialog
          call={normCalls.rescoreTest}
          request={{ params: { id: testId }, body: { code: part.code, normId: wanted.normId } }}
          confirmLabel={norms.rescore}
          done={norms.requested}
          onClose={() => setAsking(false)}
        >
          <Text>{norms.rescoreQuestion(wanted.label)}</Text>
          <List listStyleType="disc">
            {norms.rescoreNotes.map((note) => (
              <List.Item key={note}>{note}</List.Item>
            ))}
          </List>
          {part.hasFixedWeights && <Notice tone="warning">{norms.fixedWeights}</Notice>}
        </ActionDialog>
      )}
    </>
  );
}

function RescoringPanel({ testId, part }: Props): ReactNode {
  return (
    <Panel title={common.instrument(part)}>
      <Facts facts={[{ label: norms.inUse, value: part.normLabel }]} />
      <Status rescoring={part.rescoring} />
      {part.choices.length > 1 ? <RescoreForm testId={testId} part={part} /> : <Text>{norms.noChoice}</Text>}
    </Panel>
  );
}

function Parts({ testId }: { testId: string }): ReactNode {
  const query = useCall(
    normCalls.listTestNorms,
    { params: { id: testId } },
    {
      refetchInterval: ({ state }) =>
        state.data?.parts.some(({ rescoring }) => rescoring?.state === 'running') ? 1000 : false,
    },
  );
  return (
    <>
      <Text maw="56rem">{norms.about}</Text>
      <Loaded query={query}>
        {({ parts }) => parts.map((part) => <RescoringPanel key={part.id} testId={testId} part={part} />)}
      </Loaded>
    </>
  );
}

export function RescoringPage(): ReactNode {
  const can = useCan();
  return (
    <TestFrame
      title={norms.testTitle}
      actions={({ customerId }) =>
        can('norms.manage') && <LinkButton to={normPaths.ownNorms(customerId)}>{norms.toNorms}</LinkButton>
      }
    >
      {({ id }) => <Parts testId={id} />}
    </TestFrame>
  );
}
