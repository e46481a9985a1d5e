import type { Pack } from '../../../domain/instruments/pack.ts';
import { previewPack } from '../../../domain/instruments/preview-pack.ts';
import type { Norm } from '../../../domain/scoring/norm.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { normInUse, packInUse } from '../instruments/queries.ts';
import { listParts, type StoredPart } from './queries.ts';

export type Part = StoredPart & { pack: Pack; norm: Norm | null };

/** The parts of some tests, in their order, each with its pack and norm. */
export async function loadParts(tx: Sql, ...testIds: string[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const part of await listParts(tx, testIds)) {
    const pack = await packInUse(tx, part.instrumentId);
    parts.push({
      ...part,
      pack: part.hidesKey ? previewPack(pack) : pack,
      norm: await normInUse(tx, part.normId),
    });
  }
  return parts;
}
