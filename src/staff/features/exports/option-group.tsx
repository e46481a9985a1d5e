import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props<Value extends string> {
  label: string;
  /** Each value's label, in the order shown. */
  options: Partial<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
}

export function OptionGroup<Value extends string>({ options, onChange, ...group }: Props<Value>): ReactNode {
  return (
    <Radio.Group {...group} size="md" labelProps={{ fw: 700 }} onChange={(value) => onChange(value as Value)}>
      <Stack gap="sm" mt="xs">
        {Object.entries<string | undefined>(options).map(([value, label]) => (
          <Radio key={value} value={value} label={label} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
