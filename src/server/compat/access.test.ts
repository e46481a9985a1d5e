import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { calls } from '../../contract/calls.ts';
import { installedPath } from '../platform/installation.ts';
import { makeAccessActors } from '../test-support/access-actors.ts';
import { allows } from '../test-support/access-table.ts';
import { tokenOf } from '../test-support/accounts.ts';
import { birthDate } from '../test-support/factories.ts';
import { startTestApp } from '../test-support/test-app.ts';
import { aliases } from './aliases.ts';
import { aliasCaller, bearer } from './caller.test-support.ts';
import { examples } from './examples.test-support.ts';

// Every alias, by every kind of caller, on its own tenant and on others.
// Who is allowed comes from the row of the alias's call in docs/developing/access.md.

const app = await startTestApp();
const { own, sibling, foreign, tenants, reach, actors, watchAudit } = await makeAccessActors(app);
const examSignIn = { key: own.test.key, loginId: own.test.seats[1].loginId, birthDate };
const { token: examToken } = await app.anyone.call(calls.examSignIn, { body: examSignIn });

const callers = new Map();
const signIn = async (actor) => callers.set(actor, aliasCaller(app, bearer(await tokenOf(app, actor))));
for (const actor of actors) await signIn(actor);

const listed = Object.entries(aliases).map(([name, alias]) => ({
  ...alias,
  name,
  path: name.split('/api/')[1],
}));
const cases = listed
  .filter(({ isOpen }) => !isOpen)
  .flatMap((alias) =>
    [examples[alias.path]]
      .flat()
      .map((example, index) => ({ ...alias, example, call: alias.standsFor[index] })),
  );

const namesAnId = (fields) => /[0-9a-f]{8}-[0-9a-f]{4}-/.test(JSON.stringify(fields));

async function expectRefused(caller, path, fields, status, code) {
  const logged = await watchAudit();
  const response = await caller.send(path, fields);
  expect({ status: response.statusCode, code: response.json().code }, path).toEqual({ status, code });
  expect(await logged()).toEqual([]);
}

test('the aliases are the specified paths, and only the ping and login are open', () => {
  const pathsWhere = (isOpen) =>
    listed.filter((alias) => Boolean(alias.isOpen) === isOpen).map(({ path }) => path);
  expect(pathsWhere(true)).toEqual(['test', 'login']);
  expect(pathsWhere(false).sort()).toEqual(Object.keys(examples).sort());
  for (const { path, standsFor } of cases)
    expect([examples[path]].flat()).toHaveLength(standsFor.length || 1);
});

test('docs/integrating/api.md lists every alias with the calls that it stands for', async () => {
  const manual = await readFile(installedPath('docs/integrating/api.md'), 'utf8');
  const rows = [...manual.matchAll(/^\| `(\w+ \/api\/\S+)` .*\|(.*)\|$/gm)].map(
    ([, name, last]) => `${name} ${last.trim()}`,
  );
  const written = ({ method, path }) => `\`${method} ${path.replace(':id', '{id}')}\``;
  const served = listed.map(({ name, standsFor }) => `${name} ${standsFor.map(written).join(', ')}`);
  expect(rows.sort()).toEqual(served.sort());
});

describe.each(cases)('$name as $call.path', ({ name, path, example, call }) => {
  test('refuses the signed-out, examinees and other sites', async () => {
    const fields = await example({ app, tenant: own });
    await expectRefused(aliasCaller(app), path, fields, 401, 'not_signed_in');
    await expectRefused(aliasCaller(app, bearer(examToken)), path, fields, 401, 'not_signed_in');
    const cookie = `mochiaji_staff=${await tokenOf(app, actors[0])}`;
    if (name.startsWith('POST'))
      await expectRefused(aliasCaller(app, { cookie }), path, fields, 403, 'cross_site_request');
  });

  test('gives each role and duty what the call gives', async () => {
    for (const tenant of Object.values(tenants)) {
      let fields = await example({ app, tenant });
      if (tenant !== own && !namesAnId(fields)) return;

      for (const actor of actors) {
        const caller = callers.get(actor);
        if (call && !allows(call, actor)) {
          await expectRefused(caller, path, fields, 403, 'forbidden');
        } else if (!reach[actor.role].includes(tenant)) {
          await expectRefused(caller, path, fields, 404, 'not_found');
        } else {
          const logged = await watchAudit();
          const reply = await caller.call(path, fields);
          if (reply.file_path) expect((await caller.open(reply.file_path)).statusCode).toBe(200);
          if (call?.audit) expect(await logged()).toContain(call.audit);
          for (const other of Object.values(tenants).filter((each) => !reach[actor.role].includes(each))) {
            for (const { id } of [other.customer, other.test, other.examinee])
              expect(JSON.stringify(reply)).not.toContain(id);
          }
          if (path === 'logout') await signIn(actor);
          fields = await example({ app, tenant });
        }
      }
    }
  });
});

test('a tenant id beside a record must be that record’s, even for an admin', async () => {
  const admin = callers.get(actors[0]);
  const wrongOwners = [
    { partner_id: foreign.partner.id },
    { customer_id: sibling.customer.id },
    { user_id: sibling.customer.id },
  ];
  const aboutRecords = cases.filter(({ path }) =>
    /^(weight|examEdit|csv|csvupload|pdf)\/|^test\/(?!setTest|getTestList)|create$/.test(path),
  );
  expect(aboutRecords).toHaveLength(24);

  for (const { path, example } of aboutRecords) {
    const fields = await example({ app, tenant: own });
    for (const owner of wrongOwners)
      expect((await admin.send(path, { ...fields, ...owner })).statusCode, path).toBe(404);
  }
  const strays = [
    ['examEdit/editExamEditData', { edit_id: own.examinee.id, test_id: sibling.test.id }],
    [
      'weight/editStatusWeightMaster',
      { ...(await examples['weight/editWeightMaster']({ app, tenant: own })), id: sibling.customer.id },
    ],
    ['user/customerEdit', { edit_id: own.customer.id, partner_id: foreign.partner.id }],
    ['fileupload/list', { customer_id: own.customer.id, partner_id: foreign.partner.id }],
    ['test/setTest', { customer_id: own.customer.id, partner_id: foreign.partner.id }],
    ['user/adminEdit', [{ id: actors[1].accountId, person: '架空' }]],
  ];
  for (const [path, fields] of strays) expect((await admin.send(path, fields)).statusCode, path).toBe(404);
});
