import { Button, Checkbox, Group, Radio, Stack, TextInput } from '@mantine/core';
import { type FocusEvent, type ReactNode, type SubmitEvent, useState } from 'react';
import { type SeatRange, seatRange } from '../../../contract/slips.ts';
import { toNumber } from '../../ui/form/typed-values.ts';
import { Notice } from '../../ui/notice.tsx';
import { slips as texts } from './messages.ts';
import type { PrintOptions } from './printout.ts';

function RangeForm({
  range,
  onChange,
}: {
  range: SeatRange;
  onChange: (range: SeatRange) => void;
}): ReactNode {
  const [typed, setTyped] = useState({ from: String(range.from), to: String(range.to) });
  const [fault, setFault] = useState<string>();

  function apply(): void {
    const { data, error } = seatRange.safeParse({ from: toNumber(typed.from), to: toNumber(typed.to) });
    setFault(error?.issues[0]?.message);
    if (data && (data.from !== range.from || data.to !== range.to)) onChange(data);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    apply();
  }

  // Leaving the fields applies the range, because someone may type one and go straight to printing or reissuing.
  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) apply();
  }

  return (
    <>
      <form noValidate onSubmit={submit} onBlur={leave}>
        <Group gap="xs" align="flex-end">
          {(['from', 'to'] as const).map((end) => (
            <TextInput
              key={end}
              label={texts[end]}
              w="5.25rem"
              inputMode="numeric"
              autoComplete="off"
              value={typed[end]}
              onChange={(event) => setTyped({ ...typed, [end]: event.currentTarget.value })}
            />
          ))}
          <Button type="submit" variant="default">
            {texts.applyRange}
          </Button>
        </Group>
      </form>
      {fault && <Notice tone="error">{fault}</Notice>}
    </>
  );
}

interface Props {
  options: PrintOptions;
  sharedObstacle: string | undefined;
  onChange: (options: PrintOptions) => void;
}

export function PrintOptionFields({ options, sharedObstacle, onChange }: Props): ReactNode {
  return (
    <>
      <RangeForm range={options.range} onChange={(range) => onChange({ ...options, range })} />
      <Radio.Group
        size="md"
        label={texts.kind}
        value={options.isPersonal ? 'personal' : 'shared'}
        onChange={(kind) => onChange({ ...options, isPersonal: kind === 'personal' })}
      >
        <Stack gap="xs" mt="xs">
          <Radio
            value="shared"
            label={texts.shared}
            description={sharedObstacle ?? texts.sharedHint}
            disabled={sharedObstacle !== undefined}
          />
          <Radio value="personal" label={texts.personal} description={texts.personalHint} />
        </Stack>
      </Radio.Group>
      <Checkbox
        label={texts.mask}
        description={texts.maskHint}
        checked={options.isMasked}
        onChange={(event) => onChange({ ...options, isMasked: event.currentTarget.checked })}
      />
    </>
  );
}
