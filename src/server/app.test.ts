import { expect, onTestFinished, test } from 'vitest';
import { calls } from '../contract/calls.ts';
import { createApp } from './app.ts';
import { readSettings } from './platform/settings.ts';
import { routes } from './routes.ts';
import { makeScratch } from './test-support/scratch.ts';

test('the server serves exactly the contract', () => {
  expect(new Set(routes.map((route) => route.call))).toEqual(new Set(Object.values(calls)));
  expect(routes).toHaveLength(Object.keys(calls).length);
});

test("a worker's port answers the probes, and nothing else", async () => {
  const scratch = await makeScratch(undefined, { mayBeMigrated: true });
  // The role is set afterwards, since the settings refuse it for the embedded database.
  const settings = readSettings({ ...scratch.variables, LOG_LEVEL: 'error' });
  const { server, close } = await createApp({ ...settings, role: 'worker' });
  onTestFinished(() => close().finally(scratch.remove));

  for (const url of ['/healthz', '/readyz']) expect((await server.inject(url)).statusCode, url).toBe(200);
  for (const url of ['/login', '/api/test', '/api/v1/reference', '/format/weight.csv', '/examRowData/PFS'])
    expect((await server.inject(url)).statusCode, url).toBe(404);
});
