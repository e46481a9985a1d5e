import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Assistance, assistanceCalls } from '../../../contract/assistance.ts';
import { isReopenable } from '../../../domain/examinees/assistance.ts';
import { formatDateTime } from '../../../domain/time/tokyo.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CodeField, DateTimeField, NumberField, SelectField, TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { toInstant, toNumber } from '../../ui/form/typed-values.ts';
import { type Binding, type FormState, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { assistance } from './messages.ts';

export interface HelpProps {
  examineeId: string;
  asOf?: string;
  onClose: () => void;
}

interface Props {
  title: string;
  submitLabel: string;
  form: FormState & { field: (name: 'reason') => Binding<string> };
  onClose: () => void;
  children: ReactNode;
}

/** The dialog for any kind of help. Its last field asks for the reason. */
export function HelpDialog({ title, submitLabel, form, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        form={form}
        submitLabel={submitLabel}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        {children}
        <TextField label={assistance.reason} hint={assistance.reasonHint} {...form.field('reason')} />
      </Form>
    </Dialog>
  );
}

/** Announces a success and closes the dialog. */
export function useDone(onClose: () => void): (text: string) => void {
  const announce = useAnnounce();
  return (text) => {
    announce(text);
    onClose();
  };
}

type TimeProps = HelpProps & { help: Assistance };

const reopenableCodes = ({ attempts }: Assistance): string[] =>
  attempts.filter(isReopenable).map(({ code }) => code);

/** Names the timed-out parts that neither extra time nor a deadline brings back. */
function ScoredTimeOuts({ help }: { help: Assistance }): ReactNode {
  const codes = help.attempts
    .filter(({ status, isScored, setAsideFor }) => status === 'timedOut' && isScored && !setAsideFor)
    .map(({ code }) => code);
  return codes.length > 0 && <Notice tone="warning">{assistance.scoredTimeOuts(codes)}</Notice>;
}

export function ExtraTimeDialog({ examineeId, asOf, help, onClose }: TimeProps): ReactNode {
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
}: TimeProps & { endsAt: string }): ReactNode {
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

function birthDateToSend(change: string, typed: string): string | null | undefined {
  if (change === 'keep') return undefined;
  return change === 'clear' ? null : typed;
}

export function UnlockDialog({
  examineeId,
  asOf,
  hasStarted,
  onClose,
}: HelpProps & { hasStarted: boolean }): ReactNode {
  const texts = assistance.unlock;
  const done = useDone(onClose);
  const form = useCallForm(assistanceCalls.unlockExaminee, {
    params: { id: examineeId },
    initialValues: { change: 'keep', birthDate: '', reason: '' },
    toBody: ({ change, birthDate, reason }) => ({
      birthDate: birthDateToSend(change, birthDate),
      asOf,
      reason,
    }),
    onSuccess: () => done(texts.done),
  });
  const changes = Object.entries(texts.changes)
    .filter(([value]) => value !== 'clear' || !hasStarted)
    .map(([value, label]) => ({ value, label }));

  return (
    <HelpDialog title={texts.title} submitLabel={texts.submit} form={form} onClose={onClose}>
      <Text>{texts.about}</Text>
      <SelectField label={texts.birthDate} data={changes} {...form.field('change')} />
      {form.values.change === 'correct' && (
        <CodeField label={texts.correctDate} hint={texts.dateHint} {...form.field('birthDate')} />
      )}
    </HelpDialog>
  );
}
