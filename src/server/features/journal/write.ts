import { type Call, isStaffCall } from '../../../contract/call.ts';
import { calls } from '../../../contract/calls.ts';
import { writeJournalFile } from '../../platform/backup/journal.ts';
import { system } from '../../platform/database/system.ts';
import type { Sql } from '../../platform/database/tables.ts';
import type { Route } from '../../platform/http/route.ts';
import type { Services } from '../../platform/services.ts';
import { folderStorage } from '../../platform/storage/folder-storage.ts';
import { filesFolder } from '../../platform/storage/open-storage.ts';
import type { Storage } from '../../platform/storage/storage.ts';
import { type Copied, lastPosition, listEntriesAfter, markCopied } from './queries.ts';

interface Place {
  storage: Storage;
  copied: Copied;
  /** The place takes entries for another that is down, so they are not marked as copied. */
  isStandIn?: true;
}

/** Where this process copies the journal. A web process skips the backup folder, which may be on another machine. */
function placesOf({ storage, settings }: Pick<Services, 'storage' | 'settings'>): Place[] {
  const { backupDir, role } = settings;
  const places: Place[] = [{ storage, copied: 'isInStorage' }];
  if (backupDir && role !== 'web')
    places.push({ storage: folderStorage(backupDir), copied: 'isInBackupDir' });
  return places;
}

async function copyTo(db: Sql, { storage, copied, isStandIn }: Place, after: number): Promise<void> {
  for (let last = after; ; ) {
    const entries = await listEntriesAfter(db, last, copied);
    if (entries.length === 0) return;
    await writeJournalFile(storage, entries);
    const positions = entries.map(({ position }) => position);
    if (!isStandIn) await markCopied(db, copied, positions);
    last = Math.max(...positions);
  }
}

/** Copies to every place, even if one fails, and returns the failures. */
async function copyToAll(db: Sql, places: Place[], after: number): Promise<unknown[]> {
  const outcomes = await Promise.allSettled(places.map((place) => copyTo(db, place, after)));
  return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
}

/** Copies whatever is still due: what jobs and commands recorded, and what a crash or an outage left. */
export async function writeJournal(services: Pick<Services, 'db' | 'storage' | 'settings'>): Promise<void> {
  const failures = await copyToAll(system(services).sql, placesOf(services), 0);
  if (failures.length > 0) throw failures[0];
}

/** Copies new entries out of the database. One copy is enough, because an outage must not prevent revoking a key. */
async function copyNewEntries(services: Services, after: number): Promise<void> {
  const { sql } = system(services);

  const places = placesOf(services);
  const failures = await copyToAll(sql, places, after);
  for (const err of failures) services.log.error({ err }, 'A copy of the journal is behind');
  if (failures.length < places.length) return;

  const storage = folderStorage(filesFolder(services.settings));
  await copyTo(sql, { storage, copied: 'isInStorage', isStandIn: true }, after);
}

/** The calls that revoke something without a session. A sign-in is one, because it may spend a recovery code. */
const anonymousRevokingCalls: Call[] = [calls.resetPassword, calls.signIn];

function mayEraseOrRevoke(call: Call): boolean {
  return isStaffCall(call) ? call.method !== 'GET' : anonymousRevokingCalls.includes(call);
}

/** Holds back the reply to a change until the journal entries that it made are outside the database. */
export function journaled(route: Route): Route {
  if (!mayEraseOrRevoke(route.call)) return route;
  return {
    ...route,
    async handle(context, input, reply) {
      const before = await lastPosition(system(context).sql);
      const output = await route.handle(context, input, reply);
      await copyNewEntries(context, before);
      return output;
    },
  };
}
