import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Mailing } from '../../../contract/invitations.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { Notice } from '../../ui/notice.tsx';
import { slips } from '../slips/messages.ts';
import { invitations } from './messages.ts';

const texts = invitations.reminderPlan;

/** Warns of anything that would keep a mail from arriving, or its link from opening. */
export function MailingNotices({ mailing }: { mailing: Mailing }): ReactNode {
  return (
    <>
      {mailing.obstacle && <Notice tone="info">{invitations.obstacles[mailing.obstacle]}</Notice>}
      {!mailing.obstacle && mailing.hasEnded && <Notice tone="info">{invitations.lateOnly}</Notice>}
      {!mailing.sendsMail && (
        <Notice tone="warning" title={invitations.noServerTitle}>
          {invitations.noServer}
        </Notice>
      )}
      {mailing.isLoopback && (
        <Notice tone="warning" title={slips.loopbackTitle}>
          {slips.loopback}
        </Notice>
      )}
    </>
  );
}

/** Says when the scheduled reminders go out, or why none will. */
export function ReminderPlan({ mailing }: { mailing: Mailing }): ReactNode {
  const { nextReminders, settings, obstacle, hasEnded } = mailing;
  if (obstacle || hasEnded) return null;
  if (nextReminders.length > 0) return <Text>{texts.times(nextReminders.map(formatDateTime))}</Text>;
  return <Text>{settings.reminderDays.length > 0 ? texts.passed : texts.off}</Text>;
}
