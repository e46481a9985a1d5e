import { Checkbox, Input, Radio, Stack } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import classes from './form.module.css';
import type { Binding } from './use-call-form.ts';

interface Choice {
  value: string;
  label: ReactNode;
  hint?: ReactNode;
  /** Figures to compare the choices by, at the right of the row. */
  aside?: ReactNode;
}

interface Props extends Binding<string[]> {
  label: string;
  hint?: string;
  /** What the chosen ones come to, such as a total. */
  summary?: ReactNode;
  isDisabled?: boolean;
  choices: Choice[];
}

/** Checkboxes drawn as rows that can be tapped anywhere. The values are kept in the order chosen. */
export function ChoicesField(props: Props): ReactNode {
  const { label, hint, summary, isDisabled, choices, value, error, onChange, onBlur } = props;
  const id = useId();

  function toggle(choice: string): void {
    onChange(value.includes(choice) ? value.filter((other) => other !== choice) : [...value, choice]);
    onBlur();
  }

  return (
    <fieldset className={classes.choices} aria-labelledby={`${id}-label`}>
      <div className={classes.choicesHead}>
        <span id={`${id}-label`} className={classes.label}>
          {label}
        </span>
        <span className={classes.hint}>{hint}</span>
        <strong aria-live="polite">{summary}</strong>
      </div>
      <div className={classes.choiceList}>
        {choices.map((choice, index) => (
          <label key={choice.value} htmlFor={`${id}-${index}`} className={classes.choice}>
            <Checkbox
              id={`${id}-${index}`}
              aria-labelledby={`${id}-${index}-label`}
              aria-describedby={`${id}-${index}-hint ${id}-${index}-aside`}
              disabled={isDisabled}
              checked={value.includes(choice.value)}
              onChange={() => toggle(choice.value)}
            />
            <div>
              <div id={`${id}-${index}-label`} className={classes.label}>
                {choice.label}
              </div>
              <div id={`${id}-${index}-hint`} className={classes.hint}>
                {choice.hint}
              </div>
            </div>
            <div id={`${id}-${index}-aside`} className={classes.aside}>
              {choice.aside}
            </div>
          </label>
        ))}
      </div>
      {error && (
        <Input.Error role="alert" size="md">
          {error}
        </Input.Error>
      )}
    </fieldset>
  );
}

interface OptionFieldProps<Value extends string> {
  label: string;
  /** Each value's label, in the order shown. */
  labels: Partial<Record<Value, string>>;
  hints?: Record<Value, string>;
  value: Value;
  disabledValue?: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons for one of a few options. */
export function OptionField<Value extends string>({
  labels,
  hints,
  disabledValue,
  onChange,
  ...group
}: OptionFieldProps<Value>): ReactNode {
  return (
    <Radio.Group {...group} size="md" labelProps={{ fw: 700 }} onChange={(value) => onChange(value as Value)}>
      <Stack gap="sm" mt="xs">
        {(Object.keys(labels) as Value[]).map((value) => (
          <Radio
            key={value}
            value={value}
            label={labels[value]}
            description={hints?.[value]}
            disabled={value === disabledValue}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
