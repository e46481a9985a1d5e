import { Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import logo from '../../ui/logo.svg';
import { shell } from '../../ui/messages/shell.ts';
import { Panel } from '../../ui/panel.tsx';

interface Props {
  title: string;
  /** The heading on the page, if it differs from the tab's title. */
  heading?: string;
  /** Shown below the panel. */
  footer: ReactNode;
  children: ReactNode;
}

/** Frames a page for someone who is not signed in. */
export function SignedOutFrame({ title, heading = title, footer, children }: Props): ReactNode {
  useDocumentTitle(`${title} | ${shell.title(shell.product)}`);

  return (
    <Stack component="main" gap="lg" maw="28rem" mih="90dvh" mx="auto" p="md" justify="center">
      <Stack align="center" gap="sm">
        <img src={logo} alt="" width={56} height={56} />
        <Title order={1}>{heading}</Title>
      </Stack>
      <Panel>
        <Stack px={4} py="sm">
          {children}
        </Stack>
      </Panel>
      <Stack align="center" gap="sm" px="xs" ta="center" style={{ wordBreak: 'auto-phrase' }}>
        {footer}
      </Stack>
    </Stack>
  );
}
