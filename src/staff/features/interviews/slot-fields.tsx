import { SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { reachDays } from '../../../domain/interviews/schedule.ts';
import { addDays, parseDate } from '../../../domain/time/plain-date.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import { CodeField } from '../../ui/form/fields.tsx';
import type { Binding } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { interviews } from './messages.ts';

interface Props {
  date: Binding<string>;
  time: Binding<string>;
  isDateOptional?: boolean;
}

/** An interview's day and time, with the days of reach that follow from them. */
export function SlotFields({ date, time, isDateOptional }: Props): ReactNode {
  const day = parseDate(date.value);
  return (
    <Stack gap="xs">
      <SimpleGrid cols={2}>
        <CodeField
          label={interviews.date}
          hint={interviews.dateHint}
          width="short"
          optional={isDateOptional || undefined}
          {...date}
        />
        <CodeField label={interviews.time} hint={interviews.timeHint} width="short" optional {...time} />
      </SimpleGrid>
      {day && day < addDays(tokyoDate(new Date()), -reachDays) ? (
        <Notice tone="warning">{interviews.closed}</Notice>
      ) : (
        <Text size="sm" c="dimmed">
          {interviews.reach(day)}
        </Text>
      )}
    </Stack>
  );
}
