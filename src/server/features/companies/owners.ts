import type { Owner } from '../../../domain/access/tenants.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer, findPartner } from './queries.ts';

/** A company as a call's path names it. */
export type NamedCompany = { partnerId: string } | { customerId: string };

export async function requireOwner(tx: Sql, company: NamedCompany): Promise<Owner> {
  if ('partnerId' in company) {
    return { partnerId: orNotFound(await findPartner(tx, company.partnerId)).id, customerId: null };
  }
  const { partnerId, id } = orNotFound(await findCustomer(tx, company.customerId));
  return { partnerId, customerId: id };
}
