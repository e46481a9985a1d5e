import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Mailing } from '../../../contract/invitations.ts';
import { deliveryStates } from '../../../domain/invitations/kinds.ts';
import { failureTexts } from '../../../domain/mail/failure-texts.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { Notice } from '../../ui/notice.tsx';
import { slips } from '../slips/messages.ts';
import { invitations } from './messages.ts';

const texts = invitations.reminderPlan;

/** Warns that no mail is getting out, and says why. */
export function DeliveryNotices({ mailing: { sendsMail, delay } }: { mailing: Mailing }): ReactNode {
  if (!sendsMail) {
    return (
      <Notice tone="warning" title={invitations.noServerTitle}>
        {invitations.noServer}
      </Notice>
    );
  }
  if (!delay) return null;
  const retry = invitations.delay.retry(formatDateTime(delay.retryAt));
  if (delay.failure === 'recipient')
    return <Notice tone="info">{invitations.delay.recipient + retry}</Notice>;
  return (
    <Notice tone="warning" title={invitations.delay.title(failureTexts[delay.failure].cause)}>
      {retry + invitations.delay.remedy}
    </Notice>
  );
}

/** Warns of anything that would keep an invitation from arriving, or its link from opening. */
export function MailingNotices({ mailing }: { mailing: Mailing }): ReactNode {
  return (
    <>
      {mailing.obstacle && <Notice tone="info">{invitations.obstacles[mailing.obstacle]}</Notice>}
      {!mailing.obstacle && mailing.hasEnded && <Notice tone="info">{invitations.lateOnly}</Notice>}
      <DeliveryNotices mailing={mailing} />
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
  const none = settings.reminderDays.length > 0 ? texts.passed : texts.off;
  return (
    <Text size="sm">{nextReminders.length > 0 ? texts.times(nextReminders.map(formatDateTime)) : none}</Text>
  );
}

/** How many people are in each state, how long the queue will take, and the reminders to come. */
export function SendingSummary({ mailing }: { mailing: Mailing }): ReactNode {
  const { counts, delay, mailsPerMinute } = mailing;
  const shown = deliveryStates.filter(
    (state) => counts[state] > 0 || state === 'uninvited' || state === 'sent',
  );

  return (
    <Group justify="space-between" gap="0 1.5rem">
      <Group gap="0 1rem" fz="sm">
        {shown.map((state) => (
          <span key={state}>
            {invitations.states[state]} <strong>{invitations.people(counts[state])}</strong>
            {state === 'queued' &&
              !delay &&
              invitations.status.pace(Math.ceil(counts.queued / mailsPerMinute))}
          </span>
        ))}
      </Group>
      <ReminderPlan mailing={mailing} />
    </Group>
  );
}
