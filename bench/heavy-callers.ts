import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Agent, type OutgoingHttpHeaders, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Batch } from '../src/contract/batches.ts';
import type { Scene } from './figure.ts';
import type { Server } from './server.ts';

// What one tenant and one stranger do to the bench's own server, all at once.

/** The pause is shorter than any Retry-After, so these callers retry sooner than they are asked to. */
const pauseMs = 1000;

/** The stranger's address is sent as a proxy would send it, and is one of those reserved for examples. */
const stranger = { 'x-forwarded-for': '203.0.113.9' };

interface Flood {
  callers: number;
  route: string;
  headers: OutgoingHttpHeaders;
  body?: () => object;
  /** The status of a call that was taken up. Any other but a refusal for load means that the flood is miswritten. */
  status: number;
}

function floodsOf({ server, finishedTestId }: Scene, seatId: string): Flood[] {
  const headers = { authorization: `Bearer ${server.token}` };
  const test = `/tests/${finishedTestId}`;
  const template = { kind: 'invitation', language: 'ja', subject: '模擬', body: '{{URL}}' };
  const newId = (): string => randomUUID().slice(0, 8);
  const sample = (): object => ({ template, to: `${newId()}@example.com` });
  const guess = (): object => ({ loginId: newId(), password: 'Wr0ngPass' });
  const hugeId = { loginId: `a${'\u0301\u0316'.repeat(40_000)}`, password: 'Wr0ngPass' };
  return [
    // The workbooks come first, or the CSVs would leave no room in the tenant's queue.
    { callers: 10, route: `${test}/results.xlsx`, headers, status: 200 },
    { callers: 100, route: `${test}/results.csv`, headers, status: 200 },
    { callers: 20, route: `/examinees/${seatId}/report.pdf`, headers, status: 200 },
    { callers: 20, route: `${test}/examinees?pageSize=500&page=20`, headers, status: 200 },
    { callers: 10, route: `${test}/mail-sample`, headers, body: sample, status: 202 },
    { callers: 10, route: '/sign-in', headers: stranger, body: () => hugeId, status: 422 },
    { callers: 50, route: '/sign-in', headers: stranger, body: guess, status: 401 },
    {
      callers: 50,
      route: '/forgot-password',
      headers: stranger,
      body: () => ({ loginId: newId() }),
      status: 204,
    },
  ];
}

/** Gives the status once the whole reply has been read, or 0 for a broken connection. */
function send(server: Server, { route, headers, body }: Flood, agent: Agent): Promise<number> {
  const options = {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
    agent,
  };
  return new Promise((resolve) => {
    request(server.apiUrl + route, options, (response) => {
      response.resume().on('close', () => resolve(response.complete ? Number(response.statusCode) : 0));
    })
      .on('error', () => resolve(0))
      .end(body && JSON.stringify(body()));
  });
}

/** Starts uploads that each send 18 MB of a 20 MB attachment, and then stall. */
function stallUploads({ server, customerId }: Scene, agent: Agent): void {
  const start = '--cut\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n';
  const sent = Buffer.concat([Buffer.from(start), Buffer.alloc(18_000_000)]);
  const headers = {
    authorization: `Bearer ${server.token}`,
    'content-type': 'multipart/form-data; boundary=cut',
    'content-length': 20_000_000,
  };
  for (let count = 0; count < 40; count++) {
    request(`${server.apiUrl}/customers/${customerId}/attachments`, { method: 'POST', headers, agent })
      .on('error', () => {})
      .write(sent);
  }
}

export async function firstSeatId({ server, finishedTestId }: Scene): Promise<string> {
  const { items } = await server.json<{ items: { id: string }[] }>(
    `/tests/${finishedTestId}/examinees?pageSize=1`,
  );
  return items[0]?.id ?? assert.fail('The test has no seat');
}

/** Starts the load. Gives the function that ends it and returns the number of refused calls. */
export async function startHeavyCallers(
  scene: Scene,
  queuedTestIds: string[],
): Promise<() => Promise<number>> {
  const { server, finishedTestId } = scene;
  const floods = floodsOf(scene, await firstSeatId(scene));
  const batches: Batch[] = [];
  for (const id of [finishedTestId, ...queuedTestIds])
    batches.push(await server.json<Batch>(`/tests/${id}/report-batches`, { format: 'zip' }));

  const agent = new Agent({ keepAlive: true });
  stallUploads(scene, agent);
  let isOver = false;
  const replies = floods.map((flood) => ({ flood, statuses: [] as number[] }));
  for (const { flood, statuses } of replies) {
    const keepCalling = async (): Promise<void> => {
      for (; !isOver; await sleep(pauseMs * (0.5 + Math.random())))
        statuses.push(await send(server, flood, agent));
    };
    for (let count = 0; count < flood.callers; count++) void keepCalling();
  }

  return async () => {
    isOver = true;
    agent.destroy();
    for (const { id } of batches) {
      // A batch that has already ended refuses to be cancelled.
      await server.request(`/report-batches/${id}/cancel`, {}).catch(() => {});
    }
    let refusedCount = 0;
    for (const { flood, statuses } of replies) {
      const answered = statuses.filter((status) => status !== 0);
      const taken = answered.filter((status) => status !== 429 && status !== 503);
      assert.ok(
        taken.every((status) => status === flood.status),
        `${flood.route} gave ${[...new Set(taken)]}`,
      );
      refusedCount += answered.length - taken.length;
    }
    return refusedCount;
  };
}
