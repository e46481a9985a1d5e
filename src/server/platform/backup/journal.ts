import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { StartError } from '../start-error.ts';
import type { Storage } from '../storage/storage.ts';

// A copy of the journal is a folder of small JSON files. Files are only added, so processes need no lock, and
// two copies are merged by putting their files together.

export const journalFolder = 'mochiaji-journal';

const entryKinds = [
  'personErased',
  'personReplaced',
  'detailsWithdrawn',
  'fieldValuesWithdrawn',
  'fieldDeleted',
  'fieldHidden',
  'testLogErased',
  'testDeleted',
  'testUndeleted',
  'testPurged',
  'customerDeleted',
  'customerVisibilitySet',
  'fileRemoved',
  'apiKeyRevoked',
  'webhookRemoved',
  'accountRemoved',
  'emailReplaced',
  'dutySet',
  'viewerUnassigned',
  'interviewDeleted',
  'interviewEnded',
  'interviewMoved',
  'passwordReplaced',
  'secondFactorAdded',
  'secondFactorRemoved',
  'recoveryCodeSpent',
] as const;
export type EntryKind = (typeof entryKinds)[number];

/** Later releases read these entries, so kinds and fields may only be added. */
const entrySchema = z.object({
  id: z.guid(),
  at: z.coerce.date(),
  kind: z.enum(entryKinds),
  subjectId: z.guid(),
  details: z.array(z.string()),
});
export type JournalEntry = z.output<typeof entrySchema>;

export const entriesPerFile = 5000;
const filesReadAtOnce = 16;

/** The file is named by its content's hash, so writing the same entries twice leaves one file. */
export async function writeJournalFile(storage: Storage, entries: JournalEntry[]): Promise<void> {
  const content = JSON.stringify(entries, Object.keys(entrySchema.shape));
  const name = createHash('sha256').update(content).digest('hex').slice(0, 32);
  await storage.put(`${journalFolder}/${name}.json`, Buffer.from(content));
}

async function readJournalFile(storage: Storage, key: string, place: string): Promise<JournalEntry[]> {
  const content = await storage.open(key);
  try {
    return content ? z.array(entrySchema).parse(await json(content)) : [];
  } catch (cause) {
    if (!(cause instanceof SyntaxError || cause instanceof z.ZodError)) throw cause;
    throw new StartError(
      `${place} の ${key} は壊れているか、より新しい版のジャーナルです。別の複製と置き換えるか、その分の記録をあきらめて別の場所へ移してください。`,
      { cause },
    );
  }
}

/**
 * Yields pages of entries, unordered and perhaps repeated. `place` names the storage in an error message.
 * With `onUnreadable`, a file that cannot be read is reported and skipped.
 */
export async function* readJournal(
  storage: Storage,
  place: string,
  onUnreadable?: (key: string) => void,
): AsyncGenerator<JournalEntry[]> {
  const read = (key: string): Promise<JournalEntry[]> =>
    readJournalFile(storage, key, place).catch((error) => {
      if (!onUnreadable) throw error;
      onUnreadable(key);
      return [];
    });
  const keys = (await storage.list(journalFolder)).filter((key) => /\/\w+\.json$/.test(key));
  while (keys.length > 0) yield (await Promise.all(keys.splice(-filesReadAtOnce).map(read))).flat();
}
