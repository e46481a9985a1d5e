import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Issuer, invoiceCalls } from '../../../contract/invoices.ts';
import { useCall } from '../../ui/api/use-call.ts';
import {
  CheckboxField,
  CodeField,
  FieldRow,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from '../../ui/form/fields.tsx';
import { Form } from '../../ui/form/form.tsx';
import { toNumber } from '../../ui/form/typed-values.ts';
import { useCallForm } from '../../ui/form/use-call-form.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { invoices } from './messages.ts';

const blank: Issuer = {
  name: '',
  postcode: '',
  address: '',
  registrationNumber: '',
  bankAccount: '',
  dueMonths: 1,
  taxRate: 10,
  note: '',
};

const dueChoices = invoices.dueChoices.map((label, months) => ({ value: String(months), label }));

function Fields(loaded: { issuer: Issuer; version: number }): ReactNode {
  const announce = useAnnounce();
  // Only this form's save updates the version, never a refetch, so that another's edit is detected.
  const [version, setVersion] = useState(loaded.version);
  const { issuer } = loaded;
  const form = useCallForm(invoiceCalls.saveIssuer, {
    initialValues: {
      ...issuer,
      dueMonths: String(issuer.dueMonths),
      taxRate: String(issuer.taxRate),
      appliesToUnbilled: false,
    },
    toBody: (values) => ({
      ...values,
      dueMonths: Number(values.dueMonths),
      taxRate: toNumber(values.taxRate),
      version,
    }),
    onSuccess: (saved) => {
      setVersion(saved.version);
      announce(invoices.issuerSaved);
    },
  });

  return (
    <Form form={form} submitLabel={invoices.save}>
      <Text size="sm" c="dimmed">
        {invoices.issuerHint}
      </Text>
      <FieldRow>
        <TextField label={invoices.issuerName} {...form.field('name')} />
        <CodeField
          label={invoices.registrationNumber}
          hint={invoices.registrationHint}
          {...form.field('registrationNumber')}
        />
        <CodeField label={invoices.postcode} width="short" {...form.field('postcode')} />
        <TextField label={invoices.address} {...form.field('address')} />
      </FieldRow>
      <LongTextField
        rows={3}
        label={invoices.bankAccount}
        hint={invoices.bankHint}
        width="long"
        {...form.field('bankAccount')}
      />
      <FieldRow>
        <SelectField
          label={invoices.dueMonths}
          width="medium"
          data={dueChoices}
          {...form.field('dueMonths')}
        />
        <NumberField label={invoices.taxRate} {...form.field('taxRate')} />
      </FieldRow>
      {version > 0 && (
        <CheckboxField
          label={invoices.rateApplies}
          hint={invoices.appliesHint}
          {...form.field('appliesToUnbilled')}
        />
      )}
      <TextField label={invoices.note} hint={invoices.noteHint} optional {...form.field('note')} />
    </Form>
  );
}

export function IssuerForm(): ReactNode {
  // Nothing is cached, so the form always starts from what the server holds.
  const query = useCall(invoiceCalls.getIssuer, {}, { gcTime: 0 });
  return (
    <Loaded query={query}>
      {({ issuer, version }) => <Fields issuer={issuer ?? blank} version={version} />}
    </Loaded>
  );
}
