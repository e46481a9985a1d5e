import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props<Value extends string> {
  label: string;
  labels: Record<Value, string>;
  hints: Record<Value, string>;
  value: Value;
  disabledValue?: Value;
  onChange: (value: Value) => void;
}

/** One of a few options, each with its explanation. */
export function OptionField<Value extends string>({
  labels,
  hints,
  disabledValue,
  onChange,
  ...group
}: Props<Value>): ReactNode {
  return (
    <Radio.Group {...group} size="md" labelProps={{ fw: 700 }} onChange={(value) => onChange(value as Value)}>
      <Stack gap="sm" mt="xs">
        {(Object.keys(labels) as Value[]).map((value) => (
          <Radio
            key={value}
            value={value}
            label={labels[value]}
            description={hints[value]}
            disabled={value === disabledValue}
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}
