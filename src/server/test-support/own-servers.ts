import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { CreateBucketCommand, DeleteObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { afterAll, vi } from 'vitest';

// Real servers on loopback, which end with the test file. The ports are fixed, so these files run in turn.

export function findProgram(name: string): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const folders = [
    ...(process.env.POSTGRES_BIN ? [process.env.POSTGRES_BIN] : []),
    ...process.env.PATH.split(path.delimiter),
    ...versions.map((each) => `${debian}/${each}/bin`),
    '/usr/sbin',
  ];
  const program = folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (!program) throw new Error(`${name} is not on PATH: see docs/developing/testing.md`);
  return program;
}

/** A folder for a server, and the options that run a program in it. Neither server will run as root. */
function databaseFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-postgres-'));
  const owner = process.getuid?.() === 0 ? { uid: idOfPostgres('-u'), gid: idOfPostgres('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  return { folder, options: { cwd: folder, stdio: 'ignore' as const, ...owner } };
}

const idOfPostgres = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));

/**
 * The PostgreSQL in POSTGRES_BIN, on PATH, or Debian's. `url` is a plain owner's. Over TCP the role `secured` must use TLS,
 * whose certificate is for localhost and signed by itself.
 */
export function startPostgres() {
  const { folder, options } = databaseFolder();
  const run = (name: string, ...args: string[]) => execFileSync(findProgram(name), args, options);
  const flags = `-h 127.0.0.1 -p 15442 -k ${folder} -c ssl=on`;
  const start = () => run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', flags);
  const crash = () => run('pg_ctl', 'stop', '-D', 'data', '-m', 'immediate');

  run('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8');
  const keyFiles = '-keyout data/server.key -out data/server.crt';
  run('openssl', ...`req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost ${keyFiles}`.split(' '));
  const rules = ['hostnossl all secured all reject', 'host all all all trust'];
  writeFileSync(path.join(folder, 'data/pg_hba.conf'), rules.join('\n'));
  start();
  afterAll(() => {
    crash();
    rmSync(folder, { recursive: true });
  });

  const superuserUrl = 'postgres://postgres@127.0.0.1:15442/postgres';
  run('psql', superuserUrl, '-c', 'create role mochiaji login createdb createrole');
  const url = 'postgres://mochiaji@127.0.0.1:15442/postgres';
  const certificate = path.join(folder, 'data/server.crt');
  /** Within a second, the server shows a certificate whose time is over. */
  function expireCertificate() {
    run(
      'openssl',
      'x509',
      '-in',
      certificate,
      '-signkey',
      'data/server.key',
      '-days',
      '0',
      '-out',
      'expired',
    );
    renameSync(path.join(folder, 'expired'), certificate);
    run('pg_ctl', 'reload', '-D', 'data');
  }
  return { url, superuserUrl, certificate, expireCertificate, start, crash };
}

/** PgBouncer in transaction mode, before the server of `startPostgres`. Gives a function that reroutes a URL. */
export async function startPgBouncer() {
  const { folder, options } = databaseFolder();
  const settings = `
    [databases]
    * = host=127.0.0.1 port=15442
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = 15443
    unix_socket_dir =
    auth_type = trust
    auth_file = users.txt
    pool_mode = transaction
    default_pool_size = 6
    ; Each transaction gets another session, so that whatever relies on one fails at once.
    server_round_robin = 1
  `;
  writeFileSync(path.join(folder, 'pgbouncer.ini'), settings.replace(/^ +/gm, ''));
  writeFileSync(path.join(folder, 'users.txt'), '"mochiaji" ""\n');
  const child = spawn(findProgram('pgbouncer'), ['pgbouncer.ini'], options);
  const exited = once(child, 'exit');
  afterAll(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });

  await vi.waitFor(
    async () => {
      const socket = connect(15443, '127.0.0.1');
      await once(socket, 'connect');
      socket.destroy();
    },
    { timeout: 60_000 },
  );
  return (url: string) => Object.assign(new URL(url), { port: '15443' }).href;
}

/** SeaweedFS with one bucket. Gives the settings that use it. */
export async function startObjectStore() {
  const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-store-'));
  const [accessKey, secretKey] = ['test', 'test-secret'];
  const identities = [
    { name: 'test', credentials: [{ accessKey, secretKey }], actions: ['Admin', 'Read', 'Write', 'List'] },
  ];
  writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }));

  const options = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.port': 15451,
    'master.volumeSizeLimitMB': 64,
    'volume.port': 15452,
    'volume.max': 50,
    'filer.port': 15453,
    s3: true,
    's3.port': 15454,
    's3.port.iceberg': 0,
    's3.config': 's3.json',
  };
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(findProgram('weed'), ['server', ...flags], { cwd: folder, stdio: 'ignore' });
  const exited = once(child, 'exit');
  afterAll(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });

  const endpoint = 'http://127.0.0.1:15454';
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey };
  const client = new S3Client({ endpoint, credentials, region: 'us-east-1', forcePathStyle: true });
  const patiently = { timeout: 110_000, interval: 500 };
  await vi.waitFor(() => client.send(new CreateBucketCommand({ Bucket: 'files' })), patiently);
  // After its first write, a new SeaweedFS 4.18 holds or fails writes for 15 seconds. The second sits that out.
  const probe = { Bucket: 'files', Key: 'probe' };
  for (const Body of ['first', 'second'])
    await vi.waitFor(() => client.send(new PutObjectCommand({ ...probe, Body })), patiently);
  await client.send(new DeleteObjectCommand(probe));
  return {
    S3_ENDPOINT: endpoint,
    S3_BUCKET: 'files',
    S3_ACCESS_KEY_ID: accessKey,
    S3_SECRET_ACCESS_KEY: secretKey,
  };
}
