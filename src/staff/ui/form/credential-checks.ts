import { useDebouncedValue } from '@mantine/hooks';
import { accountCalls } from '../../../contract/accounts.ts';
import { loginId as loginIdField } from '../../../contract/credentials.ts';
import { passwordFault } from '../../../domain/access/password-rule.ts';
import { useCall } from '../api/use-call.ts';
import { credentials } from '../messages/common.ts';
import type { Issues } from './use-call-form.ts';

interface PasswordRule {
  hint: string;
  /** Passes a blank: whether one is allowed is for the call's schema to say. */
  check(password: string): string | undefined;
}

export function usePasswordRule(): PasswordRule {
  const rules = useCall(accountCalls.getSignInRules, {}, { refetchOnMount: false });
  const allowsPassphrases = rules.data?.allowsPassphrases ?? false;
  return {
    hint: credentials.passwordHint + (allowsPassphrases ? credentials.passphraseHint : ''),
    check: (password) => (password ? passwordFault(password, { allowsPassphrases }) : undefined),
  };
}

/** Asks the server once typing pauses. A check that fails counts as valid: saving checks again. */
export function useLoginIdCheck(typed: string, exceptAccountId?: string): string | undefined {
  const [settled] = useDebouncedValue(typed, 300);
  const { data } = useCall(
    accountCalls.checkLoginId,
    { query: { loginId: settled, exceptAccountId } },
    // Asked once: after a save, or a save whose reply was lost, the ID is taken by the form's own account.
    { enabled: loginIdField.safeParse(settled).success, staleTime: 'static', gcTime: 0 },
  );
  return settled === typed && data?.isTaken ? credentials.loginIdTaken : undefined;
}

/** A form's `check` that holds one field to the operator's password rule. */
export function usePasswordIssues<Name extends string>(name: Name): (values: Record<Name, string>) => Issues {
  const { check } = usePasswordRule();
  return (values) => {
    const fault = check(values[name]);
    return fault ? { [name]: fault } : {};
  };
}
