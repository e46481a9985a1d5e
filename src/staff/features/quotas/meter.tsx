import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Quotas } from '../../../contract/quotas.ts';
import type { QuotaKind } from '../../../domain/quotas/quotas.ts';
import { Tag } from '../../ui/tag.tsx';
import { quotas as texts } from './messages.ts';

const warningShare = 0.8;

export function Meter({ kind, quotas }: { kind: QuotaKind; quotas: Quotas }): ReactNode {
  const { used, limit } = quotas[kind];
  const share = used >= limit ? 1 : used / limit;

  return (
    <Stack gap={4}>
      <Text size="sm" fw={600}>
        {texts.figures(kind, used, limit)}
      </Text>
      <Progress value={100 * share} aria-label={texts.label(kind)} />
      {share >= warningShare && (
        <Group>
          {share === 1 ? <Tag tone="error">{texts.full}</Tag> : <Tag tone="warning">{texts.nearlyFull}</Tag>}
        </Group>
      )}
    </Stack>
  );
}
