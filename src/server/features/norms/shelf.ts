import type { Pack } from '../../../domain/instruments/pack.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { found } from '../../platform/found.ts';
import { findCustomer } from '../companies/queries.ts';
import { findPack } from '../instruments/queries.ts';
import type { Shelf } from './queries.ts';

/** A route's parameters. Without `id`, a customer's, the norms are the publisher's. */
export interface ShelfAddress {
  versionId: string;
  id?: string;
}

export interface OpenShelf extends Shelf {
  partnerId: string | null;
  pack: Pack;
}

export async function openShelf(tx: Sql, { versionId, id }: ShelfAddress): Promise<OpenShelf> {
  const customer = id === undefined ? null : found(await findCustomer(tx, id));
  return {
    instrumentId: versionId,
    partnerId: customer?.partnerId ?? null,
    customerId: customer?.id ?? null,
    pack: found(await findPack(tx, versionId)),
  };
}
