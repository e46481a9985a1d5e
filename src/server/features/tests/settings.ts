import { randomBytes } from 'node:crypto';
import { invalidField, Problem } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import type { TestSettings } from '../../../contract/test-settings.ts';
import { renamedScales } from '../../../domain/instruments/elements.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { choicesFor } from '../../../domain/reports/catalogue.ts';
import { groupSummaryKey, toReportKey } from '../../../domain/reports/report-keys.ts';
import type { KeyedWeighting } from '../../../domain/scoring/weight-elements.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { changedFields, orNotFound, requireVersion } from '../../platform/record-checks.ts';
import { findPartner } from '../companies/queries.ts';
import { chooseOffered } from '../instruments/operations.ts';
import { currentNormId, listCurrent } from '../instruments/queries.ts';
import { inStandardOrder } from '../instruments/standard-order.ts';
import { keyWeights } from '../weights/masters.ts';
import { aboutTest, lockLiveTest, lockVisibleCustomer } from './operations.ts';
import { loadParts, type Part } from './parts.ts';
import { findTest, insertPart, insertTest, type TestRow, updatePart, updateTest } from './queries.ts';
import { moveLicences } from './reservations.ts';
import { addSeats, resizeSeats } from './seats.ts';

// Checks a test's settings and stores them, for a new test or an edit.

type PartSettings = TestSettings['parts'][number];

type ResolvedPart = Omit<PartSettings, 'code' | 'weights'> & {
  instrumentId: string;
  pack: Pack;
  weights: KeyedWeighting | null;
};

type Columns = Pick<TestRow, 'name' | 'startsAt' | 'endsAt' | 'graceMinutes' | 'reports' | 'options'>;

/** The settings that live on the test's own row. */
function toColumns({ seats: _seats, parts: _parts, ...settings }: TestSettings): Columns {
  const { name, startsAt, endsAt, graceMinutes, reports, ...options } = settings;
  return {
    name,
    startsAt: new Date(startsAt),
    endsAt: new Date(endsAt),
    graceMinutes,
    reports: [...new Set(reports.map(toReportKey))],
    options,
  };
}

function checkReports({ reports, offersGroupSummary }: TestSettings, parts: { pack: Pack }[]): void {
  const offered = choicesFor(parts.map(({ pack }) => pack)).map((report) => report.key);
  const unknown = reports.find((given) => !offered.includes(toReportKey(given)));
  if (unknown) {
    throw invalidField(
      'reports',
      `PDF「${unknown}」はこの検査では選べません。${offered.join('、')} から選んでください。`,
    );
  }
  if (!offersGroupSummary && reports.map(toReportKey).includes(groupSummaryKey)) {
    throw invalidField('reports', '集団の集計を使うには、offersGroupSummary を true にしてください。');
  }
}

/** Checks what the contract cannot know of a new test, and finds each part's newest pack. */
export async function resolveParts(tx: Sql, settings: TestSettings): Promise<ResolvedPart[]> {
  const catalogue = await listCurrent(tx);
  const parts: ResolvedPart[] = [];
  for (const [index, { code, ...part }] of settings.parts.entries()) {
    const { id, pack } = chooseOffered(catalogue, code, `parts.${index}.code`);
    const weights = part.weights && (await keyWeights(tx, pack, part.weights, `parts.${index}.weights`));
    const { timeLimitMinutes = pack.timeLimitMinutes ?? null } = part;
    parts.push({ ...part, weights, timeLimitMinutes, instrumentId: id, pack });
  }
  checkReports(settings, parts);
  return parts;
}

export async function addTest(
  context: StaffContext,
  tx: Sql,
  customerId: string,
  settings: TestSettings,
): Promise<TestRow> {
  const { partnerId } = await lockVisibleCustomer(tx, customerId);
  const { elementNames } = orNotFound(await findPartner(tx, partnerId));
  const parts = await resolveParts(tx, settings);

  const test = await insertTest(tx, {
    ...toColumns(settings),
    partnerId,
    customerId,
    key: randomBytes(10).toString('hex'),
    createdAt: context.now(),
  });
  const ids = aboutTest(test);
  for (const [position, { pack, ...part }] of parts.entries()) {
    const normId = await currentNormId(tx, { instrumentId: part.instrumentId, customerId });
    const scaleNames = renamedScales(await inStandardOrder(tx, pack), elementNames);
    await insertPart(tx, { ...ids, ...part, position, normId, scaleNames });
  }
  await addSeats(tx, ids, settings.seats);
  await moveLicences(context, tx, test, settings.seats, 'testCreated');
  return test;
}

/** Clears the mean and SD of the stale parts, because typed values describe the scores of one norm only. */
export async function dropStaleSpread(
  tx: Sql,
  testId: string,
  isStale: (part: Part) => boolean,
): Promise<void> {
  for (const { id, storedWeights: weights } of (await loadParts(tx, testId)).filter(isStale)) {
    if (weights) await updatePart(tx, id, { weights: { ...weights, mean: null, sd: null } });
  }
}

function inheritsAcrossNorms({ pack, normId, weights }: Part, originals: Part[]): boolean {
  const original = originals.find((part) => part.pack.code === pack.code);
  if (!original || original.normId === normId) return false;
  return weights?.mean === original.weights?.mean && weights?.sd === original.weights?.sd;
}

export function createTest(
  context: StaffContext,
  customerId: string,
  { copyOf, ...settings }: TestSettings & { copyOf?: string },
): Promise<TestRow> {
  return context.transaction(async (tx) => {
    const test = await addTest(context, tx, customerId, settings);
    if (copyOf) {
      const original = await findTest(tx, copyOf);
      if (original?.customerId !== customerId) throw new Problem('not_found');
      await context.events.raise(tx, 'testCopied', { originalId: original.id, testId: test.id });
      const originals = await loadParts(tx, original.id);
      await dropStaleSpread(tx, test.id, (part) => inheritsAcrossNorms(part, originals));
    }
    await context.audit(tx, aboutTest(test));
    return test;
  });
}

/** Updates a test's parts, and returns the names of the changed fields. Parts cannot be added, removed or swapped. */
async function editParts(tx: Sql, testId: string, wanted: TestSettings['parts']): Promise<string[]> {
  const stored = await loadParts(tx, testId);
  const codes = stored.map(({ pack }) => pack.code).join('、');
  const locked = `更新時は検査種別を変更できません。${codes} のままにするか、検査を複製してください。`;
  if (wanted.length !== stored.length) throw invalidField('parts', locked);

  const changed: string[] = [];
  for (const [index, { code, ...given }] of wanted.entries()) {
    const part = stored[index];
    if (part?.pack.code !== code) throw invalidField('parts', locked);
    const weights =
      given.weights && (await keyWeights(tx, part.pack, given.weights, `parts.${index}.weights`));
    const settings = { ...given, weights };
    await updatePart(tx, part.id, settings);
    const fields = changedFields({ ...part, weights: part.storedWeights }, settings);
    changed.push(...fields.map((field) => `parts.${index}.${field}`));
  }
  return changed;
}

export function editTest(
  context: StaffContext,
  id: string,
  { version, voidsHandedOut, ...settings }: TestSettings & { version: number; voidsHandedOut?: boolean },
): Promise<void> {
  return context.transaction(async (tx) => {
    const test = await lockLiveTest(tx, id);
    requireVersion(test, version);
    const partFields = await editParts(tx, id, settings.parts);
    checkReports(settings, await loadParts(tx, id));

    const added = await resizeSeats(tx, aboutTest(test), settings.seats, voidsHandedOut);
    if (added !== 0 && test.closedOutAt) {
      throw invalidField(
        'seats',
        '締め切った検査の受検者数は変更できません。先に締め切りを取り消してください。',
      );
    }
    const columns = toColumns(settings);
    await updateTest(tx, id, columns);
    if (columns.endsAt > test.endsAt) await context.events.raise(tx, 'testExtended', { testId: id });
    if (partFields.some((field) => /weights|stressUsesThree/.test(field)))
      await context.events.raise(tx, 'reportsChanged', { testId: id });
    await moveLicences(context, tx, test, added, 'seatsChanged');

    const { options, ...rest } = columns;
    const ownFields = changedFields({ ...test, ...optionsOf(test) }, { ...rest, ...options });
    const fields = [...ownFields, ...(added === 0 ? [] : ['seats']), ...partFields];
    await context.audit(tx, { ...aboutTest(test), fields });
  });
}
