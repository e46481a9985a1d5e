import type { ReactNode } from 'react';
import { accountCalls } from '../../../contract/accounts.ts';
import type { ListedAccount } from '../../../contract/company-accounts.ts';
import { type Duty, duties, type Role } from '../../../domain/access/abilities.ts';
import { useUser } from '../../ui/api/session.ts';
import { useLoginIdCheck, usePasswordIssues, usePasswordRule } from '../../ui/form/credential-checks.ts';
import { CodeField, PasswordField, SelectField, TextField } from '../../ui/form/fields.tsx';
import { Form, SecondaryButton } from '../../ui/form/form.tsx';
import { type CallForm, useCallForm } from '../../ui/form/use-call-form.ts';
import { common } from '../../ui/messages/common.ts';
import { useAnnounce } from '../../ui/shell/banner.tsx';
import { CreatedApiKeys, useCreatedApiKeys } from './created-api-keys.tsx';
import { accounts, dutyHints, dutyLabels } from './messages.ts';

const { fields, list } = accounts;

/** The accounts that a screen manages: a company's or the admins'. For the admins, `id` is blank. */
export interface AccountGroup {
  role: Role;
  id: string;
}

export const accountCallsOf = {
  admin: { list: accountCalls.listAdmins, add: accountCalls.addAdmin },
  partner: { list: accountCalls.listPartnerAccounts, add: accountCalls.addPartnerAccount },
  customer: { list: accountCalls.listCustomerAccounts, add: accountCalls.addCustomerAccount },
};

const blank = { name: '', loginId: '', password: '', email: '', duty: 'viewer', revokesApiKeys: false };

interface FormProps {
  form: CallForm<typeof blank>;
  /** The account being edited. */
  accountId?: string;
  choosesDuty: boolean;
  onClose: () => void;
  /** Further fields, at the end of the form. */
  children?: ReactNode;
}

function AccountForm({ form, accountId, choosesDuty, onClose, children }: FormProps): ReactNode {
  const { field } = form;
  const { hint } = usePasswordRule();
  const loginId = field('loginId');
  const duplicate = useLoginIdCheck(loginId.value, accountId);
  const duty = field('duty');

  return (
    <Form
      form={duplicate ? { ...form, issues: { loginId: duplicate, ...form.issues } } : form}
      submitLabel={accountId ? list.update : common.register}
      secondary={<SecondaryButton onClick={onClose}>{common.cancel}</SecondaryButton>}
    >
      <TextField label={fields.name} width="medium" {...field('name')} />
      <CodeField
        label={fields.loginId}
        hint={fields.loginIdHint}
        {...loginId}
        error={loginId.error ?? duplicate}
      />
      <PasswordField
        label={fields.password}
        hint={accountId ? fields.keepPassword + hint : hint}
        optional={accountId ? true : undefined}
        {...field('password')}
      />
      <CodeField
        label={fields.email}
        hint={fields.emailHint}
        width="long"
        inputMode="email"
        {...field('email')}
      />
      {choosesDuty && (
        <SelectField
          label={fields.duty}
          hint={dutyHints[duty.value as Duty]}
          width="medium"
          data={duties.map((value) => ({ value, label: dutyLabels[value] }))}
          {...duty}
        />
      )}
      {children}
    </Form>
  );
}

interface Props {
  group: AccountGroup;
  onClose: () => void;
}

export function AddAccountForm({ group, onClose }: Props): ReactNode {
  const announce = useAnnounce();
  const form = useCallForm(accountCallsOf[group.role].add, {
    params: { id: group.id },
    initialValues: blank,
    check: usePasswordIssues('password'),
    onSuccess: () => {
      announce(list.added);
      onClose();
    },
  });

  return <AccountForm form={form} choosesDuty={group.role !== 'admin'} onClose={onClose} />;
}

/** `account` is as it was when the dialog opened, so a newer version is never overwritten unseen. */
export function EditAccountForm({ group, account, onClose }: Props & { account: ListedAccount }): ReactNode {
  const announce = useAnnounce();
  const isOneself = useUser().id === account.id;
  const { id, name, loginId, email, duty, version } = account;
  const keys = useCreatedApiKeys(id);
  const form = useCallForm(accountCalls.updateAccount, {
    params: { id },
    initialValues: { ...blank, name, loginId, email, duty: String(duty) },
    toBody: (values) => ({ ...values, password: values.password || undefined, version }),
    check: usePasswordIssues('password'),
    onSuccess: () => {
      announce(list.updated);
      onClose();
    },
  });

  return (
    <AccountForm
      form={form}
      accountId={id}
      choosesDuty={group.role !== 'admin' && !account.isFirstOwner && !isOneself}
      onClose={onClose}
    >
      <CreatedApiKeys keys={keys} {...form.field('revokesApiKeys')} />
    </AccountForm>
  );
}
