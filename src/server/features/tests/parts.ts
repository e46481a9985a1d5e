import { invalidField } from '../../../contract/problems.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { previewPack } from '../../../domain/instruments/preview-pack.ts';
import type { Norm } from '../../../domain/scoring/norm.ts';
import { type KeyedWeighting, reordered, scaleIdsOf } from '../../../domain/scoring/weight-elements.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { normInUse, packInUse } from '../instruments/queries.ts';
import { findTest, listParts, type StoredPart, type StoredTest } from './queries.ts';

export type Part = StoredPart & {
  pack: Pack;
  norm: Norm | null;
  /** The weights in the standard order, for forms and programs. `weights` has the pack's order, as scores do. */
  storedWeights: KeyedWeighting | null;
};

export type TestWithParts = StoredTest & { parts: Part[] };

/** The parts of some tests, in their order, each with its pack and norm. */
export async function loadParts(tx: Sql, ...testIds: string[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const part of await listParts(tx, testIds)) {
    const published = await packInUse(tx, part.instrumentId);
    const pack = part.hidesKey ? previewPack(published) : published;
    parts.push({
      ...part,
      pack,
      weights: part.weights && reordered(part.weights, scaleIdsOf(pack)),
      storedWeights: part.weights,
      norm: await normInUse(tx, part.normId),
    });
  }
  return parts;
}

export interface TestPart {
  test: StoredTest;
  part: Part;
}

/** The part that a call's `code` names. */
export function partByCode(parts: Part[], code: string): Part {
  const part = parts.find(({ pack }) => pack.code === code);
  if (part) return part;
  const codes = parts.map(({ pack }) => pack.code).join('、');
  throw invalidField('code', `検査種別「${code}」はこの検査にありません。${codes} から選んでください。`);
}

export async function findTestPart(tx: Sql, testId: string, code: string): Promise<TestPart> {
  const test = orNotFound(await findTest(tx, testId));
  return { test, part: partByCode(await loadParts(tx, testId), code) };
}
