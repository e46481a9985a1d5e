import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { WeighableInstrument } from '../../../contract/weights.ts';
import type { InstrumentWeights } from '../../../domain/scoring/job-profile.ts';
import shipped from '../../../domain/scoring/job-starters.json' with { type: 'json' };
import { limitedTo } from './draft.ts';
import { sliders } from './messages.ts';
import classes from './weights.module.css';

export interface Starter {
  name: string;
  about: string;
  weights: InstrumentWeights;
}

const starters = shipped.starters as unknown as Starter[];

interface Props {
  /** The instruments in use. A starting point weighs no other, since its fit could then not be worked out. */
  instruments: WeighableInstrument[];
  chosen: Starter | undefined;
  onChoose: (starter: Starter) => void;
  /** Brings back the weights from before the first starting point was chosen. */
  onUndo: () => void;
}

export function StarterButtons({ instruments, chosen, onChoose, onUndo }: Props): ReactNode {
  const usable = starters
    .map((starter) => ({ ...starter, weights: limitedTo(starter.weights, instruments) }))
    .filter(({ weights }) => Object.keys(weights).length > 0);
  if (usable.length === 0) return null;

  return (
    <fieldset className={classes.group}>
      <legend>{sliders.starters}</legend>
      <Text size="sm" c="dimmed">
        {sliders.startersNote}
      </Text>
      <Group gap="xs" mt={6}>
        {usable.map((starter) => (
          <Button
            key={starter.name}
            variant="default"
            size="sm"
            radius="xl"
            onClick={() => onChoose(starter)}
          >
            {starter.name}
          </Button>
        ))}
        {chosen && (
          <Button variant="subtle" size="sm" onClick={onUndo}>
            {sliders.undo}
          </Button>
        )}
      </Group>
      <Text size="sm" mt={chosen ? 6 : 0} aria-live="polite">
        {chosen && sliders.started(chosen.name, chosen.about)}
      </Text>
    </fieldset>
  );
}
