import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { assistanceCalls } from '../../../contract/assistance.ts';
import { CodeField, SelectField } from '../../ui/form/fields.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { HelpDialog, type HelpProps, useDone } from './help-dialog.tsx';
import { assistance } from './messages.ts';

const texts = assistance.unlock;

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
