import { useDebouncedValue } from '@mantine/hooks';
import { accountCalls } from '../../../contract/accounts.ts';
import { loginId as loginIdField } from '../../../contract/credentials.ts';
import { passwordFault } from '../../../domain/access/password-rule.ts';
import { useCall } from '../api/use-call.ts';
import { credentials } from '../messages/common.ts';
import type { Issues } from './use-call-form.ts';

interface PasswordRule {
  hint: string;
  /** Says what is wrong with a password. A blank passes: the call's schema decides whether one is allowed. */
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

/** Asks whether a login ID is taken, once typing pauses. If the call fails the ID passes: saving checks again. */
export function useLoginIdCheck(typed: string, exceptAccountId?: string): string | undefined {
  const [settled] = useDebouncedValue(typed, 300);
  const { data } = useCall(
    accountCalls.checkLoginId,
    { query: { loginId: settled, exceptAccountId } },
    // Each ID is checked only once, because after a save it is taken by the form's own account.
    { enabled: loginIdField.safeParse(settled).success, staleTime: 'static', gcTime: 0 },
  );
  return settled === typed && data?.isTaken ? credentials.loginIdTaken : undefined;
}

/** A form's `check` for one password field. The operator's rule may be stricter than the call's schema. */
export function usePasswordIssues<Name extends string>(name: Name): (values: Record<Name, string>) => Issues {
  const { check } = usePasswordRule();
  return (values) => {
    const fault = check(values[name]);
    return fault ? { [name]: fault } : {};
  };
}
