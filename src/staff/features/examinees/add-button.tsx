import { Text } from '@mantine/core';
import { IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../contract/call.ts';
import { fieldCalls } from '../../../contract/customer-fields.ts';
import { examineeEditCalls } from '../../../contract/examinee-edits.ts';
import type { Test } from '../../../contract/tests.ts';
import { isLoopback } from '../../../domain/examinees/links.ts';
import type { Field } from '../../../domain/fields/field.ts';
import { useCan } from '../../ui/api/session.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { ReasonedButton, TextLink } from '../../ui/buttons.tsx';
import { Copyable } from '../../ui/copyable.tsx';
import { Dialog, DialogOutcome } from '../../ui/dialog.tsx';
import { Facts } from '../../ui/facts.tsx';
import { FieldValueInput, typedValues, valueIssues } from '../../ui/form/field-value-input.tsx';
import { CheckboxField, CodeField, FieldRow, TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { Notice } from '../../ui/notice.tsx';
import { slips } from '../slips/messages.ts';
import { testPaths } from '../tests/paths.ts';
import { examinees, examineeEdit as texts } from './messages.ts';

const { addExaminee } = examineeEditCalls;

interface Props {
  test: { id: string; customerId: string; state: Test['state'] };
}

function AddDialog({ test, onClose, ...props }: Props & { fields: Field[]; onClose: () => void }): ReactNode {
  // The form's values are made for the fields that there were when it opened.
  const [fields] = useState(props.fields);
  const [added, setAdded] = useState<Reply<typeof addExaminee>>();
  const form = useCallForm(addExaminee, {
    params: { id: test.id },
    initialValues: {
      name: '',
      kana: '',
      birthDate: '',
      email: '',
      fields: typedValues(fields),
      voidsHandedOut: false,
    },
    toBody: (values) => ({
      ...values,
      birthDate: values.birthDate.trim() || null,
      email: values.email.trim() || null,
    }),
    check: (values) => valueIssues(fields, values.fields),
    onSuccess: setAdded,
  });
  const { field, values } = form;
  const refusal = form.failure?.problem?.code;

  if (added) {
    return (
      <Dialog title={texts.added} onClose={onClose}>
        <DialogOutcome onClose={onClose}>
          <Facts
            facts={[
              { label: texts.seat(added.number), value: values.name },
              { label: examinees.loginId, value: added.loginId },
            ]}
          />
          {isLoopback(added.url) && (
            <Notice tone="warning" title={slips.loopbackTitle}>
              {slips.loopback}
            </Notice>
          )}
          <Copyable label={texts.link} value={added.url} />
          <Text size="sm">{texts.voided(added.voidedLoginId)}</Text>
        </DialogOutcome>
      </Dialog>
    );
  }
  return (
    <Dialog isWide title={texts.add} onClose={onClose}>
      <Form
        form={form}
        remedy={
          (refusal === 'no_blank_seat' || refusal === 'seat_handed_out') && (
            <TextLink to={testPaths.edit(test.customerId, test.id)}>{texts.addSeats}</TextLink>
          )
        }
        submitLabel={texts.addSubmit}
        secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
      >
        <Text>{texts.addLead}</Text>
        <FieldRow>
          <TextField label={examinees.name} hint={texts.nameHint} width="medium" {...field('name')} />
          <TextField optional label={examinees.kana} width="medium" {...field('kana')} />
          <CodeField
            optional
            label={examinees.birthDate}
            hint={texts.birthDateHint}
            {...field('birthDate')}
          />
          <CodeField optional label={texts.email} width="long" inputMode="email" {...field('email')} />
          {fields.map((own) => (
            <FieldValueInput key={own.key} field={own} form={form} />
          ))}
        </FieldRow>
        {(refusal === 'seat_handed_out' || values.voidsHandedOut) && (
          <CheckboxField label={texts.voidHandedOut} {...field('voidsHandedOut')} />
        )}
      </Form>
    </Dialog>
  );
}

export function AddExamineeButton({ test }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const enabled = useCan()(addExaminee.access);
  const fields = useCall(fieldCalls.listFields, { params: { id: test.customerId } }, { enabled });
  if (!enabled) return null;

  return (
    <>
      <ReasonedButton
        reason={test.state === 'closed' ? texts.testOver : undefined}
        leftSection={<IconUserPlus size={18} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {texts.add}
      </ReasonedButton>
      {isOpen && !fields.isPending && (
        <AddDialog test={test} fields={fields.data?.fields ?? []} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
