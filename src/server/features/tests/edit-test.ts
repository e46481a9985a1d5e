import { invalidField } from '../../../contract/problems.ts';
import { optionsOf } from '../../../contract/test-options.ts';
import type { TestSettings } from '../../../contract/test-settings.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { changedFields, requireVersion } from '../../platform/record-checks.ts';
import { keyWeights } from '../weights/masters.ts';
import { aboutTest, lockLiveTest } from './operations.ts';
import { loadParts } from './parts.ts';
import { updatePart, updateTest } from './queries.ts';
import { moveLicences } from './reservations.ts';
import { resizeSeats } from './seats.ts';
import { checkReports, toColumns } from './settings.ts';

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
