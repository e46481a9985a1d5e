import { availableParallelism, cpus } from 'node:os';
import { makeScratch } from '../src/server/test-support/scratch.ts';
import type { Figure } from './figure.ts';
import { measurements } from './measurements.ts';
import { seed } from './seed.ts';
import { startServer } from './server.ts';

// npm run bench [-- NAME…]     The method is in docs/operating/performance.md.

function report({ work, value, budget, isMinimum, unit }: Figure): void {
  const figure = `${value.toFixed(value < 10 && !Number.isInteger(value) ? 2 : 0)} ${unit}`;
  const isMet = budget === undefined || (isMinimum ? value >= budget : value <= budget);
  const verdict = budget === undefined ? '' : `   budget ${budget} ${unit}: ${isMet ? 'met' : 'MISSED'}`;
  console.log(`${work.padEnd(48)}${figure.padStart(10)}${verdict}`);
  if (!isMet) process.exitCode = 1;
}

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in measurements));
if (unknown)
  throw new Error(`There is no "${unknown}". Choose from: ${Object.keys(measurements).join(', ')}`);

const serverUrl = process.env.BENCH_DATABASE_URL ?? '';
const machine = `${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`;
console.log(`${serverUrl ? 'PostgreSQL' : 'Embedded database'}, ${machine}`);

const scratch = await makeScratch(serverUrl);
try {
  const seeded = await seed(scratch.variables);
  for (const [name, measure] of Object.entries(measurements)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    // Each measurement gets a new process, so that none gains from another's memory or warm caches.
    const server = await startServer(scratch.variables);
    (await measure({ server, variables: scratch.variables, ...seeded }).finally(server.stop)).forEach(report);
  }
} finally {
  await scratch.remove();
}
