import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LinkButton } from '../../../ui/buttons.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { CustomerFrame } from '../../../ui/shell/customer-frame.tsx';
import { MasterTable } from '../master-table.tsx';
import { weights } from '../messages.ts';
import { weightPaths } from '../paths.ts';

export function WeightListPage(): ReactNode {
  return (
    <CustomerFrame title={weights.title}>
      {({ id }) => (
        <Panel>
          <Group justify="space-between">
            <Text maw="44rem">{weights.about}</Text>
            <LinkButton variant="filled" to={weightPaths.add(id)}>
              {weights.add}
            </LinkButton>
          </Group>
          <MasterTable customerId={id} />
        </Panel>
      )}
    </CustomerFrame>
  );
}
