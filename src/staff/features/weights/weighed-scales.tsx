import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { WeighableInstrument, WeightMaster } from '../../../contract/weights.ts';
import { weightsByInstrument } from '../../../domain/scoring/job-profile.ts';
import { Tag } from '../../ui/tag.tsx';
import { weights } from './messages.ts';

const shownCount = 4;

interface Props {
  master: WeightMaster;
  instruments: WeighableInstrument[];
}

/** Names a profile's heaviest scales. One that the newest version lacks is named by its id. */
export function WeighedScales({ master, instruments }: Props): ReactNode {
  const weighed = Object.entries(weightsByInstrument(master))
    .flatMap(([code, byScale]) => {
      const scales = instruments.find((each) => each.code === code)?.scales ?? [];
      return Object.entries(byScale).map(([id, weight]) => ({
        key: `${code}.${id}`,
        name: scales.find((scale) => scale.id === id)?.name ?? id,
        weight,
      }));
    })
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));

  return (
    <Group gap={4} miw="22rem">
      {weighed.slice(0, shownCount).map(({ key, name, weight }) => (
        <Tag key={key} tone={weight > 0 ? 'success' : 'neutral'}>
          {weight > 0 ? name : weights.reversed(name)}
        </Tag>
      ))}
      {weighed.length > shownCount && (
        <Text span size="sm" c="dimmed">
          {weights.andMore(weighed.length - shownCount)}
        </Text>
      )}
    </Group>
  );
}
