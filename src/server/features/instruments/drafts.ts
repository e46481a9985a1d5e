import { randomUUID } from 'node:crypto';
import { Problem } from '../../../contract/problems.ts';
import type { Pack } from '../../../domain/instruments/pack.ts';
import { packPictures } from '../../../domain/instruments/read-pack.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { readInTime, tooSlowToRead } from '../../platform/read-in-time.ts';
import { orNotFound } from '../../platform/record-checks.ts';
import { withShippedTraits } from './pack-file.ts';
import { pictureKey, readPictures } from './pictures.ts';
import {
  deleteDrafts,
  insertDraft,
  insertVersion,
  lockCode,
  newestVersionOf,
  type Version,
} from './version-queries.ts';
import { loadVersion, lockVersion } from './versions.ts';

function asDraft(version: Version): Version {
  if (version.state !== 'draft') throw new Problem('version_published');
  return version;
}

async function versionProblem(tx: Sql, { code, version }: Pack): Promise<Problem | null> {
  const newest = (await newestVersionOf(tx, code)) ?? 0;
  return version > newest ? null : new Problem('version_taken', { newest });
}

async function removePictures(
  { storage }: StaffContext,
  drafts: { id: string; pack: Pack }[],
): Promise<void> {
  const keys = drafts.flatMap(({ id, pack }) => packPictures(pack).map((name) => pictureKey(id, name)));
  for (const key of keys) await storage.remove(key);
}

export async function uploadPack(context: StaffContext, bytes: Uint8Array): Promise<{ id: string }> {
  const reading = await readInTime(context.threads, 'readPackFile', bytes);
  if (!reading?.ok) {
    throw new Problem('pack_invalid', { faults: reading?.errors ?? [{ place: '', message: tooSlowToRead }] });
  }
  const { pictures, versionPlace } = reading;
  const pack = await withShippedTraits(reading.pack);
  const taken = await context.transaction((tx) => versionProblem(tx, pack));
  if (taken) throw new Problem('pack_invalid', { faults: [{ place: versionPlace, message: taken.message }] });

  const id = randomUUID();
  for (const [name, content] of Object.entries(pictures))
    await context.storage.put(pictureKey(id, name), content);
  const { replaced } = await context.transaction(async (tx) => {
    await lockCode(tx, pack.code);
    const earlier = await deleteDrafts(tx, pack.code);
    await insertDraft(tx, { id, code: pack.code, version: pack.version, pack, createdAt: context.now() });
    await context.audit(tx, { targetId: id });
    // The result includes the reply's `id`, because an idempotency key stores what the transaction returns.
    return { id, replaced: earlier };
  });

  // Pictures of the replaced draft carry over, so that correcting the file does not lose those added by hand.
  for (const draft of replaced) {
    for (const [name, content] of Object.entries(await readPictures(context, { id: draft.id, pack }))) {
      if (!pictures[name]) await context.storage.put(pictureKey(id, name), content);
    }
  }
  await removePictures(context, replaced);
  return { id };
}

export async function uploadPackPicture(
  context: StaffContext,
  { id, name }: { id: string; name: string },
  bytes: Uint8Array,
): Promise<void> {
  const draft = asDraft(await loadVersion(context, id));
  orNotFound(packPictures(draft.pack).find((each) => each === name));
  const pictures = { ...(await readPictures(context, draft)), [name]: bytes };
  const reason = await context.threads.run('pictureFault', { name, pictures });
  if (reason) throw new Problem('picture_invalid', { reason });

  await context.transaction(async (tx) => {
    asDraft(await lockVersion(tx, id));
    await context.audit(tx, { targetId: id });
  });
  await context.storage.put(pictureKey(id, name), bytes);
}

export async function discardDraft(context: StaffContext, id: string): Promise<void> {
  const discarded = await context.transaction(async (tx) => {
    const { pack } = asDraft(await lockVersion(tx, id));
    await context.audit(tx, { targetId: id });
    return deleteDrafts(tx, pack.code);
  });
  await removePictures(context, discarded);
}

export async function publishDraft(context: StaffContext, id: string): Promise<void> {
  const draft = asDraft(await loadVersion(context, id));
  const pictures = await readPictures(context, draft);
  const names = packPictures(draft.pack).filter((name) => !pictures[name]);
  if (names.length > 0) throw new Problem('pictures_missing', { names });

  await context.transaction(async (tx) => {
    const { pack } = asDraft(await lockVersion(tx, id));
    const taken = await versionProblem(tx, pack);
    if (taken) throw taken;
    const { code, version } = pack;
    await deleteDrafts(tx, code);
    await insertVersion(tx, { id, code, version, pack, source: 'uploaded', createdAt: context.now() });
    await context.audit(tx, { targetId: id });
  });
}
