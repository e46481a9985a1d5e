import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { makeActor } from '../test-support/accounts.ts';
import { makeTenant } from '../test-support/tenants.ts';
import { startTestApp } from '../test-support/test-app.ts';

const app = await startTestApp();
const own = await makeTenant(app);
const sibling = await makeTenant(app, own.partner);
const foreign = await makeTenant(app);

const partnerId = own.partner.id;
const admin = await makeActor(app, { role: 'admin', duty: 'owner', partnerId: null, customerId: null });
const partner = await makeActor(app, { role: 'partner', duty: 'owner', partnerId, customerId: null });
const customer = await makeActor(app, {
  role: 'customer',
  duty: 'owner',
  partnerId,
  customerId: own.customer.id,
});

const run = async (actor, query) => (await app.services.db.as(actor, (tx) => query.execute(tx))).rows;

const { rows: tables } = await sql`
  select relname as name, relrowsecurity as is_guarded
  from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r'
`.execute(app.sql);

/** Everything that an actor gets from every table, with no condition at all. */
async function everythingSeenBy(actor) {
  const { rows: columns } = await sql`
    select table_name, array_agg(column_name::text) as names
    from information_schema.columns
    where table_schema = 'public'
      and has_column_privilege(restricted_role(), quote_ident(table_name), column_name, 'select')
    group by table_name
  `.execute(app.sql);
  const seen = [];
  for (const { tableName, names } of columns) {
    seen.push(
      await run(actor, sql`select ${sql.join(names.map((name) => sql.id(name)))} from ${sql.id(tableName)}`),
    );
  }
  return JSON.stringify(seen);
}

const idsOf = (tenant) => [tenant.customer.id, tenant.test.id, tenant.examinee.id];

describe('a query with no tenant condition', () => {
  test('meets row-level security on every table', () => {
    expect(tables.length).toBeGreaterThan(10);
    expect(tables.filter((table) => !table.isGuarded)).toEqual([]);
  });

  test('gives an admin everything', async () => {
    const seen = await everythingSeenBy(admin);
    for (const id of [own, sibling, foreign].flatMap(idsOf)) expect(seen).toContain(id);
  });

  test("gives a partner its customers' rows and nothing foreign", async () => {
    const seen = await everythingSeenBy(partner);
    for (const id of [own, sibling].flatMap(idsOf)) expect(seen).toContain(id);
    for (const id of [foreign.partner.id, admin.accountId, ...idsOf(foreign)]) expect(seen).not.toContain(id);
  });

  test("gives a customer nothing of its partner's other customers", async () => {
    const seen = await everythingSeenBy(customer);
    for (const id of idsOf(own)) expect(seen).toContain(id);
    for (const id of [foreign.partner.id, ...idsOf(sibling), ...idsOf(foreign)])
      expect(seen).not.toContain(id);
  });

  test('gives a viewer no test or examinee until one is assigned', async () => {
    const viewer = await makeActor(app, { role: 'partner', duty: 'viewer', partnerId, customerId: null });
    const testsSeen = sql`
      select id as test_id from tests
      union select test_id from seats union select test_id from sittings union select test_id from results`;
    expect(await run(viewer, testsSeen)).toEqual([]);

    const assignment = {
      accountId: viewer.accountId,
      partnerId,
      customerId: own.customer.id,
      testId: own.test.id,
    };
    await app.sql.insertInto('testViewers').values(assignment).execute();
    expect(await run(viewer, testsSeen)).toEqual([{ testId: own.test.id }]);
  });

  test('changes only its own rows', async () => {
    const changed = await run(customer, sql`update tests set name = name returning id`);
    expect(changed).toEqual([{ id: own.test.id }]);
  });
});

describe('the database refuses', () => {
  const seatOn = (partnerId, customerId) => sql`
    insert into seats (partner_id, customer_id, test_id, number, login_id)
    values (${partnerId}, ${customerId}, ${foreign.test.id}, 999, 'INTRUDER')`;

  test('a row for another tenant, or one hung on a foreign parent', async () => {
    await expect(run(partner, seatOn(foreign.partner.id, foreign.customer.id))).rejects.toThrow(
      'row-level security',
    );
    await expect(run(partner, seatOn(partnerId, own.customer.id))).rejects.toThrow('foreign key');
  });

  test('a partner that makes itself an admin, or sells itself licences', async () => {
    const promotion = sql`update accounts set role = 'admin', partner_id = null where id = ${partner.accountId}`;
    await expect(run(partner, promotion)).rejects.toThrow('row-level security');
    const gift = sql`
      insert into licence_entries (partner_id, code, kind, quantity, reason, created_at)
      values (${partnerId}, 'PFS', 'purchase', 5, 'purchased', now())`;
    await expect(run(partner, gift)).rejects.toThrow('row-level security');
  });

  test.each([
    'select hash from passwords',
    'select * from exam_sessions',
    'select token_hash from staff_sessions',
    'update licence_stock set purchased = 999999',
    'delete from licence_entries',
    'delete from audit_events',
    "update audit_events set event = 'nothing'",
  ])('even an admin: %s', async (statement) => {
    await expect(run(admin, sql.raw(statement))).rejects.toThrow('permission denied');
  });

  test.each(['licence_entries', 'audit_events'])('even the owner a change to %s', async (table) => {
    await expect(sql`delete from ${sql.id(table)}`.execute(app.sql)).rejects.toThrow('append-only');
  });
});

test('policies, and functions that run as the owner, serve no other role', async () => {
  const { rows } = await sql`
    select policyname::text as name from pg_policies where permissive = 'PERMISSIVE' and 'public' = any (roles)
    union all
    select proname::text from pg_proc
    where pronamespace = 'public'::regnamespace and prosecdef and has_function_privilege('public', oid, 'execute')
  `.execute(app.sql);
  expect(rows, 'End the migration with: call close_to_other_roles()').toEqual([]);
});

test('an actor does not outlive its transaction, even one that fails', async () => {
  await expect(run(customer, sql`select 1 / 0`)).rejects.toThrow('division by zero');
  const { rows } = await sql`select actor_role() as role, current_user = session_user as is_owner`.execute(
    app.sql,
  );
  expect(rows).toEqual([{ role: null, isOwner: true }]);
});
