import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { accountCalls } from '../../../contract/accounts.ts';
import { useCall } from '../../ui/api/use-call.ts';
import { interviews } from './messages.ts';

const texts = interviews.mail;

interface Props {
  /** The call's `skipsMail`. */
  value: boolean;
  onChange: (skipsMail: boolean) => void;
}

/** Lets whoever changes the schedule keep the change from being mailed. */
export function MailChoice({ value: skipsMail, onChange }: Props): ReactNode {
  const rules = useCall(accountCalls.getSignInRules, {}).data;
  return (
    <Checkbox
      label={texts.label}
      description={rules?.sendsMail === false ? texts.noServer : texts.hint}
      checked={!skipsMail}
      onChange={(event) => onChange(!event.currentTarget.checked)}
    />
  );
}
