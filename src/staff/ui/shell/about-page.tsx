import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { homePaths } from '../../features/home/paths.ts';
import { LinkButton } from '../buttons.tsx';
import { shell } from '../messages/shell.ts';
import { Panel } from '../panel.tsx';
import { Page } from './page.tsx';

export function AboutPage(): ReactNode {
  return (
    <Page title={shell.about.title} actions={<LinkButton to={homePaths.home}>{shell.toHome}</LinkButton>}>
      <Panel>
        {shell.about.paragraphs.map((paragraph) => (
          <Text key={paragraph} maw="48rem">
            {paragraph}
          </Text>
        ))}
      </Panel>
    </Page>
  );
}
