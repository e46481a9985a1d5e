import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formOf, urlOf } from '../contract/call.ts';
import { calls } from '../contract/calls.ts';
import { findProgram } from '../server/test-support/own-servers.ts';
import { makeScratch } from '../server/test-support/scratch.ts';
import { password } from '../server/test-support/test-app.ts';
import { freePort } from './mochiaji.test-support.ts';
import { finishedTest, serve } from './sittings.test-support.ts';

// deploy/nginx.conf in a real nginx, changed only in its ports and folders.

const host = 'tests.example.com';
/** On loopback, and not the address from which nginx reaches the server. */
const visitor = '127.0.0.2';

function makeCertificate(folder) {
  const files = '-keyout privkey.pem -out fullchain.pem';
  const subject = `-subj /CN=${host} -addext subjectAltName=DNS:${host}`;
  const command = `req -x509 -newkey rsa:2048 -nodes -days 2 ${files} ${subject}`;
  execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'pipe' });
  return readFileSync(path.join(folder, 'fullchain.pem'));
}

function writeConfiguration(folder, upstream, ports) {
  const example = readFileSync('deploy/nginx.conf', 'utf8')
    .replace('127.0.0.1:3000', upstream)
    .replace('listen 443', `listen 127.0.0.1:${ports.secure}`)
    .replace('listen 80', `listen 127.0.0.1:${ports.plain}`)
    .replaceAll(`/etc/ssl/${host}`, folder)
    .replaceAll('/var/log/nginx', folder);
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const lines = ['daemon off;', 'pid nginx.pid;', 'events {}', 'http {', ...buffers, example, '}'];
  writeFileSync(path.join(folder, 'nginx.conf'), lines.join('\n'));
}

async function exchange(request, body) {
  const [response] = await once(request.end(body), 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, json: () => JSON.parse(bytes) };
}

async function startNginx(upstream) {
  const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-nginx-'));
  // Under root its workers are another user, and keep their buffers here.
  chmodSync(folder, 0o755);
  const ca = makeCertificate(folder);
  const ports = { secure: await freePort(), plain: await freePort() };
  writeConfiguration(folder, upstream, ports);

  const child = spawn(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });

  const connection = { host: '127.0.0.1', localAddress: visitor, servername: host, ca, agent: false };
  const send = (route, { body, headers } = {}) => {
    const options = { path: route, method: body ? 'POST' : 'GET', headers: { host, ...headers } };
    return exchange(https.request({ ...connection, ...options, port: ports.secure }), body);
  };
  const sendPlain = (route) =>
    exchange(http.request({ ...connection, path: route, headers: { host }, port: ports.plain }));
  await vi.waitFor(() => send('/healthz'), { timeout: 30_000 });
  return { send, sendPlain, accessLog: () => readFileSync(path.join(folder, 'mochiaji.log'), 'utf8') };
}

async function expectVisitorRecorded(nginx) {
  const signedIn = await nginx.send('/api/v1/sign-in', {
    body: JSON.stringify({ loginId: 'admin', password }),
    headers: { 'content-type': 'application/json', 'x-forwarded-for': '203.0.113.9' },
  });
  expect(signedIn.headers['set-cookie']).toContainEqual(
    expect.stringMatching(/^__Host-mochiaji_staff.*Secure/),
  );

  const headers = { authorization: `Bearer ${signedIn.json().token}` };
  const { items } = (await nginx.send('/api/v1/staff-sign-ins', { headers })).json();
  expect(items.find(({ isCurrent }) => isCurrent).address).toBe(visitor);
}

async function expectCompression(nginx, testId, headers) {
  const accepting = { headers: { ...headers, 'accept-encoding': 'gzip' } };
  for (const route of ['examinees', 'results.csv'].map((name) => `/api/v1/tests/${testId}/${name}`)) {
    const plain = await nginx.send(route, { headers });
    const compressed = await nginx.send(route, accepting);
    expect(compressed.headers['content-encoding'], route).toBe('gzip');
    expect(gunzipSync(compressed.bytes).toString()).toBe(plain.bytes.toString());
  }
}

async function expectLargestFilePasses(nginx, customerId, headers) {
  const largest = Math.max(...Object.values(calls).map((call) => call.upload?.maxBytes ?? 0));
  async function upload(bytes) {
    const form = new Response(formOf(new File([bytes], '資料.bin')));
    return nginx.send(`/api/v1/customers/${customerId}/attachments`, {
      headers: { ...headers, 'content-type': form.headers.get('content-type') },
      body: Buffer.from(await form.arrayBuffer()),
    });
  }

  const bytes = randomBytes(largest);
  const stored = await upload(bytes);
  expect(stored.status).toBe(201);
  const downloaded = await nginx.send(urlOf(calls.downloadAttachment, { params: stored.json() }), {
    headers,
  });
  expect(downloaded.bytes.equals(bytes)).toBe(true);
  expect((await upload(randomBytes(largest + 1))).json().code).toBe('file_too_large');
}

test('the nginx example serves TLS, names the visitor, compresses, and passes the largest file', async () => {
  const scratch = await makeScratch(undefined, { mayBeMigrated: true });
  onTestFinished(scratch.remove);
  const server = await serve({ ...scratch.variables, BASE_URL: `https://${host}`, TRUST_PROXY: '127.0.0.1' });
  const nginx = await startNginx(new URL(server.url).host);
  const { id, key, token, customerId } = await finishedTest(server, 10);
  const headers = { authorization: `Bearer ${token}` };

  expect((await nginx.sendPlain(`/exam?k=${key}`)).headers.location).toBe(`https://${host}/exam?k=${key}`);
  expect((await nginx.send(`/exam?k=${key}`)).status).toBe(200);
  await expectVisitorRecorded(nginx);
  await expectCompression(nginx, id, headers);
  await expectLargestFilePasses(nginx, customerId, headers);

  expect(nginx.accessLog()).toContain(visitor);
  expect(nginx.accessLog()).not.toContain(key);
});
