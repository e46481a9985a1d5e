import type { Pack } from '../../../domain/instruments/pack.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { findCustomer } from '../companies/queries.ts';
import { findPack } from '../instruments/queries.ts';
import type { NormScope } from './queries.ts';

/** A route's parameters. Without `id`, a customer's, the norms are the publisher's. */
export interface NormScopeParams {
  versionId: string;
  id?: string;
}

export interface LoadedNormScope extends NormScope {
  partnerId: string | null;
  pack: Pack;
}

export async function loadNormScope(tx: Sql, { versionId, id }: NormScopeParams): Promise<LoadedNormScope> {
  const customer = id === undefined ? null : orNotFound(await findCustomer(tx, id));
  return {
    instrumentId: versionId,
    partnerId: customer?.partnerId ?? null,
    customerId: customer?.id ?? null,
    pack: orNotFound(await findPack(tx, versionId)),
  };
}
