import { once } from 'node:events';
import { request } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../server/platform/database/pool.ts';
import { createLog } from '../server/platform/log.ts';
import { readSettings } from '../server/platform/settings.ts';
import { birthDate, profileBody } from '../server/test-support/factories.ts';
import { startMailbox } from '../server/test-support/mailbox.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import { password } from '../server/test-support/test-app.ts';
import { freePort, mochiaji } from './mochiaji.test-support.ts';
import { openTest, serve, sitDown } from './sittings.test-support.ts';

const mailbox = await startMailbox();
const run = async (command, variables) => (await mochiaji([command], variables)).exited;

async function installation() {
  const scratch = await makeScratch(undefined, { mayBeMigrated: true });
  onTestFinished(scratch.remove);
  return scratch.variables;
}

test('a server is watched through probes, private metrics and a log that names nobody, and drains', async () => {
  const METRICS_PORT = String(await freePort());
  const server = await serve({ ...(await installation()), METRICS_PORT });
  const made = await openTest(server, 1);
  const { token, part } = await sitDown(server, made.key, made.loginIds[0]);
  await server.api('PATCH', `${part}/answers`, { token, body: { seq: 1, answers: { 1: 2 } } });
  await server.api('GET', `/tests/${made.id}/examinees?search=${profileBody.familyName}`, made);
  await fetch(`${server.url}/exam?k=${made.key}`);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);

  const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  expect(metrics).toContain('_count{method="PATCH",route="/api/v1/exam/parts/:id/answers",status="200"} 1');
  expect(metrics).toMatch(/_attempts_total{queue="backups.nightly",outcome="failed"} 0/);
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('mochiaji_request');

  // The signal comes between a save's headers and its body.
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const save = request(`${server.url}/api/v1${part}/answers`, { method: 'PATCH', headers });
  await once(save, 'continue');
  const refused = await fetch(`${server.url}/api/v1/tests/${made.id}`);
  const exited = server.stop();
  await vi.waitFor(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow(), { timeout: 10_000 });
  const [reply] = await once(save.end(JSON.stringify({ seq: 2, answers: { 2: 3 } })), 'response');
  expect(await json(reply)).toEqual({ seq: 2 });

  const { code, output } = await exited;
  expect(code).toBe(0);
  const lines = output.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  expect(lines.find(({ reqId }) => reqId === refused.headers.get('x-request-id'))).toMatchObject({
    route: '/api/v1/tests/:id',
    status: 401,
  });
  const name = profileBody.familyName;
  const secrets = [token, made.token, made.key, made.loginIds[0], password, birthDate, name, encodeURI(name)];
  expect(secrets.filter((secret) => output.includes(secret))).toEqual([]);
});

test('the doctor passes a sound installation, and data of a newer release is refused', async () => {
  const variables = { ...(await installation()), ...mailbox.variables };
  const server = await serve(variables);
  const sound = await run('doctor', variables);
  expect(sound.code).toBe(0);
  expect(sound.output).toMatch(/注意.*BASE_URL.*正常] データベース.*正常] ファイル.*正常] メール/s);
  await server.stop();

  const settings = readSettings(variables);
  const { pool, close } = await connect(settings, createLog(settings));
  await pool.query("insert into kysely_migration values ('9999-later', '2099-01-01')").finally(close);
  for (const command of ['doctor', 'serve']) {
    expect(await run(command, variables)).toEqual({
      code: 1,
      output: expect.stringContaining('より新しい版'),
    });
  }
});

test('the doctor names everything that is wrong', async () => {
  const { code, output } = await run('doctor', {
    DATA_DIR: path.resolve('package.json/data'),
    DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/none`,
    SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
  });
  expect(code).toBe(1);
  expect(output).toMatch(/異常.*DATABASE_URL.*異常.*DATA_DIR.*異常.*SMTP_URL/s);
});

test('settings that do not fit together are named', () => {
  expect(() => readSettings({ ROLE: 'web', S3_ACCESS_KEY_ID: 'id', METRICS_PORT: '3000' })).toThrow(
    /ROLE.*S3_BUCKET.*S3_SECRET_ACCESS_KEY.*METRICS_PORT/s,
  );
});
