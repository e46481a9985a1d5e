import type { normCalls } from '../../../contract/norms.ts';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import { inGroups } from '../../../domain/arrays.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { hasSecretKey } from '../../../domain/instruments/preview-pack.ts';
import type { Response } from '../../../domain/statistics/analyze.ts';
import { tokyoDate } from '../../../domain/time/tokyo.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { lockByName } from '../../platform/database/transaction.ts';
import type { Body } from '../../platform/http/route.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { answerPages } from '../analysis/people.ts';
import { listSourceParts } from '../analysis/queries.ts';
import { findCustomer } from '../companies/queries.ts';
import { findPack } from '../instruments/queries.ts';
import { insertNorm, listNorms, type NormScope } from './queries.ts';

const rowsPerPage = 500;

async function build(
  context: StaffContext,
  { pack, ...scope }: LoadedNormScope,
  { name, source }: { name: string; source: 'tests' | 'table' },
  pages: AsyncIterable<Response[]> | Iterable<Response[]>,
): Promise<{ id: string }> {
  const createdAt = context.now();
  const label = { name, createdOn: tokyoDate(createdAt), version: 1 };
  const outcome = await context.threads.compute('buildNorm', { pack, label }, pages);
  if (!outcome.ok) throw new Problem('norm_refused', { reason: outcome.message });

  return context.transaction(async (tx) => {
    // Builds take turns, so that each gets its own version number.
    await lockByName(tx, `norms ${scope.instrumentId} ${scope.customerId}`);
    const content = { ...outcome.norm, version: (await listNorms(tx, scope)).length + 1 };
    const { id } = await insertNorm(tx, { ...scope, source, content, createdAt });
    const { partnerId, customerId } = scope;
    await context.audit(tx, { partnerId, customerId, targetId: id, fields: [pack.code, source] });
    return { id };
  });
}

export async function buildFromTests(
  context: StaffContext,
  params: NormScopeParams,
  { name, testIds }: Body<typeof normCalls.buildOwnNorm>,
): Promise<{ id: string }> {
  const scope = await context.transaction((tx) => loadNormScope(tx, params));
  const { instrumentId, customerId } = scope;
  const parts = await context.transaction((tx) => listSourceParts(tx, instrumentId, { customerId, testIds }));
  if (testIds && parts.length < new Set(testIds).size) {
    const message =
      '対象にできない検査（削除済み、受検者がいない、検査種別や版が異なる）があります。画面を再読み込みして、選び直してください。';
    throw invalidField('testIds', message);
  }

  async function* pages(): AsyncGenerator<Response[]> {
    // A customer uses its own people's answers. The publisher's norm serves others, which takes consent.
    const sources = parts.map((part) => ({ ...part, needsResearchConsent: customerId === null }));
    const tally = { size: 0, isCapped: false };
    yield* answerPages(context, sources, tally);
    if (tally.isCapped) throw new Problem('norm_too_large');
  }
  return build(context, scope, { name, source: 'tests' }, pages());
}

/** Whether the caller may build a norm from a table. The figures for crafted answers would reveal a secret key. */
export function takesTable({ actor }: StaffContext, pack: Pack): boolean {
  return !hasSecretKey(pack) || can(actor, 'instruments.manage');
}

export async function buildFromTable(
  context: StaffContext,
  params: NormScopeParams,
  name: string,
  bytes: Uint8Array,
): Promise<{ id: string }> {
  const scope = await context.transaction((tx) => loadNormScope(tx, params));
  if (!takesTable(context, scope.pack)) {
    const reason =
      '正答や配点を守るため、この検査の基準集団は回答の表からは作れません。「検査から作る」をお使いください。';
    throw new Problem('norm_refused', { reason });
  }
  const reading = await readInTime(context.threads, 'readAnswers', { pack: scope.pack, bytes });
  if (!reading) throw new Problem('norm_refused', { reason: tooSlowToRead });
  const { rows, errors } = reading;
  if (errors.length > 0) throw new Problem('norm_table_invalid', { faults: errors });

  return build(context, scope, { name, source: 'table' }, inGroups(rows, rowsPerPage));
}

/** A route's parameters. `id` is a customer's; without it, the norms are the publisher's. */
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
