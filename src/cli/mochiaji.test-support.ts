import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { readJournal } from '../server/platform/backup/journal.ts';

export async function journalIn(storage) {
  const pages = [];
  for await (const page of readJournal(storage, '')) pages.push(page);
  return pages.flat();
}

const portsPerWorker = 500;
let lastOffset = randomInt(portsPerWorker);

/**
 * A port for a process that has yet to start. It is below those that the system hands out, one of which any
 * connection could take meanwhile, and in a range that no other test worker uses.
 */
export async function freePort() {
  lastOffset = (lastOffset + 1) % portsPerWorker;
  const port = 20_000 + (Number(process.env.VITEST_POOL_ID) % 24) * portsPerWorker + lastOffset;
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

/** Runs the built command in a process of its own, which ends with the test. */
export async function mochiaji(args: string[], variables = {}, program = path.resolve('dist/cli.js')) {
  const PORT = variables.PORT ?? String(await freePort());
  const child = spawn(process.execPath, [program, ...args], {
    cwd: tmpdir(),
    env: { PORT, AWS_EC2_METADATA_DISABLED: 'true', ...variables },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, output }));

  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop());

  return {
    url: `http://127.0.0.1:${PORT}`,
    exited,
    stop,
    async printed(text: string) {
      await vi.waitUntil(() => output.includes(text) || child.exitCode !== null, { timeout: 110_000 });
      expect(output).toContain(text);
      return output;
    },
    async api(method: string, route: string, { token = '', body = undefined } = {}) {
      const response = await fetch(`http://127.0.0.1:${PORT}/api/v1${route}`, {
        method,
        headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      });
      return response.status === 204 ? undefined : response.json();
    },
  };
}
