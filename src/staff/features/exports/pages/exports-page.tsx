import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TestDetail } from '../../../../contract/tests.ts';
import { RowActions } from '../../../ui/actions.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TestFrame } from '../../tests/test-frame.tsx';
import { WeightChoice } from '../../weights/weight-choice.tsx';
import { testExports } from '../export-actions.tsx';
import { exportsPage as texts } from '../messages.ts';

function Files({ test: { id, customerId } }: { test: TestDetail }): ReactNode {
  const actions = testExports(id, undefined, (value, onChange) => (
    <WeightChoice customerId={customerId} value={value} onChange={onChange} />
  ));

  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
        {actions.map((action) => (
          <Panel key={action.label} title={texts.files[action.label]?.name}>
            <Stack flex={1} justify="space-between">
              <Text size="sm">{texts.files[action.label]?.about}</Text>
              <Group>
                <RowActions subject={action.label} buttons={[action]} />
              </Group>
            </Stack>
          </Panel>
        ))}
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {texts.note}
      </Text>
    </>
  );
}

export function ExportsPage(): ReactNode {
  return <TestFrame title={texts.title}>{(test) => <Files test={test} />}</TestFrame>;
}
