import type { Environment } from '../src/server/platform/settings.ts';
import type { Server } from './server.ts';

export interface Figure {
  work: string;
  value: number;
  unit: 's' | 'ms' | 'kB' | 'MB' | '%' | '/s' | 'saves' | 'calls' | 'people';
  /** The most that is allowed, unless `isMinimum`. Without one the figure is only reported. */
  budget?: number;
  isMinimum?: true;
}

export interface Seeded {
  customerId: string;
  finishedTestId: string;
}

export interface Scene extends Seeded {
  server: Server;
  variables: Environment;
}

export async function timed<Result>(
  work: () => Promise<Result>,
): Promise<{ seconds: number; result: Result }> {
  const start = performance.now();
  const result = await work();
  return { seconds: (performance.now() - start) / 1000, result };
}

export function percentile(values: number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1] ?? Number.NaN;
}

/** Gives the median of three runs, after one that warms up. */
export async function median(run: () => Promise<number>): Promise<number> {
  await run();
  const [, middle = 0] = [await run(), await run(), await run()].sort((a, b) => a - b);
  return middle;
}
