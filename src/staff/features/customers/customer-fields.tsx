import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CustomerDetails } from '../../../contract/customers.ts';
import { defaultPurposes } from '../../../domain/examinees/privacy-notice.ts';
import { AddressFields } from '../../ui/form/address-fields.tsx';
import { AccountFields, ContactFields, PhoneField } from '../../ui/form/company-fields.tsx';
import { blankAccount, blankAddress, blankContacts, type Owner } from '../../ui/form/company-form.ts';
import { CheckboxField, FieldRow, LongTextField, TextField } from '../../ui/form/fields.tsx';
import type { CallForm } from '../../ui/form/use-call-form.ts';
import { customers } from './messages.ts';

export const blankCustomer = {
  ...blankAccount,
  ...blankAddress,
  ...blankContacts,
  contactDepartment: '',
  contactPhone2: '',
  allowsTrend: true,
  allowsRosterUpload: true,
  allowsPdf: true,
  allowsPdfWeights: true,
  allowsExcelWeights: true,
  allowsFileUpload: true,
  usesHttps: true,
  isVisible: true,
  hasOwnNotice: false,
  privacyNotice: '',
};

type CustomerValues = typeof blankCustomer;

export function customerValues({ owner, privacyNotice, ...customer }: CustomerDetails): CustomerValues {
  return {
    ...customer,
    loginId: owner.loginId,
    password: '',
    hasOwnNotice: privacyNotice !== null,
    privacyNotice: privacyNotice ?? '',
  };
}

export function chosenNotice({ hasOwnNotice, privacyNotice }: CustomerValues): string | null {
  return hasOwnNotice ? privacyNotice : null;
}

const flagNames = Object.keys(customers.flags) as (keyof typeof customers.flags)[];

function Heading({ children }: { children: string }): ReactNode {
  return (
    <Title order={2} mt="md">
      {children}
    </Title>
  );
}

interface Props {
  form: CallForm<CustomerValues>;
  /** The first owner, unless the customer is new. */
  owner?: Owner;
  /** Further fields about the company. */
  children?: ReactNode;
}

export function CustomerFields({ form, owner, children }: Props): ReactNode {
  const { field, values } = form;

  return (
    <>
      <Title order={2}>{customers.companySection}</Title>
      <AccountFields field={field} owner={owner} />
      <AddressFields field={field} />
      {children}

      <Heading>{customers.contactSection}</Heading>
      <Text size="sm">{customers.contactIsShown}</Text>
      <TextField optional label={customers.department} width="medium" {...field('contactDepartment')} />
      <ContactFields field={field} owner={owner}>
        <PhoneField label={customers.contactPhone2} {...field('contactPhone2')} />
      </ContactFields>

      <Heading>{customers.flagSection}</Heading>
      <FieldRow>
        {flagNames.map((name) => (
          <CheckboxField key={name} {...customers.flags[name]} {...field(name)} />
        ))}
      </FieldRow>

      <Heading>{customers.privacySection}</Heading>
      <CheckboxField {...customers.hasOwnNotice} {...field('hasOwnNotice')} />
      {values.hasOwnNotice ? (
        <LongTextField {...customers.privacyNotice} {...field('privacyNotice')} />
      ) : (
        <Text size="sm" c="dimmed" maw="50rem">
          {customers.defaultNotice(defaultPurposes.ja.join(''))}
        </Text>
      )}
      <Text size="sm" c="dimmed" maw="50rem">
        {customers.readersFollow}
      </Text>

      <Heading>{customers.visibilitySection}</Heading>
      <CheckboxField {...customers.isVisible} {...field('isVisible')} />
    </>
  );
}
