import { connect } from '../src/server/platform/database/pool.ts';
import { createLog } from '../src/server/platform/log.ts';
import { type Environment, readSettings } from '../src/server/platform/settings.ts';
import { type Figure, percentile, type Scene, timed } from './figure.ts';
import { startServer } from './server.ts';

const copies = 99;
const runs = 20;

/** Copies the finished test, with its people but not their answers. Each copy pairs the names anew. */
const copyTest = `
  with test as (
    insert into tests
    select copy.* from tests, jsonb_populate_record(
      tests, jsonb_build_object('id', gen_random_uuid(), 'key', md5(random()::text))
    ) copy
    where tests.id = $1
    returning id
  ), part as (
    insert into parts
    select copy.* from parts, test, jsonb_populate_record(
      parts, jsonb_build_object('id', gen_random_uuid(), 'test_id', test.id)
    ) copy
    where parts.test_id = $1
  )
  insert into seats (
    partner_id, customer_id, test_id, number, login_id, typed_name, birth_date, status, started_at, finished_at, is_indexed
  )
  select
    seat.partner_id, seat.customer_id, test.id, seat.number, upper(left(md5(random()::text), 12)),
    seat.typed_name || (other.typed_name - 'familyName' - 'familyKana'), seat.birth_date, seat.status,
    seat.started_at - $2 * interval '1 day', seat.finished_at - $2 * interval '1 day', true
  from test, seats seat
  join seats other on other.test_id = seat.test_id and other.number = (seat.number + $2) % 10000 + 1
  where seat.test_id = $1`;

async function storeMillion(variables: Environment, testId: string): Promise<void> {
  const settings = readSettings(variables);
  const { pool, close } = await connect(settings, createLog(settings));
  // The index is dropped and rebuilt afterwards, which is far quicker than updating it row by row.
  const { rows } = await pool.query("select pg_get_indexdef('seats_search'::regclass) as definition");
  await pool.query('drop index seats_search');
  for (let copy = 1; copy <= copies; copy++) {
    await pool.query(copyTest, [testId, copy]);
    if (copy % 10 === 0 && !settings.databaseUrl) await pool.query('checkpoint');
  }
  await pool.query(rows[0].definition);
  await pool.query('vacuum (analyze) seats, tests, parts, sittings, results').finally(close);
}

export async function measureLists({
  server: first,
  variables,
  customerId,
  finishedTestId,
}: Scene): Promise<Figure[]> {
  await first.stop();
  await storeMillion(variables, finishedTestId);
  const server = await startServer(variables);

  const list = `/tests/${finishedTestId}/examinees?pageSize=50`;
  const routes = {
    'examinee list, last page': `${list}&page=200`,
    'examinee list, searched': `${list}&search=佐野`,
    'examinee list, by a score': `${list}&sort=PFS.scales.challenge`,
    'test list': `/customers/${customerId}/tests`,
    'home page': '/home',
    'monthly figures': '/monthly-figures',
    'quick search of names': '/names?search=新卒',
    'search, unfiltered': '/examinees?',
    'search, one kana': '/examinees?name=た',
    'search, a surname': '/examinees?name=佐野',
    'search, a full name': '/examinees?name=さのつばさ',
    'search, part of an ID': '/examinees?loginId=A1B2',
    'search, a month': '/examinees?month=1',
  };
  const figures: Figure[] = [];
  try {
    for (const [work, route] of Object.entries(routes)) {
      await server.json(route);
      const times: number[] = [];
      while (times.length < runs) times.push((await timed(() => server.json(route))).seconds * 1000);
      figures.push({
        work: `1,000,000 stored: ${work}, p95`,
        value: percentile(times, 95),
        unit: 'ms',
        budget: 150,
      });
    }
  } finally {
    await server.stop();
  }
  return figures;
}
