import { randomInt } from 'node:crypto';
import type { Duty } from '../../../domain/access/abilities.ts';
import { blankDetails } from '../../../domain/examinees/editing.ts';
import { drawLoginIds } from '../../../domain/examinees/login-ids.ts';
import type { EntryKind, JournalEntry } from '../../platform/backup/journal.ts';
import type { StaffContext } from '../../platform/context.ts';
import type { Sql } from '../../platform/database/tables.ts';
import { retireAccount } from '../accounts/company-accounts.ts';
import { hashPassword, randomPassword } from '../accounts/passwords.ts';
import { listAdmins, updateAccountRow, updatePassword } from '../accounts/queries.ts';
import { deleteSecondFactor, updateSecondFactor } from '../accounts/second-factor-queries.ts';
import { deleteAssignment } from '../accounts/viewer-queries.ts';
import { removeCustomer } from '../customers/operations.ts';
import { countTests } from '../customers/queries.ts';
import { noExtraTime, notSignedIn } from '../examinees/holders.ts';
import { setLoginIds, updateSeats } from '../examinees/queries.ts';
import { changeValues, deleteFields, hideFromViewers } from '../fields/queries.ts';
import { deleteStoredFile, insertRemovals } from '../files/queries.ts';
import { deleteInterviews, endInterviews, reschedule } from '../interviews/queries.ts';
import { listRecorded } from '../journal/queries.ts';
import { erasePeople } from '../privacy/erasure.ts';
import { deleteAuditDetailsOfTest } from '../privacy/personal-data-queries.ts';
import { deleteTest } from '../test-lifecycle/operations.ts';
import { deleteUnreferencedRows } from '../test-lifecycle/queries.ts';
import { aboutTest } from '../tests/operations.ts';
import { lockTest, updateTest } from '../tests/queries.ts';
import { listSeatKeys } from '../tests/seat-queries.ts';
import { deleteWebhook } from '../webhooks/queries.ts';
import {
  groupSeatsByTest,
  hideCustomers,
  listLiveAccounts,
  listPresent,
  revokeApiKeys,
} from './restore-queries.ts';

/** How many records of each kind a replay found in the archive and changed. */
export interface Replayed {
  erasedPeople: number;
  replacedPeople: number;
  withdrawnDetails: number;
  deletedTests: number;
  deletedCustomers: number;
  hiddenCustomers: number;
  removedFiles: number;
  revokedKeys: number;
  removedWebhooks: number;
  removedAccounts: number;
  changedAccounts: number;
  changedInterviews: number;
}

interface Replay {
  tx: Sql;
  context: StaffContext;
  /** The entries of these kinds, the oldest first. */
  entriesOf(...kinds: EntryKind[]): JournalEntry[];
}

const subjectsOf = (entries: JournalEntry[]): string[] => [
  ...new Set(entries.map((entry) => entry.subjectId)),
];

/** Keeps each subject's last entry, for changes that undo each other. */
const lastOfEach = (entries: JournalEntry[]): JournalEntry[] => [
  ...new Map(entries.map((entry) => [entry.subjectId, entry])).values(),
];

/**
 * Lets the product's own operations run inside the restore, as the oldest admin. They use no other service.
 * There is no job queue yet: the first start enqueues what the tables show as pending.
 */
async function contextWithin(tx: Sql, now: Date): Promise<StaffContext> {
  const [admin] = await listAdmins(tx);
  const context: Partial<StaffContext> = {
    actor: { accountId: admin?.id ?? '', role: 'admin', duty: 'owner', partnerId: null, customerId: null },
    now: () => now,
    transaction: (work) => work(tx),
    audit: async () => {},
    jobs: { enqueue: async () => {} },
  };
  return context as StaffContext;
}

async function replayErasures({ tx, context, entriesOf }: Replay): Promise<number> {
  const tests = await groupSeatsByTest(tx, subjectsOf(entriesOf('personErased')));
  for (const { seatIds, ...test } of tests) await erasePeople(context, tx, test, seatIds);
  for (const testId of subjectsOf(entriesOf('testLogErased'))) await deleteAuditDetailsOfTest(tx, testId);
  return tests.flatMap(({ seatIds }) => seatIds).length;
}

/** Gives the seats new random login IDs, because the journal does not record the IDs that replaced the old ones. */
async function redrawLoginIds(tx: Sql, ids: string[]): Promise<void> {
  for (const { testId, seatIds } of await groupSeatsByTest(tx, ids)) {
    const taken = new Set((await listSeatKeys(tx, testId)).map(({ loginId }) => loginId));
    await setLoginIds(tx, seatIds, drawLoginIds(seatIds.length, randomInt, taken));
  }
}

async function existingSeatIds(
  tx: Sql,
  ids: string[],
  options?: { unstartedOnly: boolean },
): Promise<string[]> {
  return (await groupSeatsByTest(tx, ids, options)).flatMap(({ seatIds }) => seatIds);
}

async function replayReplacements({ tx, entriesOf }: Replay): Promise<number> {
  const ids = await existingSeatIds(tx, subjectsOf(entriesOf('personReplaced')), { unstartedOnly: true });
  const cleared = { name: null, linkToken: null, isFromRoster: false };
  await updateSeats(tx, ids, { ...blankDetails, ...noExtraTime, ...notSignedIn, ...cleared });
  await redrawLoginIds(tx, ids);
  return ids.length;
}

async function replayWithdrawals({ tx, entriesOf }: Replay): Promise<number> {
  const entries = entriesOf('detailsWithdrawn');
  const without = (field: string): string[] =>
    subjectsOf(entries.filter(({ details }) => details.includes(field)));

  for (const field of ['linkToken', 'email', 'name', 'kana', 'memo1', 'memo2'])
    await updateSeats(tx, await existingSeatIds(tx, without(field)), { [field]: null });
  // Once someone has started, a blank date would let anyone with the ID sign in as them.
  const unstarted = (field: string): Promise<string[]> =>
    existingSeatIds(tx, without(field), { unstartedOnly: true });
  await updateSeats(tx, await unstarted('birthDate'), { birthDate: null });
  await updateSeats(tx, await unstarted('typedName'), notSignedIn);
  await redrawLoginIds(tx, without('loginId'));

  const fieldEntries = entriesOf('fieldValuesWithdrawn');
  for (const key of new Set(fieldEntries.flatMap(({ details }) => details))) {
    const seatIds = subjectsOf(fieldEntries.filter(({ details }) => details.includes(key)));
    await changeValues(tx, seatIds, { [key]: null });
  }
  return (await existingSeatIds(tx, subjectsOf([...entries, ...fieldEntries]))).length;
}

async function replayFieldChanges({ tx, entriesOf }: Replay): Promise<void> {
  for (const { subjectId, details } of entriesOf('fieldDeleted')) await deleteFields(tx, subjectId, details);
  for (const { subjectId, details } of entriesOf('fieldHidden'))
    await hideFromViewers(tx, subjectId, details[0] ?? '');
}

/** A replayed deletion gets a full undo period, in case this copy of the journal lacks the entry that undid it. */
async function replayTestDeletions({ tx, context, entriesOf }: Replay): Promise<number> {
  const purged = new Set(subjectsOf(entriesOf('testPurged')));
  const deletions = lastOfEach(entriesOf('testDeleted', 'testUndeleted')).filter(
    ({ kind }) => kind === 'testDeleted',
  );

  let count = 0;
  for (const id of new Set([...subjectsOf(deletions), ...purged])) {
    const test = await lockTest(tx, id);
    if (!test || test.purgedAt) continue;
    count++;
    if (!test.deletedAt) await deleteTest(context, id, test.name);
    if (!purged.has(id)) continue;
    await updateTest(tx, id, { purgedAt: context.now() });
    await erasePeople(context, tx, aboutTest(test));
    await deleteUnreferencedRows(tx, id);
  }
  return count;
}

async function replayCustomerDeletions({ tx, context, entriesOf }: Replay): Promise<number> {
  let count = 0;
  for (const id of await listPresent(tx, 'customers', subjectsOf(entriesOf('customerDeleted')))) {
    // A deleted customer has tests only if it was used again after an earlier restore that lacked this entry.
    if ((await countTests(tx, id)).all > 0) continue;
    await removeCustomer(context, id);
    count++;
  }
  return count;
}

function replayHidings({ tx, entriesOf }: Replay): Promise<number> {
  const hidings = lastOfEach(entriesOf('customerVisibilitySet')).filter(
    ({ details }) => details[0] === 'false',
  );
  return hideCustomers(tx, subjectsOf(hidings));
}

/** Also removes files that the archive never had: the storage may be the old system's, with a removal still due. */
async function replayFileRemovals({ tx, entriesOf }: Replay): Promise<number> {
  const ids = subjectsOf(entriesOf('fileRemoved'));
  const present = await listPresent(tx, 'storedFiles', ids);
  for (const id of present) await deleteStoredFile(tx, id);
  await insertRemovals(tx, ids);
  return present.length;
}

async function replayWebhookRemovals({ tx, entriesOf }: Replay): Promise<number> {
  const ids = await listPresent(tx, 'webhooks', subjectsOf(entriesOf('webhookRemoved')));
  for (const id of ids) await deleteWebhook(tx, id);
  return ids.length;
}

async function replayAccountRemovals({ tx, context, entriesOf }: Replay): Promise<number> {
  const accounts = await listLiveAccounts(tx, subjectsOf(entriesOf('accountRemoved')));
  for (const { id } of accounts) await retireAccount(tx, id, context.now());
  return accounts.length;
}

async function replayAccountChanges({ tx, entriesOf }: Replay): Promise<number> {
  const changes: Partial<Record<EntryKind, (id: string, detail: string) => Promise<void>>> = {
    // The old inbox could otherwise reset the password.
    emailReplaced: (id) => updateAccountRow(tx, id, { email: '' }),
    dutySet: (id, duty) => updateAccountRow(tx, id, { duty: duty as Duty }),
    viewerUnassigned: (id, testId) => deleteAssignment(tx, id, testId),
    secondFactorAdded: (id) => deleteSecondFactor(tx, id),
    secondFactorRemoved: (id) => deleteSecondFactor(tx, id),
    // Every recovery code is dropped, because the journal does not say which one was spent.
    recoveryCodeSpent: (id) => updateSecondFactor(tx, id, { recoveryHashes: [] }),
  };
  const entries = entriesOf(...(Object.keys(changes) as EntryKind[]));
  const liveIds = new Set((await listLiveAccounts(tx, subjectsOf(entries))).map(({ id }) => id));
  for (const { kind, subjectId, details } of entries) {
    if (liveIds.has(subjectId)) await changes[kind]?.(subjectId, details[0] ?? '');
  }
  return liveIds.size;
}

async function replayInterviewChanges({ tx, context, entriesOf }: Replay): Promise<number> {
  const entries = entriesOf('interviewDeleted', 'interviewEnded', 'interviewMoved');
  const present = new Set(await listPresent(tx, 'interviews', subjectsOf(entries)));
  await deleteInterviews(tx, subjectsOf(entriesOf('interviewDeleted')));
  const ended = subjectsOf(entriesOf('interviewEnded'));
  for (const { subjectId, details } of entriesOf('interviewMoved')) {
    // An interview that cannot take its new day must not stay open on its old one.
    if (present.has(subjectId) && !(await reschedule(tx, [subjectId], { date: details[0] })))
      ended.push(subjectId);
  }
  await endInterviews(tx, ended, context.now());
  return present.size;
}

/**
 * Replaces outdated passwords with one that nobody knows, and returns the accounts' login IDs.
 * The journal has neither the new password nor the new second factor, and the old password must not let anyone in.
 */
async function voidPasswords({ tx, entriesOf }: Replay): Promise<string[]> {
  const accounts = await listLiveAccounts(tx, subjectsOf(entriesOf('passwordReplaced', 'secondFactorAdded')));
  const unknown = await hashPassword(randomPassword());
  for (const { id } of accounts) await updatePassword(tx, id, unknown);
  return accounts.map(({ loginId }) => loginId);
}

/** Finds the entries that the restored tables lack, oldest first. It compares ids, so a wrong clock cannot hide one. */
export async function findUnapplied(
  tx: Sql,
  journal: AsyncIterable<JournalEntry[]>,
): Promise<JournalEntry[]> {
  const unapplied = new Map<string, JournalEntry>();
  for await (const page of journal) {
    const applied = new Set((await listRecorded(tx, page)).map(({ id }) => id));
    for (const entry of page) {
      if (!applied.has(entry.id)) unapplied.set(entry.id, entry);
    }
  }
  return [...unapplied.values()].sort((a, b) => a.at.getTime() - b.at.getTime());
}

/** Repeats the erasures and revocations in `entries`. `tx` is the restore's, so no request runs meanwhile. */
export async function replayEntries(
  tx: Sql,
  entries: JournalEntry[],
  now: Date,
): Promise<{ replayed: Replayed; voidedLoginIds: string[] }> {
  const replay: Replay = {
    tx,
    context: await contextWithin(tx, now),
    entriesOf: (...kinds) => entries.filter(({ kind }) => kinds.includes(kind)),
  };
  // Erasures come before the other changes to seats, since they find things by the ID and the address.
  const replayed: Replayed = {
    removedFiles: await replayFileRemovals(replay),
    erasedPeople: await replayErasures(replay),
    deletedTests: await replayTestDeletions(replay),
    replacedPeople: await replayReplacements(replay),
    withdrawnDetails: await replayWithdrawals(replay),
    deletedCustomers: await replayCustomerDeletions(replay),
    hiddenCustomers: await replayHidings(replay),
    revokedKeys: await revokeApiKeys(tx, subjectsOf(replay.entriesOf('apiKeyRevoked')), now),
    removedWebhooks: await replayWebhookRemovals(replay),
    removedAccounts: await replayAccountRemovals(replay),
    changedAccounts: await replayAccountChanges(replay),
    changedInterviews: await replayInterviewChanges(replay),
  };
  await replayFieldChanges(replay);
  return { replayed, voidedLoginIds: await voidPasswords(replay) };
}
