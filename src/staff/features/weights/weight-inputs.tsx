import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { behaviourValueWeights, partWeights } from '../../../contract/weights.ts';
import type { WeightLabels } from '../../../domain/scoring/weight-elements.ts';
import { NumberField } from '../../ui/form/fields.tsx';
import { weights } from './messages.ts';
import { fromTyped, type TypedWeights } from './weight-values.ts';
import classes from './weights.module.css';

interface Props {
  labels: WeightLabels;
  /** Says which norm the mean and SD hold for. */
  spreadHint: string;
  /** Set while a profile has weights on other instruments, so that these may all be 0. */
  mayBeZero?: boolean;
  value: TypedWeights;
  onChange: (value: TypedWeights) => void;
}

/** A field for each scale's weight, then the mean and the SD. */
export function WeightInputs({ labels, spreadHint, mayBeZero, value, onChange }: Props): ReactNode {
  const [beingTyped, setBeingTyped] = useState<string>();
  const schema = mayBeZero ? behaviourValueWeights : partWeights;
  const issues = schema.safeParse(fromTyped(value)).error?.issues ?? [];
  const issueOf = (name: string): string | undefined =>
    issues.find(({ path }) => path.join('.') === name)?.message;

  const input = (
    name: string,
    label: string,
    typed: string,
    changed: (text: string) => Partial<TypedWeights>,
  ): ReactNode => (
    <NumberField
      key={name}
      name={name}
      label={label}
      optional={name === 'mean' || name === 'sd' || undefined}
      // The full keyboard is used, because a phone's number pad has no minus key.
      inputMode="text"
      value={typed}
      error={name === beingTyped ? undefined : issueOf(name)}
      onChange={(text) => {
        setBeingTyped(name);
        onChange({ ...value, ...changed(text) });
      }}
      onBlur={() => setBeingTyped(undefined)}
    />
  );

  return (
    <>
      <fieldset className={classes.group}>
        <legend>{weights.weights}</legend>
        <Text size="sm" c="dimmed">
          {weights.weightsHint}
        </Text>
        <div className={classes.values}>
          {value.weights.map((typed, index) =>
            input(`weights.${index}`, labels.scales[index] ?? '', typed, (text) => ({
              weights: value.weights.with(index, text),
            })),
          )}
        </div>
        <Text size="sm" aria-live="polite">
          {issueOf('weights')}
        </Text>
      </fieldset>
      <fieldset className={classes.group}>
        <legend>{weights.spread}</legend>
        <Text size="sm" c="dimmed">
          {weights.spreadHint}
          {spreadHint}
        </Text>
        <div className={classes.values}>
          {input('mean', labels.mean, value.mean, (mean) => ({ mean }))}
          {input('sd', labels.sd, value.sd, (sd) => ({ sd }))}
        </div>
      </fieldset>
    </>
  );
}
