import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import type { Batch } from '../src/contract/batches.ts';
import { answer, latencies, saveBudgetMs, seatCrowd, verifyStored } from './examinees.ts';
import { type Figure, median, type Scene, timed } from './figure.ts';
import { firstSeatId, startHeavyCallers } from './heavy-callers.ts';
import { atFixedRate } from './load.ts';
import { addressOf, seedNeighbour } from './seed.ts';
import { startServer } from './server.ts';

const seconds = 60;
const people = 750;
const rounds = 5;

/** A reset mail that takes longer counts as lost. */
const patienceMs = 120_000;

/** An account gets only a few reset links, so each reset has an account of its own. */
const resetLoginIds = Array.from({ length: 4 + rounds }, (_, index) => `quiet${index}`);

/** What the quiet tenant's staff do, each until it has its result. */
async function errandsOf(
  scene: Scene,
  mailbox: EventEmitter,
): Promise<Record<string, () => Promise<unknown>>> {
  const { server, finishedTestId } = scene;
  const seatId = await firstSeatId(scene);
  const unusedLoginIds = [...resetLoginIds];
  return {
    'a single PDF': async () => (await server.request(`/examinees/${seatId}/report.pdf`)).arrayBuffer(),
    async 'a bulk job of 10 people'() {
      const { id } = await server.json<Batch>(`/tests/${finishedTestId}/report-batches`, { format: 'zip' });
      for (let state = 'queued'; state !== 'done'; await sleep(100)) {
        ({ state } = await server.json<Batch>(`/report-batches/${id}`));
        assert.notEqual(state, 'failed');
      }
    },
    'a reset mail'() {
      const loginId = unusedLoginIds.pop() ?? '';
      const arrival = once(mailbox, addressOf(loginId), { signal: AbortSignal.timeout(patienceMs) });
      return Promise.all([arrival, server.request('/forgot-password', { loginId })]);
    },
  };
}

/** Gives the seconds of the slowest of several rounds, which are spread over the measurement. */
async function slowestOf(errand: () => Promise<unknown>): Promise<number> {
  let slowest = 0;
  for (let round = 0; round < rounds; round++) {
    const [{ seconds: taken }] = await Promise.all([timed(errand), sleep((seconds * 1000) / rounds)]);
    slowest = Math.max(slowest, taken);
  }
  return slowest;
}

async function peakMegabytesDuring({ server }: Scene, work: Promise<unknown>): Promise<number> {
  const ended = work.then(() => true);
  let peak = 0;
  do peak = Math.max(peak, await server.residentMegabytes());
  while (!(await Promise.race([ended, sleep(250, false)])));
  return peak;
}

async function compare(
  greedy: Scene,
  quiet: Scene,
  queuedTestIds: string[],
  mailbox: EventEmitter,
): Promise<Figure[]> {
  const crowd = await seatCrowd(quiet, people);
  const errands = [];
  for (const [work, errand] of Object.entries(await errandsOf(quiet, mailbox)))
    errands.push({ work, errand, idle: await median(async () => (await timed(errand)).seconds) });
  const before = await quiet.server.residentMegabytes();

  const endGreed = await startHeavyCallers(greedy, queuedTestIds);
  const work = Promise.all([
    atFixedRate(people * 4, seconds, (index) => answer(crowd[index % people])),
    Promise.all(errands.map(({ errand }) => slowestOf(errand))),
  ]);
  let refusedCount = 0;
  const peak = await peakMegabytesDuring(quiet, work).finally(async () => {
    refusedCount = await endGreed();
  });
  const [saves, slowest] = await work;
  await verifyStored(crowd);

  return [
    ...latencies('a save beside a greedy tenant', saves, saveBudgetMs),
    { work: '  more memory', value: peak - before, budget: 300, unit: 'MB' },
    { work: "  the greedy ones' refused calls", value: refusedCount, unit: 'calls' },
    ...errands.flatMap(({ work, idle }, index): Figure[] => [
      { work: `${work}, idle`, value: idle, unit: 's' },
      {
        work: '  meanwhile, the slowest',
        value: Number(slowest[index]),
        budget: Math.max(5, 3 * idle),
        unit: 's',
      },
    ]),
  ];
}

/** A quiet tenant's examinees and staff, while the bench's own partner and a stranger do their worst. */
export async function measureNeighbour(scene: Scene): Promise<Figure[]> {
  await scene.server.stop();
  const { queuedTestIds, ...seeded } = await seedNeighbour(scene, 'quiet', resetLoginIds);

  const mailbox = new EventEmitter();
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData(stream, { envelope }, reply) {
      stream.resume().on('end', () => {
        for (const { address } of envelope.rcptTo) mailbox.emit(address);
        reply();
      });
    },
  });
  // The server may hang up as it stops.
  smtp.on('error', () => {});
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  const server = await startServer({
    ...scene.variables,
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    TRUST_PROXY: '127.0.0.1',
  });
  try {
    const quiet = { ...scene, ...seeded, server: await server.signIn('quiet') };
    return await compare({ ...scene, server }, quiet, queuedTestIds, mailbox);
  } finally {
    await server.stop();
    smtp.close();
  }
}
