import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { homePaths } from '../../features/home/paths.ts';
import { LinkButton } from '../buttons.tsx';
import { shell } from '../messages/shell.ts';
import { Panel } from '../panel.tsx';
import { Page } from './page.tsx';

export function AboutPage(): ReactNode {
  return (
    <Stack gap="sm" w="100%" maw="50rem" mx="auto" pt="xl">
      <Page title={shell.about.title} actions={<LinkButton to={homePaths.home}>{shell.toHome}</LinkButton>}>
        <Panel>
          {shell.about.paragraphs.map((paragraph) => (
            <Text key={paragraph}>{paragraph}</Text>
          ))}
        </Panel>
      </Page>
    </Stack>
  );
}
