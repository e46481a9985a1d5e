import type { Selectable } from 'kysely';
import { isOneOf } from '../../platform/database/conditions.ts';
import type { Sql, Tables } from '../../platform/database/tables.ts';

export type Interviewer = Pick<Selectable<Tables['accounts']>, 'id' | 'name' | 'loginId' | 'email' | 'duty'>;

/** A customer's own accounts and its partner's. A customer's owner is shown only the former. */
function accountsFor(tx: Sql, customer: { id: string; partnerId: string }) {
  return tx
    .selectFrom('accounts')
    .select(['id', 'name', 'loginId', 'email', 'duty'])
    .where('partnerId', '=', customer.partnerId)
    .where((eb) => eb.or([eb('customerId', '=', customer.id), eb('customerId', 'is', null)]))
    .where('removedAt', 'is', null)
    .orderBy('position');
}

export function listInterviewers(
  tx: Sql,
  customer: { id: string; partnerId: string },
): Promise<Interviewer[]> {
  return accountsFor(tx, customer).where('duty', '<>', 'setup').execute();
}

/** Locks accounts against removal, which would otherwise miss an interview that is being added. */
export function lockAccountsFor(
  tx: Sql,
  customer: { id: string; partnerId: string },
  ids: string[],
): Promise<Interviewer[]> {
  return accountsFor(tx, customer).where(isOneOf('id', ids)).forShare().execute();
}
