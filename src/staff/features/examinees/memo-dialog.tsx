import type { ReactNode } from 'react';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { LongTextField, SelectField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import type { BulkChangeProps } from './bulk-change.ts';
import { examinees, examineeList as texts } from './messages.ts';

const memos = ['memo1', 'memo2'] as const;
const choices = memos.map((value) => ({ value, label: examinees[value] }));

export function MemoDialog({ testId, examineeIds, asOf, onChanged, onClose }: BulkChangeProps): ReactNode {
  const form = useCallForm(examineeEditCalls.changeExaminees, {
    params: { id: testId },
    initialValues: { which: 'memo1', memo1: '', memo2: '' },
    toBody: ({ which, memo1, memo2 }) => ({
      examineeIds,
      asOf,
      ...(which === 'memo1' ? { memo1 } : { memo2 }),
    }),
    onSuccess: onChanged,
  });
  const memo = form.field(form.values.which === 'memo1' ? 'memo1' : 'memo2');

  return (
    <Dialog title={texts.changeMemo} onClose={onClose}>
      <Form
        form={form}
        submitLabel={texts.change(examineeIds.length)}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <SelectField label={texts.whichMemo} width="short" data={choices} {...form.field('which')} />
        <LongTextField optional rows={3} label={texts.memoText} hint={texts.memoHint} {...memo} />
      </Form>
    </Dialog>
  );
}
