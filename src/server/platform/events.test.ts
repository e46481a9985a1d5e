import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createEventBus } from './events.ts';

const [services, tx, event] = [{ name: 'services' }, { name: 'tx' }, { testId: 'a' }];

test("an event's handlers run one after another, on the transaction that raised it", async () => {
  const calls = [];
  const slow = async (...given) => {
    await setImmediate();
    calls.push(['slow', ...given]);
  };
  const quick = async (...given) => calls.push(['quick', ...given]);
  const bus = createEventBus({ testExtended: [slow, quick], reportsChanged: [quick] }, () => services);

  await bus.raise(tx, 'testExtended', event);
  expect(calls).toEqual([
    ['slow', services, tx, event],
    ['quick', services, tx, event],
  ]);
});

test("a handler's failure reaches the cause, and no later handler runs", async () => {
  const later = vi.fn();
  const failing = () => Promise.reject(new Error('no room'));
  const bus = createEventBus({ testExtended: [failing, later] }, () => services);

  await expect(bus.raise(tx, 'testExtended', event)).rejects.toThrow('no room');
  expect(later).not.toHaveBeenCalled();
});
