import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { normCalls } from '../../../../contract/norms.ts';
import { useCan } from '../../../ui/api/session.ts';
import { useCall } from '../../../ui/api/use-call.ts';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { norms } from '../messages.ts';
import { normPaths } from '../paths.ts';
import { RescoringPanel } from '../rescoring-panel.tsx';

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
