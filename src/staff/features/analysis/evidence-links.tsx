import { Group } from '@mantine/core';
import { IconChartHistogram, IconRulerMeasure } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../../ui/buttons.tsx';
import { norms } from '../norms/messages.ts';
import { normPaths } from '../norms/paths.ts';
import { analysis } from './messages.ts';
import { analysisPaths } from './paths.ts';

/** To what people's answers say of a published version. */
export function EvidenceLinks({ versionId }: { versionId: string }): ReactNode {
  return (
    <Group gap="xs">
      <LinkButton
        to={normPaths.publisherNorms(versionId)}
        leftSection={<IconRulerMeasure size={18} aria-hidden />}
      >
        {norms.title}
      </LinkButton>
      <LinkButton
        to={analysisPaths.instrumentStatistics(versionId)}
        leftSection={<IconChartHistogram size={18} aria-hidden />}
      >
        {analysis.instrument.title}
      </LinkButton>
    </Group>
  );
}
