import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../server/platform/settings.ts';
import { folderStorage } from '../server/platform/storage/folder-storage.ts';
import { filesFolder } from '../server/platform/storage/open-storage.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import { password } from '../server/test-support/test-app.ts';
import { journalIn, mochiaji } from './mochiaji.test-support.ts';
import { serve } from './sittings.test-support.ts';

const signIn = (server, typed) =>
  server.api('POST', '/sign-in', { body: { loginId: 'admin', password: typed } });
const recover = async (variables, ...args) => (await mochiaji(['recover-admin', ...args], variables)).exited;

/** A running server whose admin has a second factor, a sign-in and ten failures. */
async function lockedOut(serverUrl?: string) {
  const scratch = await makeScratch(serverUrl, { mayBeMigrated: true });
  onTestFinished(scratch.remove);
  const { variables } = scratch;
  const server = await serve(variables);

  const { token } = await signIn(server, password);
  const { secret } = await server.api('POST', '/account/second-factor', {
    token,
    body: { currentPassword: password },
  });
  const code = new TOTP({ secret }).generate();
  await server.api('POST', '/account/second-factor/confirm', { token, body: { code } });
  expect((await signIn(server, password)).code).toBe('code_required');
  for (let failure = 0; failure < 10; failure++) await signIn(server, 'Wr0ngpass');
  expect((await signIn(server, password)).code).toBe('too_many_attempts');
  return { server, variables, token };
}

async function expectRecovered(server, { code, output }, oldToken) {
  expect(code).toBe(0);
  const [, drawn] = /パスワード: (\w{15})/.exec(output);
  expect((await signIn(server, drawn)).user.role).toBe('admin');
  expect(await server.api('GET', '/session', { token: oldToken })).toEqual({ user: null });
}

test('on the embedded database it asks to stop the server, and then lets the admin back in', async () => {
  const { server, variables, token } = await lockedOut('');
  expect(await recover(variables)).toEqual({
    code: 1,
    output: expect.stringContaining('先にサーバーを停止'),
  });

  await server.stop();
  expect(await recover(variables, 'nobody')).toEqual({
    code: 1,
    output: expect.stringContaining('選んでください: admin'),
  });
  const recovery = await recover(variables);
  const journal = await journalIn(folderStorage(filesFolder(readSettings(variables))));
  expect(journal).toContainEqual(expect.objectContaining({ kind: 'passwordReplaced' }));
  await expectRecovered(await serve(variables), recovery, token);
});

test.runIf(process.env.TEST_DATABASE_URL)('on PostgreSQL it works while the server runs', async () => {
  const { server, variables, token } = await lockedOut();
  await expectRecovered(server, await recover(variables, 'ADMIN'), token);
});
