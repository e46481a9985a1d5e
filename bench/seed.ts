import { sql } from 'kysely';
import { calls } from '../src/contract/calls.ts';
import { choiceCountsOf } from '../src/domain/instruments/questions.ts';
import { scoreSitting } from '../src/domain/scoring/score-sitting.ts';
import { simulateAnswers } from '../src/domain/scoring/simulate.ts';
import { createApp } from '../src/server/app.ts';
import { loadParts, type Part } from '../src/server/features/tests/parts.ts';
import { type Client, inProcessClient } from '../src/server/in-process-client.ts';
import { system } from '../src/server/platform/database/system.ts';
import type { Sql } from '../src/server/platform/database/tables.ts';
import { type Environment, readSettings } from '../src/server/platform/settings.ts';
import type { Scene, Seeded } from './figure.ts';
import { inventPeople, peopleCount, seasonFields, seededRandom } from './people.ts';

export const password = 'Passw0rd';
export const partnerLoginId = 'bench';

export function testBody(): {
  name: string;
  seats: number;
  startsAt: string;
  endsAt: string;
  parts: { code: string }[];
} {
  const period = { startsAt: '2020-01-01T00:00+09:00', endsAt: '2099-12-31T23:59+09:00' };
  return { name: '新卒採用（模擬データ）', seats: peopleCount, ...period, parts: [{ code: 'PFS' }] };
}

/** Writes what finished sittings leave behind. The answers are simulated, and the scores real. */
async function finishEveryone(tx: Sql, part: Part, count: number): Promise<void> {
  const random = seededRandom(2 + part.position);
  const people = inventPeople()
    .slice(0, count)
    .map(({ birthDate, gender, ...typedName }, index) => {
      const answers = simulateAnswers(part.pack, random, 'honest');
      const score = scoreSitting(part.pack, answers, { norm: null, seconds: 540 });
      return { number: index + 1, typed_name: typedName, birth_date: birthDate, gender, answers, ...score };
    });

  await sql`
    with people as (
      select * from json_to_recordset(${JSON.stringify(people)}) as person (
        number integer, typed_name jsonb, birth_date date, gender smallint, answers jsonb,
        raw json, scores double precision[], consistency double precision, ranking text[], flags text[]
      )
    ), seated as (
      update seats
      set typed_name = people.typed_name, birth_date = people.birth_date, gender = people.gender,
        consented_at = now(), status = 'finished', started_at = now() - interval '9 minutes', finished_at = now(),
        is_indexed = true
      from people
      where seats.test_id = ${part.testId} and seats.number = people.number
      returning gen_random_uuid() as sitting_id, seats.id, partner_id, customer_id, test_id, started_at, people.*
    ), sat as (
      insert into sittings (
        id, partner_id, customer_id, test_id, seat_id, part_id, choice_counts, answers, seq,
        started_at, ended_at, end_reason
      )
      select sitting_id, partner_id, customer_id, test_id, id, ${part.id}, ${choiceCountsOf(part.pack)}, answers, 1,
        started_at, now(), 'finished'
      from seated
    )
    insert into results (sitting_id, partner_id, customer_id, test_id, raw, scores, consistency, ranking, flags, created_at)
    select sitting_id, partner_id, customer_id, test_id, raw, scores, consistency, ranking, flags, now()
    from seated
  `.execute(tx);
}

interface Seeder {
  admin: Client;
  /** A test that everyone has finished. Gives its id. */
  addFinishedTest(customerId: string, seats: number, codes?: string[]): Promise<string>;
  /** The table owner. */
  db: Sql;
}

/** Runs the app in this process, so no server may be using an embedded database meanwhile. */
async function withSeeder<Result>(
  variables: Environment,
  work: (seeder: Seeder) => Promise<Result>,
): Promise<Result> {
  // Seeding holds the embedded database's one connection for seconds, which would pass for an overload.
  const own = { ADMIN_PASSWORD: password, LOG_LEVEL: 'error', OVERLOAD_WAIT_MS: '60000' };
  const app = await createApp(readSettings({ ...variables, ...own }));
  try {
    const { token } = await inProcessClient(app.server).call(calls.signIn, {
      body: { loginId: 'admin', password },
    });
    const admin = inProcessClient(app.server, token);
    return await work({
      admin,
      db: system(app.services).sql,
      async addFinishedTest(id, seats, codes = ['PFS']) {
        const body = { ...testBody(), seats, parts: codes.map((code) => ({ code })) };
        const test = await admin.call(calls.createTest, { params: { id }, body });
        await system(app.services).transaction(async (tx) => {
          for (const part of await loadParts(tx, test.id)) await finishEveryone(tx, part, seats);
        });
        return test.id;
      },
    });
  } finally {
    await app.close();
  }
}

export const addressOf = (loginId: string): string => `${loginId}@example.com`;

/** Gives the ids of the partner's customers. */
async function addPartner(admin: Client, loginId: string, customerLoginIds: string[]): Promise<string[]> {
  const company = (loginId: string) => ({
    loginId,
    password,
    contactName: '架空 花子',
    contactEmail: addressOf(loginId),
  });
  const partner = await admin.call(calls.createPartner, {
    body: { ...company(loginId), name: '架空パートナー', licences: { PFS: 1_000_000, BMS: 100_000 } },
  });
  const ids: string[] = [];
  for (const each of customerLoginIds) {
    const body = { ...company(each), name: '架空商事' };
    ids.push((await admin.call(calls.createCustomer, { params: partner, body })).id);
  }
  return ids;
}

export function seed(variables: Environment): Promise<Seeded> {
  return withSeeder(variables, async ({ admin, addFinishedTest }) => {
    const [customerId = ''] = await addPartner(admin, partnerLoginId, ['benchc']);
    return { customerId, finishedTestId: await addFinishedTest(customerId, peopleCount) };
  });
}

/** A second partner with a small finished test, and more tests for the first one's queue of bulk jobs. */
export function seedNeighbour(
  { variables, customerId }: Scene,
  loginId: string,
  customerLoginIds: string[],
): Promise<Seeded & { queuedTestIds: string[] }> {
  return withSeeder(variables, async ({ admin, addFinishedTest }) => {
    const queuedTestIds: string[] = [];
    for (const seats of [2000, 2000, 2000, 100, 100, 100])
      queuedTestIds.push(await addFinishedTest(customerId, seats));
    const [ownId = ''] = await addPartner(admin, loginId, customerLoginIds);
    return { customerId: ownId, finishedTestId: await addFinishedTest(ownId, 10), queuedTestIds };
  });
}

export interface Season {
  testIds: string[];
  jobId: string;
}

/** Five finished waves of two parts, whose people have fields, and a job profile that weighs both parts. */
export function seedSeason({ variables, customerId }: Scene): Promise<Season> {
  return withSeeder(variables, async ({ admin, db, addFinishedTest }) => {
    const params = { id: customerId };
    await admin.call(calls.setFields, { params, body: { fields: seasonFields } });
    const weights = [1, 2, 1, 3, 2, 1, -1, 1, 1, -1, 1, 1];
    const job = await admin.call(calls.createWeights, {
      params,
      body: { name: '技術職', weights, otherWeights: { BMS: { wordProblems: 2, tables: 2 } } },
    });

    const testIds: string[] = [];
    while (testIds.length < 5) testIds.push(await addFinishedTest(customerId, peopleCount, ['PFS', 'BMS']));
    await sql`
      update seats set fields = jsonb_build_object(
        'job', case when number % 3 = 0 then '営業職' else '技術職' end, 'school', '架空大学' || number % 200
      )
      where test_id = any (${testIds})
    `.execute(db);
    await sql`vacuum (analyze) seats, sittings, results`.execute(db);
    return { testIds, jobId: job.id };
  });
}
