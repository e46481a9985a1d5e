import { existsSync, statfsSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// Far from Tokyo, so that any use of the host's time zone shows.
process.env.TZ = 'America/Los_Angeles';

// A test that names a bucket without keys must never ask a cloud's metadata service for some.
process.env.AWS_EC2_METADATA_DISABLED = 'true';

const serverTests = ['src/server/**/*.test.ts', 'src/cli/**/*.test.ts'];

// These need ../shared/reference, so they run only under `npm run test:reference`.
const referenceTests = ['src/**/*.reference.test.ts'];

// These start servers of their own and take minutes, so they run only under `npm run test:faults`.
const faultTests = ['src/**/*.fault.test.ts'];

// Faults of one server's life: killed, locked out, drained, restored from a damaged archive. Each starts many
// processes, so `npm run test:faults` runs them on the embedded database, and `npm run test:server` on any.
const lifecycleTests = ['src/cli/{backup,monitoring,recover-admin,serve}.test.ts'];

/** Each test file copies a database folder of a thousand files, which is far quicker in memory. */
function scratchInMemory(): { TMPDIR?: string } {
  const TMPDIR = '/dev/shm';
  if (!existsSync(TMPDIR)) return {};
  const { bavail, bsize } = statfsSync(TMPDIR);
  return bavail * bsize > 2e9 ? { TMPDIR } : {};
}

// On the embedded database, or on the server that TEST_DATABASE_URL names.
// Its files share a process, which then loads the server and compiles the embedded engine only once.
const server = { name: 'server', include: serverTests, isolate: false, env: scratchInMemory() };
const apart = [...referenceTests, ...faultTests];

const ordinary = [
  { name: 'unit', include: ['{src,scripts}/**/*.test.ts'], exclude: serverTests, isolate: false },
  { ...server, exclude: [...apart, ...lifecycleTests] },
];
const byMode = new Map([
  ['server', [{ ...server, exclude: apart }]],
  ['reference', [{ name: 'reference', include: referenceTests }]],
  ['faults', [{ name: 'faults', include: [...faultTests, ...lifecycleTests], fileParallelism: false }]],
]);

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: (byMode.get(mode) ?? ordinary).map((test) => ({ extends: true as const, test })),
  },
}));
