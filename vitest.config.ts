import { existsSync, readdirSync, readFileSync, statfsSync } from 'node:fs';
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

// These try every call, flood the server or start the built commands, so they run under `npm run test:exhaustive`.
const exhaustiveTests = [
  'src/server/{access,compat/access,input,random-actions}.test.ts',
  'src/server/{features/accounts/throttle,platform/http/overload}.test.ts',
  'src/cli/**/*.test.ts',
];

// Unit test files share a process, which halves their time. A file that mocks or stubs anything gets its own.
const mockingTests = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && /\bvi\./.test(readFileSync(file, 'utf8')));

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
  {
    name: 'unit',
    include: ['{src,scripts}/**/*.test.ts'],
    exclude: [...serverTests, ...mockingTests],
    isolate: false,
  },
  { name: 'unit-mocking', include: mockingTests, exclude: serverTests },
  { ...server, exclude: [...apart, ...exhaustiveTests] },
];
const byMode = new Map([
  ['exhaustive', [{ ...server, include: exhaustiveTests, exclude: [...apart, ...lifecycleTests] }]],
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
