import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { apiPrefix } from '../contract/call.ts';
import { calls } from '../contract/calls.ts';
import { createApp } from './app.ts';
import { restore } from './features/backups/restore.ts';
import { inProcessClient } from './in-process-client.ts';
import { migrations } from './migrations/migrations.ts';
import { installedPath } from './platform/installation.ts';
import { createLog } from './platform/log.ts';
import { readSettings } from './platform/settings.ts';
import { makeScratch } from './test-support/scratch.ts';
import { password } from './test-support/test-app.ts';

// What `npm run keep-release` kept of each release opens whole, and its routes answer as they did.

const releases = installedPath('fixtures/releases');

describe.each(readdirSync(releases))('release %s', (version) => {
  const kept = (name) => path.join(releases, version, name);
  const { keptAt, replies } = JSON.parse(readFileSync(kept('replies.json'), 'utf8'));
  const settingsOf = (variables) =>
    readSettings({ ...variables, LOG_LEVEL: 'error', OVERLOAD_WAIT_MS: '60000' });

  async function expectSameReplies(variables) {
    const { server, close } = await createApp(settingsOf(variables), () => new Date(keptAt));
    try {
      const { token } = await inProcessClient(server).call(calls.signIn, {
        body: { loginId: 'admin', password },
      });
      // Tests of the release use these versions, which get today's descriptions all the same.
      const listed = await server.inject({
        url: `${apiPrefix}/instruments`,
        headers: { authorization: `Bearer ${token}` },
      });
      expect(listed.json().items).toMatchObject(Array(7).fill({ version: 1, purpose: expect.any(String) }));
      for (const [route, reply] of Object.entries(replies)) {
        const response = await server.inject({
          url: apiPrefix + route,
          headers: { authorization: `Bearer ${token}` },
        });
        // A later release may add fields.
        if (typeof reply === 'string') expect(response.body, route).toBe(reply);
        else expect(response.json(), route).toMatchObject(reply);
      }
    } finally {
      await close();
    }
  }

  test('its embedded data folder opens', async () => {
    const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'mochiaji-release-'));
    onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
    execFileSync('tar', ['-xf', '-', '-C', DATA_DIR], {
      input: brotliDecompressSync(readFileSync(kept('data.tar.br'))),
    });
    await expectSameReplies({ DATA_DIR });
  });

  test('its backup restores', async () => {
    const { variables, remove } = await makeScratch();
    onTestFinished(remove);
    const settings = settingsOf(variables);
    await restore(settings, createLog(settings), kept('backup.zip'), migrations);
    await expectSameReplies(variables);
  });
});
