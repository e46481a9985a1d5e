import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { urlOf } from '../contract/call.ts';
import { calls } from '../contract/calls.ts';
import { findProgram } from '../server/test-support/own-servers.ts';
import { password, startTestApp } from '../server/test-support/test-app.ts';

// compose.yaml as Compose reads it. No container is started.

function readCompose(...settings) {
  const folder = mkdtempSync(path.join(tmpdir(), 'mochiaji-compose-'));
  try {
    copyFileSync('compose.yaml', path.join(folder, 'compose.yaml'));
    const lines = ['POSTGRES_PASSWORD=invented', 'BASE_URL=https://tests.example.com', ...settings];
    writeFileSync(path.join(folder, '.env'), lines.join('\n'));
    const options = { cwd: folder, env: { HOME: folder } };
    const { services, networks } = JSON.parse(
      execFileSync(findProgram('docker-compose'), ['config', '--format', 'json'], options),
    );
    const { environment, ports } = services.web;
    return { trusted: environment.TRUST_PROXY, gateway: networks.default.ipam.config[0].gateway, ports };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { trusted, gateway, ports } = readCompose();
const app = await startTestApp({ TRUST_PROXY: trusted });

async function addressRecordedFrom(remoteAddress) {
  const signedIn = await app.server.inject({
    method: 'POST',
    url: urlOf(calls.signIn),
    payload: { loginId: 'admin', password },
    headers: { 'x-forwarded-for': '203.0.113.9' },
    remoteAddress,
  });
  const headers = { authorization: `Bearer ${signedIn.json().token}` };
  const { items } = (await app.server.inject({ url: '/api/v1/staff-sign-ins', headers })).json();
  return items.find(({ isCurrent }) => isCurrent).address;
}

test("a proxy on the host is believed about the visitor's address, and another container is not", async () => {
  expect(await addressRecordedFrom(gateway)).toBe('203.0.113.9');
  expect(await addressRecordedFrom('172.30.57.3')).toBe('172.30.57.3');
  expect(ports).toMatchObject([{ host_ip: '127.0.0.1' }]);
});

test('the trusted address follows NETWORK_PREFIX, unless TRUST_PROXY is set', () => {
  expect(readCompose('NETWORK_PREFIX=10.57.0')).toMatchObject({ trusted: '10.57.0.1', gateway: '10.57.0.1' });
  expect(readCompose('TRUST_PROXY=172.30.57.9').trusted).toBe('172.30.57.9');
});
