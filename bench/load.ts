import { Agent, request } from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { timed } from './figure.ts';
import { origin } from './server.ts';

// Requests use `node:http`, because `fetch` would take a large share of the two cores from the server.
const agent = new Agent({ keepAlive: true, maxSockets: 512, scheduling: 'fifo' });

/** Rejects unless the call succeeds. */
export function send<Reply>(method: string, path: string, token: string, body: object): Promise<Reply> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(origin + path, { method, headers, agent }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => {
        text += chunk;
      });
      response.on('end', () => {
        if (Number(response.statusCode) >= 300) reject(new Error(`${path} failed: ${text}`));
        else resolve(JSON.parse(text || '{}'));
      });
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

/** Gives the CPU time of the whole machine except this process, so that a PostgreSQL server's share counts. */
function serverCpuMs(): number {
  const busy = cpus().reduce(
    (total, { times }) => total + times.user + times.nice + times.sys + times.irq,
    0,
  );
  const { user, system } = process.cpuUsage();
  return busy - (user + system) / 1000;
}

/** Does the steps from `first` on as fast as they go, 32 at a time. */
export async function flatOut(
  first: number,
  count: number,
  step: (index: number) => Promise<unknown>,
): Promise<{ rate: number; cpuMs: number }> {
  let next = first;
  const keepGoing = async (): Promise<void> => {
    while (next < first + count) await step(next++);
  };
  const before = serverCpuMs();
  const { seconds } = await timed(() => Promise.all(Array.from({ length: 32 }, keepGoing)));
  return { rate: count / seconds, cpuMs: (serverCpuMs() - before) / count };
}

/** Starts steps at a fixed rate. Each is timed from when it was due, so a stall counts against all who waited. */
export async function atFixedRate(
  count: number,
  seconds: number,
  step: (index: number) => Promise<unknown>,
): Promise<{ times: number[]; failures: number }> {
  const start = performance.now();
  const steps: Promise<number>[] = [];
  let failures = 0;
  for (let index = 0; index < count; index++) {
    const due = start + (index * seconds * 1000) / count;
    if (due > performance.now()) await sleep(due - performance.now());
    const done = step(index).catch(() => failures++);
    steps.push(done.then(() => performance.now() - due));
  }
  return { times: await Promise.all(steps), failures };
}
