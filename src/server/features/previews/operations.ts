import { Problem } from '../../../contract/problems.ts';
import { can } from '../../../domain/access/abilities.ts';
import { hasSecretKey } from '../../../domain/instruments/preview-pack.ts';
import { hourMs } from '../../../domain/time/durations.ts';
import type { StaffContext } from '../../platform/context.ts';
import { system } from '../../platform/database/system.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import type { Services } from '../../platform/services.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { replaceSession } from '../sittings/sign-in-queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { loadParts } from '../tests/parts.ts';
import { findTest, findTestByKey } from '../tests/queries.ts';
import { copyAsPreview, deletePreviews, hideKey, listEndedPreviews, lockPreview } from './queries.ts';

const previewMs = 12 * hourMs;

/** A preview's key depends on the sign-in and the test, so starting again replaces only the caller's own preview. */
function previewKey({ tokenHash }: StaffContext, testId: string): string {
  return hashToken(`preview ${tokenHash.toString('hex')} ${testId}`).toString('hex', 0, 10);
}

export async function startPreview(
  context: StaffContext,
  testId: string,
): Promise<{ key: string; token: string }> {
  // Reading as the caller proves that the test is theirs. Only the table owner can see the copy.
  const test = orNotFound(await context.transaction((tx) => findTest(tx, testId)));
  const key = previewKey(context, testId);
  const token = newToken();
  const startsAt = context.now();
  const endsAt = new Date(startsAt.getTime() + previewMs);

  await system(context).transaction(async (tx) => {
    await deletePreviews(tx, await lockPreview(tx, key));
    const seatId = await copyAsPreview(tx, testId, { key, startsAt, endsAt });
    const copy = await findTestByKey(tx, key);
    if (!copy) throw new Problem('preview_unavailable');
    for (const { id, pack } of await loadParts(tx, copy.id)) {
      if (hasSecretKey(pack) && !can(context.actor, 'instruments.manage')) await hideKey(tx, id);
    }
    await replaceSession(tx, { tokenHash: hashToken(token), seatId, createdAt: startsAt, expiresAt: endsAt });
    await context.audit(tx, aboutTest(test));
  });
  return { key, token };
}

export function sweepPreviews(services: Services): Promise<void> {
  return system(services).transaction(async (tx) => {
    await deletePreviews(tx, await listEndedPreviews(tx, services.now()));
  });
}
