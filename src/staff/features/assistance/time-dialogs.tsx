import { type ReactNode, useState } from 'react';
import { type Assistance, assistanceCalls } from '../../../contract/assistance.ts';
import { isReopenable } from '../../../domain/examinees/assistance.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { DateTimeField, NumberField } from '../../ui/form/fields.tsx';
import { toInstant, toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Notice } from '../../ui/notice.tsx';
import { HelpDialog, type HelpProps, useDone } from './help-dialog.tsx';
import { assistance } from './messages.ts';

type Props = HelpProps & { help: Assistance };

const reopenableCodes = ({ attempts }: Assistance): string[] =>
  attempts.filter(isReopenable).map(({ code }) => code);

/** Names the timed-out parts that neither extra time nor a deadline brings back. */
function ScoredTimeOuts({ help }: { help: Assistance }): ReactNode {
  const codes = help.attempts
    .filter(({ status, isScored, setAsideFor }) => status === 'timedOut' && isScored && !setAsideFor)
    .map(({ code }) => code);
  return codes.length > 0 && <Notice tone="warning">{assistance.scoredTimeOuts(codes)}</Notice>;
}

export function ExtraTimeDialog({ examineeId, asOf, help, onClose }: Props): ReactNode {
  const texts = assistance.extraTime;
  const done = useDone(onClose);
  const [expectedMinutes] = useState(help.extraMinutes);
  const form = useCallForm(assistanceCalls.setExtraTime, {
    params: { id: examineeId },
    initialValues: { minutes: help.extraMinutes > 0 ? String(help.extraMinutes) : '', reason: '' },
    toBody: ({ minutes, reason }) => ({ minutes: toNumber(minutes), expectedMinutes, asOf, reason }),
    onSuccess: () => done(texts.done),
  });
  const reopenable = reopenableCodes(help);

  return (
    <HelpDialog title={texts.title} submitLabel={texts.submit} form={form} onClose={onClose}>
      {reopenable.length > 0 && <Notice tone="warning">{texts.reopensNothing(reopenable)}</Notice>}
      <ScoredTimeOuts help={help} />
      <NumberField label={texts.field} hint={texts.hint} {...form.field('minutes')} />
    </HelpDialog>
  );
}

export function DeadlineDialog({
  examineeId,
  asOf,
  help,
  endsAt,
  onClose,
}: Props & { endsAt: string }): ReactNode {
  const texts = assistance.deadline;
  const done = useDone(onClose);
  const [expectedDeadline] = useState(help.personalDeadline);
  const form = useCallForm(assistanceCalls.setPersonalDeadline, {
    params: { id: examineeId },
    initialValues: { deadline: formatDateTime(help.personalDeadline ?? endsAt), reason: '' },
    toBody: ({ deadline, reason }) => ({
      deadline: deadline.trim() === '' ? null : (toInstant(deadline) ?? undefined),
      expectedDeadline,
      asOf,
      reason,
    }),
    onSuccess: ({ reopenedCount }) => done(texts.done(reopenedCount)),
  });
  const reopened = reopenableCodes(help);

  return (
    <HelpDialog title={texts.title} submitLabel={texts.submit} form={form} onClose={onClose}>
      {reopened.length > 0 && <Notice tone="info">{texts.reopens(reopened)}</Notice>}
      <ScoredTimeOuts help={help} />
      <DateTimeField
        optional
        label={texts.field}
        hint={texts.hint(formatDateTime(endsAt))}
        {...form.field('deadline')}
      />
    </HelpDialog>
  );
}
