import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { minuteMs } from '../../domain/time/durations.ts';
import type { Assemblies } from '../threads/assemblies.ts';
import type { DocumentTasks } from '../threads/documents.ts';
import type { Computations } from '../threads/statistics.ts';
import { installedPath } from './installation.ts';

type Batch<Kind extends keyof Assemblies> = Parameters<ReturnType<Assemblies[Kind]>['add']>[0];
type Page<Kind extends keyof Computations> = Parameters<Computations[Kind]>[1];

export interface Threads {
  /** An aborted `signal` ends the task's thread, however it is stuck, and rejects with an AbortError. */
  run<Task extends keyof DocumentTasks>(
    task: Task,
    input: Parameters<DocumentTasks[Task]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<DocumentTasks[Task]>>>;

  /** Streams a large file. Batches are read only as fast as the thread and the consumer take them. */
  assemble<Kind extends keyof Assemblies>(
    kind: Kind,
    options: Parameters<Assemblies[Kind]>[0],
    batches: AsyncIterable<Batch<Kind>> | Iterable<Batch<Kind>>,
  ): AsyncGenerator<Uint8Array>;

  /** Computes statistics over many people, whose rows go to the thread a page at a time. */
  compute<Kind extends keyof Computations>(
    kind: Kind,
    options: Parameters<Computations[Kind]>[0],
    pages: AsyncIterable<Page<Kind>> | Iterable<Page<Kind>>,
  ): Promise<ReturnType<Computations[Kind]>>;
}

/** One core stays free for the examinees. */
export const spareCores = Math.max(1, Math.min(4, availableParallelism() - 1));

/** How many exports, imports and analyses a process works on at once. */
export const bulkPlaces = 2 * (spareCores + 1);

/** Threads get lower heap limits, because by default V8 lets garbage grow to several times what is in use. */
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 12 };

/** On Linux, long work then gets a third of the share of a busy core that the examinees' thread gets. */
const niceIncrement = 5;

/** Tasks that read a user's file, and so may take until their deadline. */
const readers = new Set<keyof DocumentTasks>([
  'readAnswers',
  'readPackFile',
  'readPaperAnswers',
  'readRoster',
  'readWeights',
  'wake',
]);

const reportAssemblies = new Set<keyof Assemblies>(['reportsAsOnePdf', 'reportsAsZip']);

/** Hands a thread one batch after another and then null, and gives what it answers. */
async function* streamThrough<Answer>(
  pool: Piscina,
  request: object,
  batches: AsyncIterable<unknown> | Iterable<unknown>,
): AsyncGenerator<Answer> {
  const { port1: port, port2: theirs } = new MessageChannel();
  const task = pool.run({ ...request, port: theirs }, { transferList: [theirs] as never });
  const failed = new AbortController();
  task.catch((error) => failed.abort(error));

  const exchange = async (batch: unknown): Promise<Answer> => {
    port.postMessage(batch);
    const [answer] = await once(port, 'message', { signal: failed.signal }).catch(() => task);
    return answer;
  };

  try {
    // The thread works on one batch while the next is being read.
    let working: Promise<Answer> | undefined;
    for await (const batch of batches) {
      const answer = await working;
      working = exchange(batch);
      working.catch(() => {});
      if (answer) yield answer;
    }
    if (working) yield await working;
    yield await exchange(null);
    await task;
  } finally {
    // Closing the port ends an unfinished task, and leaves its thread to the other tasks that share it.
    port.close();
  }
}

/** Picks the least busy thread, or null to start another. Piscina's own choice would put every task on the first. */
function spreadOverCores<Worker extends { currentUsage: number }>(
  _task: unknown,
  workers: Worker[],
): Worker | null {
  const [leastBusy = null] = workers.toSorted((a, b) => a.currentUsage - b.currentUsage);
  return leastBusy?.currentUsage === 0 || workers.length >= spareCores ? leastBusy : null;
}

export function startThreads(): Threads & { stop(): Promise<void> } {
  const pools: Piscina[] = [];
  function createPool(entry: string, options: ConstructorParameters<typeof Piscina>[0]): Piscina {
    const filename = installedPath('dist/threads', entry);
    const pool = new Piscina({
      filename,
      minThreads: 0,
      idleTimeout: minuteMs,
      atomics: 'disabled',
      resourceLimits,
      ...options,
    });
    pools.push(pool);
    return pool;
  }

  // A thread holds the parsed fonts, so it is worth keeping for a while.
  const documents = createPool('documents.js', { maxThreads: spareCores, idleTimeout: 5 * minuteMs });
  // Every import in progress has a thread, so that no deadline runs out in a queue.
  const reading = createPool('documents.js', { maxThreads: bulkPlaces });
  // Assemblies take turns in a thread, a batch each, so a short one never waits for the end of a long one.
  const shared = {
    maxThreads: spareCores,
    concurrentTasksPerWorker: Number.POSITIVE_INFINITY,
    loadBalancer: spreadOverCores,
    niceIncrement,
  };
  const reports = createPool('assemblies.js', shared);
  const tables = createPool('assemblies.js', shared);
  const statistics = createPool('statistics.js', { maxThreads: bulkPlaces, niceIncrement });

  return {
    run: (task, input, signal) => (readers.has(task) ? reading : documents).run({ task, input }, { signal }),
    assemble: (kind, options, batches) =>
      streamThrough(reportAssemblies.has(kind) ? reports : tables, { kind, options }, batches),
    async compute(kind, options, pages) {
      let outcome: unknown;
      for await (const answer of streamThrough(statistics, { kind, options }, pages)) outcome = answer;
      return outcome as never;
    },
    stop: async () => void (await Promise.all(pools.map((pool) => pool.destroy()))),
  };
}

async function* until<Item>(
  signal: AbortSignal,
  items: AsyncIterable<Item> | Iterable<Item>,
): AsyncGenerator<Item> {
  for await (const item of items) {
    signal.throwIfAborted();
    yield item;
  }
}

/** Wraps the threads so that they begin no further task or batch once `signal` is aborted. */
export function threadsUntil(threads: Threads, signal: AbortSignal): Threads {
  return {
    run: (task, input, deadline) =>
      signal.aborted ? Promise.reject(signal.reason) : threads.run(task, input, deadline),
    assemble: (kind, options, batches) => threads.assemble(kind, options, until(signal, batches)),
    compute: (kind, options, pages) => threads.compute(kind, options, until(signal, pages)),
  };
}
