import { useLoginIdCheck } from './credential-checks.ts';
import type { CallForm } from './use-call-form.ts';

// The values and rules that the partner's and the customer's forms have in common.

export const blankAddress = { postcode: '', prefecture: '', address1: '', address2: '', phone: '', fax: '' };

export const blankContacts = {
  contactName: '',
  contactEmail: '',
  contactPhone: '',
  secondContactName: '',
  secondContactEmail: '',
};

export const blankAccount = { name: '', loginId: '', password: '' };

export interface Owner {
  id: string;
  loginId: string;
  name: string;
}

/** An untouched login ID is not sent, or it would undo a change made on the accounts screen meanwhile. */
export function changedLoginId(typed: string, owner: Owner): { loginId?: string; expectedLoginId?: string } {
  return typed === owner.loginId
    ? { loginId: undefined }
    : { loginId: typed, expectedLoginId: owner.loginId };
}

/** Adds a check to a form: it refuses a login ID that another account has. */
export function useUniqueLoginId<Values extends { loginId: string }>(
  form: CallForm<Values>,
  owner?: Owner,
): CallForm<Values> {
  const taken = useLoginIdCheck(form.values.loginId, owner?.id);
  if (!taken) return form;
  return {
    ...form,
    issues: { ...form.issues, loginId: taken },
    field: (name) => (name === 'loginId' ? { ...form.field(name), error: taken } : form.field(name)),
  };
}
