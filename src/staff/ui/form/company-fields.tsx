import type { ReactNode } from 'react';
import { companies } from '../messages/companies.ts';
import type { blankAccount, blankContacts, Owner } from './company-form.ts';
import { usePasswordRule } from './credential-checks.ts';
import { CodeField, FieldRow, PasswordField, TextField } from './fields.tsx';
import type { Binding } from './use-call-form.ts';

// The fields that the partner's and the customer's forms have in common.

interface Props<Values> {
  field: (name: keyof Values) => Binding<string>;
}

interface OfCompany {
  /** The company's first owner, unless the company is new. */
  owner?: Owner;
}

export function OwnerPasswordField({ owner, ...binding }: Binding<string> & OfCompany): ReactNode {
  const { hint } = usePasswordRule();
  return (
    <PasswordField
      label={companies.password}
      hint={owner ? companies.passwordOf(owner) + companies.keepPassword + hint : hint}
      optional={owner !== undefined}
      {...binding}
    />
  );
}

export function AccountFields({ field, owner }: Props<typeof blankAccount> & OfCompany): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField label={companies.name} hint={companies.nameHint} {...field('name')} />
        <CodeField label={companies.loginId} hint={companies.loginIdHint} {...field('loginId')} />
      </FieldRow>
      <OwnerPasswordField owner={owner} {...field('password')} />
    </>
  );
}

export function PhoneField(props: Binding<string> & { label: string }): ReactNode {
  return <CodeField optional inputMode="tel" {...props} />;
}

/** The children are further fields about the main contact. */
export function ContactFields({
  field,
  owner,
  children,
}: Props<typeof blankContacts> & OfCompany & { children?: ReactNode }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField
          label={companies.contactName}
          hint={owner && companies.ownerFollows(owner)}
          width="medium"
          {...field('contactName')}
        />
        <CodeField
          label={companies.contactEmail}
          hint={companies.contactEmailHint}
          width="long"
          inputMode="email"
          {...field('contactEmail')}
        />
      </FieldRow>
      <FieldRow>
        <PhoneField label={companies.contactPhone} {...field('contactPhone')} />
        {children}
      </FieldRow>
      <FieldRow>
        <TextField
          optional
          label={companies.secondContactName}
          width="medium"
          {...field('secondContactName')}
        />
        <CodeField
          optional
          label={companies.secondContactEmail}
          width="long"
          inputMode="email"
          {...field('secondContactEmail')}
        />
      </FieldRow>
    </>
  );
}
