import { type CSSProperties, type ReactNode, useId } from 'react';
import type { WeighableInstrument } from '../../../contract/weights.ts';
import { at } from '../../../domain/arrays.ts';
import { lastStop, stopOf, weightAt } from './draft.ts';
import { sliders } from './messages.ts';
import classes from './sliders.module.css';

interface Props {
  scale: WeighableInstrument['scales'][number];
  /** NaN while the scale's field holds no number. */
  weight: number;
  stopSize: number;
  /** Whether the slider goes below 0. Nobody seeks wrong answers, so one for an ability does not. */
  isReversible: boolean;
  onChange: (weight: number) => void;
}

/** Names the ends of the sliders below it, since the left half would otherwise pass for "a little". */
export function SliderEnds({ isReversible }: Pick<Props, 'isReversible'>): ReactNode {
  return (
    <div aria-hidden className={classes.heading}>
      <div className={classes.ends}>
        <span>{isReversible && `← ${sliders.ends.low}`}</span>
        <span>{`${sliders.ends.high} →`}</span>
      </div>
    </div>
  );
}

export function ScaleSlider({ scale, weight, stopSize, isReversible, onChange }: Props): ReactNode {
  const id = useId();
  const stop = stopOf(weight, stopSize);
  const words = Number.isNaN(weight) ? sliders.unset : at(sliders.stops, stop + lastStop);
  const exactly = weight && weight !== stop ? sliders.exactly(weight) : '';
  const firstStop = isReversible || stop < 0 ? -lastStop : 0;

  return (
    <div className={classes.row} data-direction={Math.sign(stop)}>
      <div className={classes.scale}>
        <label htmlFor={id}>{scale.name}</label>
        <span id={`${id}-meaning`}>{scale.description}</span>
      </div>
      <input
        id={id}
        type="range"
        min={firstStop}
        max={lastStop}
        value={stop}
        aria-valuetext={`${words} ${exactly}`.trim()}
        aria-describedby={`${id}-meaning`}
        className={classes.slider}
        style={{ '--stop': stop, '--first-stop': firstStop } as CSSProperties}
        onChange={(event) => onChange(weightAt(event.currentTarget.valueAsNumber, stopSize))}
      />
      <div aria-hidden className={classes.words}>
        {words}
        {exactly && <small>{exactly}</small>}
      </div>
    </div>
  );
}
