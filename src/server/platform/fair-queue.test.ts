import { performance } from 'node:perf_hooks';
import { setImmediate as settle } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue } from './fair-queue.ts';

/** A name is the partner, the company and a number. */
function startQueue(places) {
  const queue = new FairQueue({ waiting: 10, ...places });
  const started = [];
  const ends = new Map();
  const add = (name, signal = new AbortController().signal) =>
    queue.run(
      [name[0], name.slice(0, 2)],
      () => {
        started.push(name);
        return new Promise((resolve, reject) => ends.set(name, { resolve, reject }));
      },
      signal,
    );
  return { queue, started, ends, add };
}

test('partners take turns, and so do the companies of each', async () => {
  const { started, ends, add } = startQueue({ company: 1, partner: 1, all: 1 });
  const names = ['Aa1', 'Aa2', 'Aa3', 'Ab1', 'Ac1', 'Ba1', 'Ba2', 'Ca1'];
  for (const name of names) void add(name);
  for (const _ of names) {
    await settle();
    ends.get(started.at(-1)).resolve();
  }
  expect(started).toEqual(['Aa1', 'Ba1', 'Ca1', 'Ab1', 'Ba2', 'Ac1', 'Aa2', 'Aa3']);
});

test('neither a company nor a partner with many takes every place', async () => {
  const { started, add } = startQueue({ company: 1, partner: 2, all: 3 });
  const gone = new AbortController();
  for (const name of ['Aa1', 'Aa2', 'Ab1', 'Ac1', 'Ba1', 'Ca1']) add(name, gone.signal).catch(() => {});
  await settle();
  expect(started).toEqual(['Aa1', 'Ab1', 'Ba1']);
  gone.abort();
});

test("made-up companies cannot lengthen their partner's line past its limit", async () => {
  const { ends, add } = startQueue({ company: 1, partner: 1, all: 1, partnerWaiting: 2 });
  const gone = new AbortController();
  for (const name of ['Aa1', 'Ab1', 'Ac1', 'Ba1']) add(name, gone.signal).catch(() => {});
  await expect(add('Ad1')).rejects.toMatchObject({ body: { status: 429 } });

  gone.abort();
  const later = add('Ad2');
  ends.get('Aa1').resolve();
  await settle();
  ends.get('Ad2').resolve('done');
  expect(await later).toBe('done');
});

test('a failure frees its place, and a wait ends when its caller goes or after 90 seconds', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { queue, started, ends, add } = startQueue({ company: 1, partner: 1, all: 1, waiting: 2 });
  const gone = new AbortController();
  const [failing, abandoned, late] = [add('Aa1'), add('Aa2', gone.signal), add('Aa3')];
  await expect(add('Aa4')).rejects.toMatchObject({ body: { status: 429 } });

  gone.abort();
  await expect(abandoned).rejects.toThrow();
  vi.advanceTimersByTime(90_000);
  await expect(late).rejects.toMatchObject({ body: { status: 503, retryAfterSeconds: expect.any(Number) } });
  expect(queue.waitingCount).toBe(0);

  void add('Aa5');
  ends.get('Aa1').reject(new Error('broken'));
  await expect(failing).rejects.toThrow('broken');
  await settle();
  expect(started).toEqual(['Aa1', 'Aa5']);
});

test.each([
  { count: 9, utilization: 0.9, startedCount: 1 },
  { count: 9, utilization: 0.1, startedCount: 2 },
  { count: 5, utilization: 0.9, startedCount: 2 },
])(
  'only a backlog in a busy process rests between calls: %j',
  async ({ count, utilization, startedCount }) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const busy = vi
      .spyOn(performance, 'eventLoopUtilization')
      .mockReturnValue({ active: 90, idle: 10, utilization });
    onTestFinished(() => {
      busy.mockRestore();
      vi.useRealTimers();
    });
    const { started, ends, add } = startQueue({ company: 1, partner: 1, all: 1, isPaced: true });
    const [first] = Array.from({ length: count }, (_, index) => add(`Aa${index}`));
    await settle();
    ends.get('Aa0').resolve();
    await first;
    await settle();
    expect(started).toHaveLength(startedCount);

    vi.advanceTimersByTime(400);
    await settle();
    expect(started).toHaveLength(2);
  },
);
