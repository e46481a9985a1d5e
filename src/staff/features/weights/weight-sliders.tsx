import { Button, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { WeighableInstrument } from '../../../contract/weights.ts';
import { behaviourValueCode } from '../../../domain/instruments/elements.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../../ui/tag.tsx';
import { type Draft, draftOf, limitedTo, stopSizeOf, weightsOf, withWeight } from './draft.ts';
import { sliders } from './messages.ts';
import { ScaleSlider, SliderEnds } from './scale-slider.tsx';
import { type Starter, StarterButtons } from './starter-buttons.tsx';
import classes from './weights.module.css';

interface Props {
  instruments: WeighableInstrument[];
  /** The instrument codes of the test that the profile is tried on, if the customer has a test. */
  testCodes: string[] | undefined;
  /** The instruments that count by their raw scores in that test. */
  rawCodes: string[];
  /** The behaviour values, in the order of the draft's fields. */
  scaleIds: string[];
  draft: Draft;
  onChange: (draft: Draft) => void;
  onStart: (starterName: string, draft: Draft) => void;
}

/** Points out weights on scales that an instrument's newest version lacks, which no slider can show. */
function OutdatedWeights({ instruments, draft, onChange }: Props): ReactNode {
  const current = limitedTo(draft.otherWeights, instruments);
  const outdated = Object.entries(draft.otherWeights).flatMap(([code, byScale]) =>
    Object.keys(byScale).flatMap((id) => (current[code]?.[id] ? [] : `${code}の「${id}」`)),
  );
  if (outdated.length === 0) return null;

  const drop = (
    <Button variant="default" size="sm" onClick={() => onChange({ ...draft, otherWeights: current })}>
      {sliders.dropOutdated}
    </Button>
  );
  return (
    <Notice tone="warning" action={drop}>
      {sliders.outdated(outdated)}
    </Notice>
  );
}

/** The starting points, and a slider for each scale of the instruments that are in use or weighed. */
export function WeightSliders(props: Props): ReactNode {
  const { instruments, testCodes, rawCodes, scaleIds, draft, onChange, onStart } = props;
  const all = weightsOf(draft, scaleIds);
  const [stopSize, setStopSize] = useState(() => stopSizeOf(all));
  const [started, setStarted] = useState<{ starter: Starter; before: Draft; stopSize: number }>();
  // An instrument stays on show once it has had a weight, so its sliders do not vanish under the pointer at 0.
  const [opened, setOpened] = useState<string[]>([]);
  const weighed = Object.keys(limitedTo(all, instruments));
  if (weighed.some((code) => !opened.includes(code))) setOpened([...new Set([...opened, ...weighed])]);

  const inUse = instruments.filter(({ formCodes }) =>
    (testCodes ?? [behaviourValueCode]).some((code) => formCodes.includes(code)),
  );
  const others = instruments.filter((instrument) => !inUse.includes(instrument));
  const shown = [...inUse, ...others.filter(({ code }) => opened.includes(code))];
  const foldedCodes = others.flatMap(({ code, isRetired }) =>
    isRetired || opened.includes(code) ? [] : code,
  );

  function start(starter: Starter): void {
    setStarted({ before: draft, stopSize, ...started, starter });
    setStopSize(1);
    onStart(starter.name, draftOf(starter.weights, scaleIds));
  }

  function undoStart(): void {
    if (!started) return;
    setStarted(undefined);
    setStopSize(started.stopSize);
    onChange(started.before);
  }

  return (
    <>
      <StarterButtons instruments={inUse} chosen={started?.starter} onChoose={start} onUndo={undoStart} />
      <OutdatedWeights {...props} />
      {shown.map((instrument) => {
        const { code, meaning, scales } = instrument;
        const isReversible = meaning !== 'performance';
        const isRaw = rawCodes.includes(code);
        const hasSpread = code === behaviourValueCode && (draft.typed.mean || draft.typed.sd);
        return (
          <fieldset key={code} className={classes.group}>
            <legend>
              {common.instrument(instrument)} {isRaw && <Tag tone="neutral">{sliders.raw}</Tag>}{' '}
              {testCodes && !inUse.includes(instrument) && <Tag tone="warning">{sliders.notInTest}</Tag>}
            </legend>
            <Text size="sm" c="dimmed">
              {sliders.meanings[meaning]}
              {isRaw && sliders.aboutRaw}
              {hasSpread && sliders.dropsSpread}
            </Text>
            <SliderEnds isReversible={isReversible} />
            {scales.map((scale) => (
              <ScaleSlider
                key={scale.id}
                scale={scale}
                weight={all[code]?.[scale.id] ?? 0}
                stopSize={stopSize}
                isReversible={isReversible}
                onChange={(weight) =>
                  onChange(withWeight(draft, scaleIds, { code, scaleId: scale.id, weight }))
                }
              />
            ))}
          </fieldset>
        );
      })}
      {foldedCodes.length > 0 && (
        <Button
          variant="subtle"
          className={classes.more}
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => setOpened([...opened, ...foldedCodes])}
        >
          {sliders.showOthers(foldedCodes)}
        </Button>
      )}
    </>
  );
}
