import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Mailing } from '../../../contract/invitations.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { invitations } from './messages.ts';

const texts = invitations.reminderPlan;

/** When the scheduled reminders go out, or why none will. */
export function ReminderPlan({ mailing }: { mailing: Mailing }): ReactNode {
  const { nextReminders, settings, obstacle, hasEnded } = mailing;
  if (obstacle || hasEnded) return null;
  if (nextReminders.length > 0) return <Text>{texts.times(nextReminders.map(formatDateTime))}</Text>;
  return <Text>{settings.reminderDays.length > 0 ? texts.passed : texts.off}</Text>;
}
