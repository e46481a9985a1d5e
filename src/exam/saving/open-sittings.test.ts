import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Problem } from '../../contract/problems.ts';
import { dayMs } from '../../domain/time/durations.ts';
import { CallError } from '../api/failure.ts';
import { Drafts } from './drafts.ts';
import { OpenSittings } from './open-sittings.ts';

const part = { id: 'part', code: 'PFS', name: '', status: 'inProgress' };
const lost = new CallError({ code: 'unreachable' });

function makeStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

function blockedStorage() {
  throw new DOMException('Access is denied', 'SecurityError');
}

/**
 * Runs the real queue and drafts in two tabs, over a network that the test controls. The fake server follows
 * the rule that sittings.test.ts checks on the real one. The tabs get no storage events, as if asleep.
 */
class World {
  stored = { seq: 0, answers: {}, isFinished: false };
  /** Every request ever made. Any of them may reach the server at any time, any number of times. */
  requests = [];
  tabs = [];
  front = 0;

  constructor(storage) {
    this.storage = storage;
  }

  get queue() {
    return this.tabs[this.front].sitting.queue;
  }

  get unsettled() {
    return this.requests.filter((request) => !request.isSettled);
  }

  handle({ name, body }) {
    const { seq, answers, isFinished } = this.stored;
    const refuse = (...problem) => new CallError(new Problem(...problem).body);
    if (isFinished) return name === 'finishPart' ? undefined : refuse('part_finished');
    if (name === 'finishPart' ? body.seq !== seq : body.seq <= seq)
      return refuse('stale_seq', { seq, answers });
    this.stored = {
      seq: body.seq,
      answers: { ...answers, ...body.answers },
      isFinished: name === 'finishPart',
    };
  }

  async settle(request, error) {
    request.isSettled = true;
    if (!request.tab.isGone) request.reply(error);
    await vi.advanceTimersByTimeAsync(0);
  }

  /** Loads the page in the front tab. The old page loses what it had in memory, with no chance to save it. */
  async load() {
    const old = this.tabs[this.front];
    if (old) old.isGone = true;
    const tab = {};
    const call = (name, { body }) =>
      new Promise((resolve, reject) => {
        if (tab.isGone) return;
        const { seq, answers } = this.stored;
        if (name === 'startPart') return resolve({ sittingId: 'sitting', seq, answers, timeLeftMs: 1 });
        const reply = (error) => (error ? reject(error) : resolve());
        this.requests.push({ name, body: structuredClone(body), tab, reply });
      });
    tab.sittings = new OpenSittings(
      call,
      new Drafts('key', () => (tab.isGone ? makeStorage() : this.storage())),
    );
    this.tabs[this.front] = tab;
    await this.open();
  }

  async open() {
    const tab = this.tabs[this.front];
    tab.sitting = await tab.sittings.open(part, 'K0001');
  }

  async recover() {
    while (this.unsettled.length > 0 || vi.getTimerCount() > 0) {
      for (const request of this.unsettled) await this.settle(request, this.handle(request));
      await vi.runOnlyPendingTimersAsync();
    }
  }
}

/** After every step the person sees exactly their last choices, and is asked nothing. */
function command(name, parameters, act) {
  return fc.tuple(...parameters).map((values) => ({
    check: () => true,
    async run(chosen, world) {
      await act({ chosen, world }, ...values);
      const { answers, conflicts, refusal, status } = world.queue.getState();
      expect({ answers, conflicts, refusal }).toEqual({ answers: chosen, conflicts: [], refusal: null });
      if (status === 'saved') expect(world.stored.answers).toEqual(chosen);
    },
    toString: () => `${name}(${values})`,
  }));
}

function onRequest(name, among, act) {
  return command(name, [fc.nat(20)], async ({ world }, index) => {
    const request = world[among][index % world[among].length];
    if (request) await act(world, request);
  });
}

// There are few questions and choices, so that a change of mind often returns to an earlier answer.
const oneToThree = fc.integer({ min: 1, max: 3 });
const choose = command('choose', [oneToThree, oneToThree], ({ chosen, world }, question, choice) => {
  chosen[question] = choice;
  world.queue.choose(question, choice);
});

const inOneTab = [
  choose,
  choose,
  onRequest('deliver', 'unsettled', (world, request) => world.settle(request, world.handle(request))),
  onRequest('drop', 'unsettled', (world, request) => world.settle(request, lost)),
  onRequest('arriveUnanswered', 'requests', (world, request) => world.handle(request)),
  command('wait', [], () => vi.advanceTimersByTimeAsync(10_000)),
  command('reopen', [], ({ world }) => world.open()),
];

const acrossPages = [
  command('reload', [], ({ world }) => world.load()),
  command('switchTab', [], ({ world }) => {
    world.front = 1 - world.front;
    return world.tabs[world.front] ? world.open() : world.load();
  }),
];

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ['a bad network, reloads and two tabs', makeStorage, [...inOneTab, ...acrossPages]],
  ['a bad network, with storage blocked', () => null, inOneTab],
])("through %s, the server ends with the person's last choices", async (_, newStorage, commands) => {
  const property = fc.asyncProperty(
    fc.commands(commands, { maxCommands: 60, size: 'max' }),
    async (steps) => {
      vi.clearAllTimers();
      const storage = newStorage();
      const world = new World(storage ? () => storage : blockedStorage);
      const chosen = {};
      await world.load();
      await fc.asyncModelRun(() => ({ model: chosen, real: world }), steps);

      world.queue.finish();
      await world.recover();
      for (const request of world.requests) world.handle(request);
      expect(world.stored).toEqual({ seq: expect.any(Number), answers: chosen, isFinished: true });
      expect(world.queue.getState().phase).toBe('finished');
      expect(world.tabs[world.front].sittings.unsentCount()).toBe(0);
    },
  );
  await fc.assert(property, { seed: 20270301, numRuns: 300 });
});

async function leaveUnsent() {
  const storage = makeStorage();
  const world = new World(() => storage);
  await world.load();
  world.queue.choose(1, 1);
  return { world, storage, sittings: world.tabs[0].sittings };
}

test("someone else's visit neither counts nor removes unsent answers, and their owner's sends them", async () => {
  const { world, sittings } = await leaveUnsent();
  await world.settle(world.requests[0], lost);
  await sittings.signedInAs({ loginId: 'K0002', parts: [part] });
  expect([sittings.unsentCount(), sittings.keptCount(), sittings.isSending()]).toEqual([0, 0, false]);
  expect((await sittings.open(part, 'K0002')).queue.getState().answers).toEqual({});
  sittings.forget();

  await sittings.signedInAs({ loginId: 'K0001', parts: [part] });
  await world.recover();
  expect(world.stored.answers).toEqual({ 1: 1 });
});

test.each([
  ['K0001', 1],
  ['K0002', 0],
])('after a week, a sign-in by %s leaves %i draft', async (loginId, count) => {
  const { storage, sittings } = await leaveUnsent();
  vi.setSystemTime(Date.now() + 8 * dayMs);
  await sittings.signedInAs({ loginId, parts: [] });
  expect(new Drafts('key', () => storage).all()).toHaveLength(count);
});

test("release 0.1.0's draft is sent, and then removed", async () => {
  const storage = makeStorage();
  storage.setItem(
    'mochiaji:key:draft:part',
    '{"acknowledged":{"seq":0,"answers":{}},"inFlight":{"seq":1,"answers":{"1":2}},"waiting":{"2":3},"disputed":{},"loginId":"K0001","sittingId":"sitting"}',
  );
  const world = new World(() => storage);
  await world.load();
  await world.recover();
  expect(world.stored.answers).toEqual({ 1: 2, 2: 3 });
  expect(new Drafts('key', () => storage).all()).toEqual([]);
});

test('answers to a part that was finished elsewhere are kept, so that the menu can say so', async () => {
  const { sittings } = await leaveUnsent();
  await sittings.signedInAs({ loginId: 'K0001', parts: [{ ...part, status: 'finished' }] });
  expect([sittings.unsentCount(), sittings.keptCount(part.id)]).toEqual([0, 1]);
});

test('two openings at once give one sitting', async () => {
  const { sittings } = await leaveUnsent();
  const [first, second] = await Promise.all([sittings.open(part, 'K0001'), sittings.open(part, 'K0001')]);
  expect(first).toBe(second);
});

test('answers that came too late are sent once the sitting is reopened', async () => {
  const { world, sittings } = await leaveUnsent();
  await world.settle(world.requests[0], new CallError(new Problem('part_timed_out').body));
  expect(sittings.unsentCount()).toBe(0);

  await sittings.signedInAs({ loginId: 'K0001', parts: [part] });
  await world.recover();
  expect(world.stored.answers).toEqual({ 1: 1 });
});

test('when storage fills up, no older draft is left to undo a later choice', async () => {
  const { world, storage, sittings } = await leaveUnsent();
  storage.setItem = blockedStorage;
  world.queue.choose(1, 2);
  expect(sittings.unsentCount()).toBe(1);
  expect(new Drafts('key', () => storage).all()).toEqual([]);
});

test.each(['{"sitt', 'null', '[]'])('a damaged draft %s is passed over', async (text) => {
  const { world, storage } = await leaveUnsent();
  storage.setItem('mochiaji:key:draft:part:K0001', text);
  await world.load();
  expect(world.queue.getState()).toMatchObject({ answers: {}, status: 'saved' });
});
