import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { makeScratch } from '../server/test-support/scratch.ts';
import { freePort, mochiaji } from './mochiaji.test-support.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-commands-'));
afterAll(() => rmSync(folder, { recursive: true }));
const DATA_DIR = path.join(folder, 'data');
const archive = path.resolve('fixtures/releases/0.1.0/backup.zip');

const run = async (args, variables = {}) => (await mochiaji(args, { DATA_DIR, ...variables })).exited;
const refusal = (pattern) => ({ code: 1, output: expect.stringMatching(pattern) });

test("the version is the package's", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await run(['--version'])).toEqual({ code: 0, output: `${version}\n` });
});

test('a request for help does no work', async () => {
  expect(await run(['serve', '--help'])).toEqual({
    code: 0,
    output: expect.stringContaining('mochiaji serve'),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});

test.each([
  [['serve', '--port', '8080'], /使い方: mochiaji serve.*PORT=/s],
  [['backup', '--force'], /使い方: mochiaji backup FILE/],
  [['restore', 'no-such.zip'], /見つかりません.*no-such\.zip/],
  [['recover-admin'], /database がありません/],
])('%j is refused, and founds no installation', async (args, pattern) => {
  expect(await run(args)).toEqual(refusal(pattern));
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('the first setting of a .env that was saved with a byte order mark counts, unless it is set already', () => {
  const cwd = mkdtempSync(path.join(folder, 'settings-'));
  writeFileSync(path.join(cwd, '.env'), '\ufeffLOG_LEVEL=loud\r\nPORT=many\r\n');
  const complaint = (env) =>
    spawnSync(process.execPath, [path.resolve('dist/cli.js'), 'serve'], { cwd, env, encoding: 'utf8' })
      .stderr;

  expect(complaint({})).toContain('LOG_LEVEL');
  expect(complaint({ LOG_LEVEL: 'info' })).toContain('PORT');
  expect(complaint({ LOG_LEVEL: 'info' })).not.toContain('LOG_LEVEL');
});

test('a folder, a password or a bucket that cannot be used gets a remedy, and no stack', async () => {
  expect(await run(['serve'], { DATA_DIR: path.resolve('package.json/data') })).toEqual(
    refusal(/^フォルダーのはずの場所がファイルです.*package\.json.*\n$/),
  );
  expect(await run(['serve'], { DATABASE_URL: 'postgres://me:cut#short@127.0.0.1/none' })).toEqual(
    refusal(/%23/),
  );

  const scratch = await makeScratch();
  onTestFinished(scratch.remove);
  const bucket = {
    S3_ENDPOINT: `http://127.0.0.1:${await freePort()}`,
    S3_BUCKET: 'files',
    S3_ACCESS_KEY_ID: 'id',
    S3_SECRET_ACCESS_KEY: 'secret',
  };
  expect(await run(['restore', archive], { ...scratch.variables, ...bucket })).toEqual(
    refusal(/^バケットを使えません（ECONNREFUSED）.*S3_.*\n$/),
  );
});

test('the doctor names a faulty pack, and backups that have stopped', async () => {
  const [PACKS_DIR, BACKUP_DIR] = [path.join(folder, 'packs'), path.join(folder, 'backups')];
  mkdirSync(path.join(PACKS_DIR, 'mine'), { recursive: true });
  writeFileSync(path.join(PACKS_DIR, 'mine/pack.json'), '{}');
  mkdirSync(BACKUP_DIR);
  writeFileSync(path.join(BACKUP_DIR, 'mochiaji-2020-01-01.zip'), '');
  utimesSync(path.join(BACKUP_DIR, 'mochiaji-2020-01-01.zip'), 0, new Date('2020-01-01'));

  expect(await run(['doctor'], { DATA_DIR: folder, PACKS_DIR, BACKUP_DIR })).toEqual(
    refusal(/注意] バックアップ: mochiaji-2020-01-01.*異常] 検査パック.*pack\.json に誤り/s),
  );
});

test('the doctor warns of having no backup at all, and tells a new system when its first is due', async () => {
  const { output } = await run(['doctor'], { DATA_DIR: folder, BACKUP_DIR: path.join(folder, 'new') });
  expect(output).toMatch(/注意] バックアップ: .*ありません。毎晩 02:30/);
});

test.runIf(process.env.TEST_DATABASE_URL)("somebody else's database is refused with the remedy", async () => {
  const { variables, remove } = await makeScratch();
  const owner = new pg.Client(process.env.TEST_DATABASE_URL);
  const username = `guest_${process.pid}`;
  await owner.connect();
  await owner.query(`create role ${username} login password 'guest'`);
  onTestFinished(async () => {
    await remove();
    await owner.query(`drop role ${username}`).finally(() => owner.end());
  });
  const DATABASE_URL = Object.assign(new URL(variables.DATABASE_URL), { username, password: 'guest' }).href;
  const asGuest = (...args) => run(args, { ...variables, DATABASE_URL });

  expect(await asGuest('serve')).toEqual(refusal(/所有者を指定/));
  expect(await asGuest('restore', archive)).toEqual(refusal(/所有者を指定/));
  expect(await asGuest('doctor')).toEqual(
    refusal(/異常.*所有者を指定.*異常.*create role guest_\d+_tenant;/s),
  );
  expect(await run(['recover-admin'], variables)).toEqual(refusal(/データベースが空です/));
});
