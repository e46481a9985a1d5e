import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAddressValue } from './address.ts';

interface Props {
  tabs: { id: string; label: string; content: ReactNode; isHidden?: boolean }[];
  /** The tab of an address that names none. It is the first, unless given. */
  defaultTab?: string;
}

/** Tabs that keep the chosen one in the address. Only that tab is mounted and loads its data. */
export function PageTabs({ tabs, defaultTab }: Props): ReactNode {
  const [chosen, choose] = useAddressValue('tab');
  const shown = tabs.filter((tab) => !tab.isHidden);
  const current = shown.find((tab) => tab.id === (chosen || defaultTab)) ?? shown[0];

  return (
    <Tabs value={current?.id} onChange={(id) => choose(id ?? '')} keepMounted={false}>
      <Tabs.List>
        {shown.map(({ id, label }) => (
          <Tabs.Tab key={id} value={id}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {shown.map(({ id, content }) => (
        <Tabs.Panel key={id} value={id} pt="md">
          <Stack>{content}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
