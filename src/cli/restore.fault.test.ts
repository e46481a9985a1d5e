import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { calls } from '../contract/calls.ts';
import { createApp } from '../server/app.ts';
import { mailResetLink } from '../server/features/accounts/password-reset.ts';
import { restoreAdminAccess } from '../server/features/accounts/recover-admin.ts';
import { backUp } from '../server/features/backups/back-up.ts';
import { restore } from '../server/features/backups/restore.ts';
import { textFile } from '../server/features/files/files.test-support.ts';
import { listRemovals } from '../server/features/files/queries.ts';
import { storageKey } from '../server/features/files/removal.ts';
import { dayFromToday } from '../server/features/interviews/interviews.test-support.ts';
import { writeJournal } from '../server/features/journal/write.ts';
import { findTraces } from '../server/features/privacy/privacy.test-support.ts';
import { sweepRetention } from '../server/features/privacy/sweep.ts';
import { purgeDeletedTests } from '../server/features/test-lifecycle/purge.ts';
import { inProcessClient } from '../server/in-process-client.ts';
import { featureJobs } from '../server/jobs.ts';
import { migrations } from '../server/migrations/migrations.ts';
import { entriesPerFile, journalFolder, writeJournalFile } from '../server/platform/backup/journal.ts';
import { openArchive } from '../server/platform/backup/read-archive.ts';
import { openDatabase } from '../server/platform/database/database.ts';
import { connect } from '../server/platform/database/pool.ts';
import { system } from '../server/platform/database/system.ts';
import { startJobs } from '../server/platform/jobs/runner.ts';
import { readSettings } from '../server/platform/settings.ts';
import { folderStorage } from '../server/platform/storage/folder-storage.ts';
import { enableSecondFactor, makeApiKey, makeColleague } from '../server/test-support/accounts.ts';
import {
  birthDate,
  finishPart,
  makeCustomer,
  makeExaminee,
  makeTest,
} from '../server/test-support/factories.ts';
import { allowingLoopback, startReceiver } from '../server/test-support/receiver.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import { password, startTestApp } from '../server/test-support/test-app.ts';
import { journalIn, mochiaji } from './mochiaji.test-support.ts';

// After a backup, people are erased and access is revoked in every possible way. A restore must undo none of that.

const root = mkdtempSync(path.join(tmpdir(), 'mochiaji-restores-'));
afterAll(() => rmSync(root, { recursive: true }));
function newFolder() {
  return mkdtempSync(path.join(root, 'folder-'));
}
const BACKUP_DIR = newFolder();
const app = await startTestApp({ BACKUP_DIR, LOG_LEVEL: 'silent', ...allowingLoopback });
const { settings, log } = app.services;
const newPassword = 'Renewed1';

const made = await makeTest(app, { seats: 8 });
const { staff, customer } = made;
const { partner } = customer;
const [, , replaced, rosterReplaced, emptied, reissued, readdressed] = made.seats;
const importRoster = (csv) =>
  staff.call(calls.importRoster, { params: made, file: new File([csv], '名簿.csv') });
async function editSeat(params, changes) {
  const details = await staff.call(calls.getExamineeDetails, { params });
  const blanks = { kana: '', memo1: '', memo2: '' };
  await staff.call(calls.updateExaminee, { params, body: { ...details, ...blanks, ...changes } });
}
async function testWith(familyName, owner = customer) {
  const other = await makeTest(app, {}, owner);
  await finishPart(await makeExaminee(app, other, { profile: { familyName } }));
  return other;
}

const erased = await makeExaminee(app, made, { profile: { familyName: '鰆野' } });
await finishPart(erased);
const kept = await makeExaminee(app, made, { seat: 1, profile: { familyName: '鯛島' } });
await importRoster(
  '番号,氏名,メールアドレス\n3,鮎川 一,\n4,鱒田 二,\n5,鯖江 三,\n7,鮭山 四,stranger@example.com',
);
const { items: links } = await staff.call(calls.issueLinks, { params: made, body: { from: 6, to: 6 } });
const [deleted, undeleted, purged] = [await testWith('鯵坂'), await testWith('鰹木'), await testWith('鱈場')];
const expired = await testWith('鰻谷', await makeCustomer(app, partner));
const leaving = await makeCustomer(app, partner, { name: '架空の鯨商事' });
const hidden = await makeCustomer(app, partner);
const attachment = await staff.call(calls.attachToCustomer, {
  params: customer,
  file: textFile('a.txt', '鮪井'),
});
const [revokedKey, keptKey] = [
  await makeApiKey(app, customer, ['results:read']),
  await makeApiKey(app, customer, ['results:read']),
];
const webhook = await staff.call(calls.createCustomerWebhook, {
  params: customer,
  body: { url: (await startReceiver()).url },
});
const people = {};
for (const name of ['removed', 'renewed', 'demoted', 'secured', 'unsecured', 'recovering', 'untouched'])
  people[name] = await makeColleague(app, partner);
const viewer = await makeColleague(app, partner, { duty: 'viewer' });
const assignment = { params: { id: viewer.id, testId: made.id } };
await staff.call(calls.assignTest, assignment);
await enableSecondFactor(app, people.unsecured.client);
const { recoveryCodes } = await enableSecondFactor(app, people.recovering.client);
await mailResetLink(app.services, { accountId: people.untouched.id });
const { token } = await app.anyone.call(calls.signIn, {
  body: { loginId: people.untouched.loginId, password },
});
const roster = await app.sql
  .selectFrom('storedFiles')
  .select('id')
  .where('name', '=', '名簿.csv')
  .executeTakeFirstOrThrow();

const job = { key: 'job', name: '応募職種', type: 'text' };
const school = { key: 'school', name: '大学', type: 'text' };
const setFields = (fields) =>
  staff.call(calls.setFields, { params: customer, body: { fields, discardsValues: true } });
const setValues = (fields) =>
  staff.call(calls.changeExaminees, { params: made, body: { examineeIds: [kept.id], fields } });
await setFields([{ ...job, isShownToViewers: true }, school]);
await setValues({ job: '鰤職', school: '鮒大学' });

// Of one person's four interviews, the first two will be removed and the third moved.
const interviewer = await makeColleague(app, partner, { duty: 'viewer' });
for (const days of [-1, 0, 1, 30]) {
  const body = { accountId: interviewer.id, examineeIds: [kept.id], date: await dayFromToday(app, days) };
  await staff.call(calls.assignInterviews, { params: customer, body });
}
const { items: interviews } = await staff.call(calls.listInterviews, { params: customer });
await interviewer.client.call(calls.submitRating, {
  params: interviews[0],
  body: { overall: 4, version: 0 },
});
const movedTo = await dayFromToday(app, 20);

const archive = path.join(newFolder(), 'all.zip');
await backUp(settings, log, archive);

const unwritten = [];
/** Makes a change, and notes at once any journal entry that its reply did not wait for. */
async function acknowledged(change) {
  await change;
  const entries = await app.sql.selectFrom('journalEntries').select(['id', 'kind']).execute();
  for (const storage of [app.services.storage, folderStorage(BACKUP_DIR)]) {
    const written = (await journalIn(storage)).map(({ id }) => id);
    unwritten.push(...entries.filter(({ id }) => !written.includes(id)));
  }
}
await writeJournal(app.services);
const deleteTest = (params) => staff.call(calls.deleteTest, { params, body: { name: '新卒採用' } });
await acknowledged(
  staff.call(calls.eraseExaminee, { params: erased, body: { name: '鰆野 翼', reason: '本人の請求' } }),
);
await acknowledged(editSeat(replaced, { name: '別の 人', renameReason: 'otherPerson' }));
await acknowledged(importRoster('番号,氏名\n4,次の 人'));
await acknowledged(editSeat(emptied, { name: '' }));
await acknowledged(editSeat(readdressed, { email: 'right@example.com' }));
await acknowledged(staff.call(calls.reissueIds, { params: made, body: { from: 6, to: 6 } }));
await acknowledged(setValues({ job: null }));
await acknowledged(setFields([job]));
const interviewIds = interviews.map(({ id }) => id);
await acknowledged(
  staff.call(calls.removeInterviews, { params: customer, body: { interviewIds: interviewIds.slice(0, 2) } }),
);
await acknowledged(
  staff.call(calls.moveInterviews, {
    params: customer,
    body: { interviewIds: [interviewIds[2]], date: movedTo },
  }),
);
await acknowledged(deleteTest(purged));
await acknowledged(staff.call(calls.deleteCustomer, { params: leaving }));
const hiding = { ...(await staff.call(calls.getCustomerDetails, { params: hidden })), isVisible: false };
await acknowledged(staff.call(calls.updateCustomer, { params: hidden, body: hiding }));
await acknowledged(staff.call(calls.deleteAttachment, { params: attachment }));
await acknowledged(staff.call(calls.revokeApiKey, { params: revokedKey }));
await acknowledged(staff.call(calls.deleteWebhook, { params: webhook }));
await acknowledged(staff.call(calls.removeAccount, { params: people.removed }));
await acknowledged(staff.call(calls.unassignTest, assignment));
const { loginId, name } = people.demoted;
const demotion = { loginId, name, email: 'new@example.com', duty: 'setup', version: 1 };
await acknowledged(staff.call(calls.updateAccount, { params: people.demoted, body: demotion }));
for (const client of [people.renewed.client, app.admin])
  await acknowledged(client.call(calls.changePassword, { body: { currentPassword: password, newPassword } }));
await acknowledged(enableSecondFactor(app, people.secured.client));
await acknowledged(staff.call(calls.clearSecondFactor, { params: people.unsecured }));
const recovery = { loginId: people.recovering.loginId, password, code: recoveryCodes[0] };
await acknowledged(app.anyone.call(calls.signIn, { body: recovery }));
await (await app.signIn(expired.customer.loginId)).call(calls.setRetention, {
  params: expired.customer,
  body: { months: 1 },
});

for (const day of ['2027-05-01', '2027-06-15']) {
  app.setClock(`${day}T10:00:00+09:00`);
  await sweepRetention(app.services);
  await purgeDeletedTests(app.services);
}
const later = await app.signIn(partner.loginId);
for (const params of [deleted, undeleted])
  await later.call(calls.deleteTest, { params, body: { name: '新卒採用' } });
await later.call(calls.restoreTest, { params: undeleted });
await writeJournal(app.services);

async function emptyTarget() {
  const scratch = await makeScratch();
  onTestFinished(scratch.remove);
  return scratch.variables;
}

/** The archive in a folder of its own, with the old system's places out of reach, as on another machine. */
function onAnotherMachine() {
  for (const folder of [BACKUP_DIR, path.join(settings.dataDir, 'files')]) {
    const journal = path.join(folder, journalFolder);
    renameSync(journal, `${journal}-lost`);
    onTestFinished(() => {
      rmSync(journal, { recursive: true, force: true });
      renameSync(`${journal}-lost`, journal);
    });
  }
  const copy = path.join(newFolder(), 'all.zip');
  cpSync(archive, copy);
  return copy;
}

const everythingReplayed = {
  erasedPeople: 5,
  replacedPeople: 2,
  withdrawnDetails: 6,
  deletedTests: 2,
  deletedCustomers: 1,
  hiddenCustomers: 1,
  removedFiles: 2,
  revokedKeys: 1,
  removedWebhooks: 1,
  removedAccounts: 1,
  changedAccounts: 5,
  changedInterviews: 3,
};

test('a change is in both copies of the journal by the time of its reply', () => {
  expect(unwritten).toEqual([]);
});

test('the journal holds ids, times, codes and field names only', () => {
  const folder = path.join(BACKUP_DIR, journalFolder);
  const entries = readdirSync(folder).flatMap((name) =>
    JSON.parse(readFileSync(path.join(folder, name), 'utf8')),
  );
  expect(new Set(entries.flatMap(Object.keys))).toEqual(
    new Set(['id', 'at', 'kind', 'subjectId', 'details']),
  );
  expect([...new Set(entries.flatMap(({ details }) => details))].sort()).toEqual(
    [made.id, movedTo, 'job', 'school', 'email', 'false', 'linkToken', 'loginId', 'name', 'setup'].sort(),
  );
});

describe('a file made by `backup`, restored into a new DATA_DIR', async () => {
  const scratch = await makeScratch();
  const target = readSettings({ ...scratch.variables, LOG_LEVEL: 'error', OVERLOAD_WAIT_MS: '60000' });
  const outcome = await restore(target, log, archive, migrations);
  const restoredFiles = [roster, attachment].filter(({ id }) =>
    existsSync(path.join(target.dataDir, 'files', storageKey(id))),
  );
  const { server, services, close } = await createApp(target, () => new Date('2027-03-01T10:01:00+09:00'));
  afterAll(() => close().finally(scratch.remove));
  const { sql } = system(services);

  const anyone = inProcessClient(server);
  const signIn = ({ loginId }, more = {}) =>
    anyone.send(calls.signIn, { body: { loginId, password, ...more } });
  const clientOf = async (person) => inProcessClient(server, (await signIn(person)).json().token);
  const signInsBefore = await Promise.all(
    ['staffSessions', 'examSessions', 'passwordResets'].map((table) =>
      sql.selectFrom(table).selectAll().execute(),
    ),
  );
  const owner = await clientOf(partner);

  test('says what it replayed', () => {
    expect(outcome).toMatchObject({
      replayed: everythingReplayed,
      voidedLoginIds: ['admin', people.renewed.loginId, people.secured.loginId],
      journal: { missedIn: [] },
    });
  });

  test('brings back nobody who was erased, replaced or removed, and none of their files', async () => {
    const names = [
      '鰆野',
      '鱈場',
      '鰻谷',
      '鮎川',
      '鱒田',
      '鯖江',
      '鮪井',
      '鯨商事',
      'stranger@',
      '鯛島',
      '鮭山',
      '鰹木',
    ];
    const traces = await findTraces({ sql, services }, Object.fromEntries(names.map((each) => [each, each])));
    expect(Object.keys(traces)).toEqual(['鯨商事', '鯛島', '鮭山', '鰹木']);
    // The log keeps a deleted customer's name, and nothing else does.
    expect(traces.鯨商事).toEqual([expect.stringContaining('name_history')]);
    expect(restoredFiles).toEqual([]);
    expect((await owner.send(calls.getExaminee, { params: erased })).statusCode).toBe(410);
    expect((await owner.send(calls.getExaminee, { params: kept })).statusCode).toBe(200);
  });

  test('brings back no cleared value, deleted field or showing to viewers', async () => {
    expect(await findTraces({ sql, services }, { job: '鰤職', school: '鮒大学' })).toEqual({});
    expect((await owner.call(calls.listFields, { params: customer })).fields).toEqual([
      { ...job, isShownToViewers: false },
    ]);
  });

  test('reopens no interview that was removed or moved, and keeps its rating', async () => {
    expect((await owner.call(calls.listInterviews, { params: customer })).items).toMatchObject([
      { isEnded: true, overall: 4 },
      { date: movedTo },
      { date: interviews[3].date },
    ]);
    expect((await (await clientOf(interviewer)).send(calls.getExaminee, { params: kept })).statusCode).toBe(
      404,
    );
  });

  test('deletes a deleted test again with its licences returned, and leaves one whose deletion was undone', async () => {
    expect((await owner.send(calls.getTest, { params: undeleted })).statusCode).toBe(200);
    expect((await owner.send(calls.getTest, { params: deleted })).statusCode).toBe(404);
    expect((await owner.send(calls.restoreTest, { params: purged })).json().code).toBe('undo_expired');
    const stockOf = (db) => db.selectFrom('licenceStock').selectAll().orderBy('code').execute();
    expect(await stockOf(sql)).toEqual(await stockOf(app.sql));
  });

  test('ends every sign-in and reset link', async () => {
    expect(signInsBefore).toEqual([[], [], []]);
    expect((await inProcessClient(server, token).send(calls.getOwnAccount)).statusCode).toBe(401);
    expect((await signIn(people.untouched)).statusCode).toBe(200);
  });

  test('keeps revoked keys, webhooks, IDs and links dead', async () => {
    const read = ({ token }) => inProcessClient(server, token).send(calls.listExaminees, { params: made });
    expect([(await read(revokedKey)).statusCode, (await read(keptKey)).statusCode]).toEqual([401, 200]);
    expect(await sql.selectFrom('webhooks').select('id').execute()).toEqual([]);

    const enter = async (claim) =>
      (await anyone.send(calls.examSignIn, { body: { key: made.key, birthDate, ...claim } })).statusCode;
    const [linkToken] = /[0-9a-f]{32}$/.exec(links[0].url);
    for (const claim of [
      { linkToken },
      ...[reissued, replaced, rosterReplaced].map(({ loginId }) => ({ loginId })),
    ])
      expect(await enter(claim)).toBe(401);
    const { loginId } = await owner.call(calls.getExamineeDetails, { params: reissued });
    expect(await enter({ loginId })).toBe(200);
  });

  test('gives no account back what it lost, and leaves each a way in', async () => {
    for (const person of [people.removed, people.renewed, people.secured, hidden, { loginId: 'admin' }])
      expect((await signIn(person)).statusCode, person.loginId).toBe(401);
    expect((await signIn(people.recovering, { code: recoveryCodes[0] })).statusCode).toBe(401);
    expect(await (await clientOf(people.unsecured)).call(calls.getOwnAccount)).toMatchObject({
      hasSecondFactor: false,
    });
    expect((await (await clientOf(viewer)).send(calls.getTest, { params: made })).statusCode).toBe(404);
    const { items } = await owner.call(calls.listPartnerAccounts, { params: partner });
    expect(items.find(({ id }) => id === people.demoted.id)).toMatchObject({ duty: 'setup', email: '' });

    await mailResetLink(services, { accountId: people.renewed.id });
    const { body } = await sql
      .selectFrom('mails')
      .select('body')
      .where('recipient', '=', people.renewed.email)
      .executeTakeFirstOrThrow();
    await anyone.call(calls.resetPassword, { body: { token: /#(\S+)/.exec(body)[1], newPassword } });
    expect((await signIn(people.renewed, { password: newPassword })).statusCode).toBe(200);
    const admin = await restoreAdminAccess(services.db, services.now());
    expect((await signIn(admin, admin)).statusCode).toBe(200);
  });

  test('is not replayed again on its own backup', async () => {
    const second = path.join(newFolder(), 'second.zip');
    await backUp(target, log, second);
    const again = await restore(readSettings(await emptyTarget()), log, second, migrations);
    expect(again.voidedLoginIds).toEqual([]);
    expect(new Set(Object.values(again.replayed))).toEqual(new Set([0]));
  });

  test('hands the journal on, for a second restore of the same archive', async () => {
    await writeJournal(services);
    const first = onAnotherMachine();
    cpSync(path.join(target.dataDir, 'files', journalFolder), path.join(path.dirname(first), journalFolder), {
      recursive: true,
    });
    const { replayed } = await restore(readSettings(await emptyTarget()), log, first, migrations);
    expect(replayed).toEqual(everythingReplayed);
  });
});

describe('when the machine is lost', () => {
  const run = async (file) => (await mochiaji(['restore', file], await emptyTarget())).exited;

  test('a copy of BACKUP_DIR is enough', async () => {
    const copy = newFolder();
    cpSync(BACKUP_DIR, copy, { recursive: true });
    cpSync(onAnotherMachine(), path.join(copy, 'all.zip'));
    expect(await run(path.join(copy, 'all.zip'))).toEqual({
      code: 0,
      output: expect.stringMatching(
        /受検者の消去: 5名.*APIキーの無効化: 1件.*無効化: admin、.*recover-admin.*読めませんでした/s,
      ),
    });
  });

  test('a restore without any journal says so', async () => {
    expect(await run(onAnotherMachine())).toEqual({
      code: 0,
      output: expect.stringMatching(/見つからず、何も反映していません.*やり直してください/s),
    });
  });

  test('a damaged journal is named, and nothing is restored', async () => {
    const file = onAnotherMachine();
    mkdirSync(path.join(path.dirname(file), journalFolder));
    writeFileSync(path.join(path.dirname(file), journalFolder, 'cut.json'), '[{"id":');
    const target = readSettings({ DATA_DIR: path.join(root, 'untouched') });
    await expect(restore(target, log, file, migrations)).rejects.toThrow(/cut\.json は壊れている/);
    expect(existsSync(target.dataDir)).toBe(false);
  });
});

test("a later backup leaves the whole journal in its file's folder", async () => {
  const folder = newFolder();
  await backUp(settings, log, path.join(folder, 'later.zip'));
  const entries = await app.sql.selectFrom('journalEntries').select('id').execute();
  expect(await journalIn(folderStorage(folder))).toHaveLength(entries.length);
});

test('a backup gets past a damaged journal file, names it, and writes its entries again', async () => {
  const folder = newFolder();
  const file = path.join(folder, 'later.zip');
  await backUp(settings, log, file);
  const whole = await journalIn(folderStorage(folder));
  const journal = path.join(folder, journalFolder);
  rmSync(journal, { recursive: true });
  await writeJournalFile(folderStorage(folder), whole.slice(0, 3));
  writeFileSync(path.join(journal, 'cut.json'), '[{"id":');

  const variables = { DATA_DIR: settings.dataDir, DATABASE_URL: settings.databaseUrl ?? '' };
  expect(await (await mochiaji(['backup', file], variables)).exited).toEqual({
    code: 0,
    output: expect.stringMatching(/cut\.json を読めなかった/),
  });
  rmSync(path.join(journal, 'cut.json'));
  const idsOf = (entries) => entries.map(({ id }) => id).sort();
  expect(idsOf(await journalIn(folderStorage(folder)))).toEqual(idsOf(whole));
});

test('a change that no place can record is not acknowledged, and is recorded once one can', async () => {
  const client = await app.signIn(partner.loginId);
  onAnotherMachine();
  const journals = [BACKUP_DIR, path.join(settings.dataDir, 'files')].map((folder) =>
    path.join(folder, journalFolder),
  );
  for (const journal of journals) writeFileSync(journal, '');
  const { statusCode } = await client.send(calls.revokeApiKey, { params: keptKey });
  for (const journal of journals) rmSync(journal);
  expect(statusCode).toBe(500);

  await writeJournal(app.services);
  expect(await journalIn(app.services.storage)).toContainEqual(
    expect.objectContaining({ kind: 'apiKeyRevoked', subjectId: keptKey.id }),
  );
});

test('an archive of release 0.1.0 has the journal replayed on it too', async () => {
  const file = path.resolve('fixtures/releases/0.1.0/backup.zip');
  const { open, close } = await openArchive(file);
  const [subjectId] = /[0-9a-f-]{36}/.exec(await text(await open('tables/seats.jsonl')).finally(close));
  const folder = newFolder();
  const entry = { id: randomUUID(), at: new Date(), kind: 'personErased', subjectId, details: [] };
  await writeJournalFile(folderStorage(folder), [entry]);

  const target = readSettings({ ...(await emptyTarget()), BACKUP_DIR: folder });
  expect((await restore(target, log, file, migrations)).replayed.erasedPeople).toBe(1);
});

test('an upgrade takes up the removals that an earlier release gave up', async () => {
  const connection = await connect(readSettings(await emptyTarget()), log);
  try {
    const earlier = Object.entries(migrations).filter(([name]) => name < '0037');
    await openDatabase(connection, Object.fromEntries(earlier));
    await (await startJobs(connection, featureJobs, log, { onlyEnqueues: true })).stop();
    const fileIds = [randomUUID()];
    const givenUp = "insert into pgboss.job (name, data, state) values ('files.remove', $1, 'failed')";
    await connection.pool.query(givenUp, [{ fileIds }]);

    const db = await openDatabase(connection, migrations);
    expect(await listRemovals(system({ db }).sql)).toEqual(fileIds);
  } finally {
    await connection.close();
  }
});

test('a long journal is written in pages, and a restore takes up all of them', async () => {
  await sql`
    insert into journal_entries (kind, subject_id, is_in_storage, is_in_backup_dir)
    select 'personReplaced', gen_random_uuid(), true, true from generate_series(1, ${entriesPerFile})
  `.execute(app.sql);
  const folder = newFolder();
  await backUp(settings, log, path.join(folder, 'long.zip'));
  expect(readdirSync(path.join(folder, journalFolder))).toHaveLength(2);

  cpSync(archive, path.join(folder, 'all.zip'));
  const target = readSettings(await emptyTarget());
  await restore(target, log, path.join(folder, 'all.zip'), migrations);
  const connection = await connect(target, log);
  const { rowCount } = await connection.pool
    .query('select id from journal_entries')
    .finally(connection.close);
  expect(rowCount).toBe((await app.sql.selectFrom('journalEntries').select('id').execute()).length);
});
