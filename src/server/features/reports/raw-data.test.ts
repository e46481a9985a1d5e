import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { calls } from '../../../contract/calls.ts';
import { makeActor } from '../../test-support/accounts.ts';
import { answerPart, finishPart, makeExaminee, makeTest } from '../../test-support/factories.ts';
import { startTestApp } from '../../test-support/test-app.ts';
import { updateSeat } from '../examinees/queries.ts';

const app = await startTestApp();
const made = await makeTest(app);
const consenting = await makeExaminee(app, made);
await finishPart(consenting);

const withoutConsent = await makeExaminee(app, made, { seat: 1 });
await finishPart(withoutConsent);
await updateSeat(app.sql, withoutConsent.id, { consentCoversResearch: false });

await answerPart(await makeExaminee(app, made, { seat: 2 }));

const download = (code = 'PFS') => app.admin.send(calls.downloadRawData, { params: { code } });
const rows = async (code?) => parse((await download(code)).body, { bom: true }).slice(1);

test('holds only finished people who consented to research, and only their answers and scores', async () => {
  const [result] = (await app.admin.call(calls.getExaminee, { params: consenting })).results;
  const { version, flags } = result.profile;
  const values = [version, ...Object.values(result.answers), ...result.scores, result.consistency];
  expect(await rows()).toEqual([
    [
      expect.stringMatching(/^R[0-9a-f]{24}$/),
      ...values.map(String),
      flags.map(({ label }) => label).join('、'),
    ],
  ]);
  expect(await rows('MINI')).toEqual([]);
});

test('a pseudonym stays the same, and depends on a secret that staff work cannot read', async () => {
  const [[pseudonym]] = await rows();
  expect((await rows())[0][0]).toBe(pseudonym);
  await sql`update pseudonym_secret set secret = sha256(secret)`.execute(app.sql);
  expect((await rows())[0][0]).not.toBe(pseudonym);

  const admin = await makeActor(app, { role: 'admin', duty: 'owner', partnerId: null, customerId: null });
  const reading = app.services.db.as(admin, (tx) => sql`select * from pseudonym_secret`.execute(tx));
  await expect(reading).rejects.toThrow('permission denied');
});

test('an unknown instrument is not found', async () => {
  expect((await download('NONE')).statusCode).toBe(404);
});

test('an export of several pages has everyone once', async () => {
  const large = await makeTest(app, { seats: 600 });
  await sql`update seats set consent_covers_research = true where test_id = ${large.id}`.execute(app.sql);
  await sql`
    with added as (
      insert into sittings (partner_id, customer_id, test_id, seat_id, part_id, choice_counts, started_at, ended_at, end_reason)
      select partner_id, customer_id, test_id, seats.id, parts.id, '{}', '2027-02-01', '2027-02-01', 'finished'
      from seats join parts using (partner_id, customer_id, test_id)
      where test_id = ${large.id}
      returning *
    )
    insert into results (sitting_id, revision, partner_id, customer_id, test_id, raw, scores, ranking, flags, created_at)
    select id, revision, partner_id, customer_id, test_id, '{}', '{}', '{}', '{}', ended_at
    from added, generate_series(1, 2) revision
  `.execute(app.sql);

  const pseudonyms = (await rows()).map(([pseudonym]) => pseudonym);
  expect([pseudonyms.length, new Set(pseudonyms).size]).toEqual([601, 601]);
});
