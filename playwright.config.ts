import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

const port = process.env.E2E_PORT ?? '3190';
const baseURL = `http://127.0.0.1:${port}`;

// The main job, a recruiter's season, every screen for every role, both sign-ins, and the exam's pages.
const core = [
  '{main-job,season,routes,accounts-sign-in}.spec.ts',
  'exam/{flow,kinds,sign-in,accessibility}.spec.ts',
];

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${port}`,
  // `npm test` runs the first, `npm run test:exhaustive` the second, and `npm run test:engines` the third.
  projects: [
    { name: 'core', testMatch: core },
    { name: 'features', testIgnore: [...core, 'engines/**'] },
    { name: 'engines', testMatch: 'engines/*.spec.ts' },
  ],
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL,
    locale: 'ja-JP',
    // Far from Tokyo, like the server below, so that any use of a local clock shows.
    timezoneId: 'America/Los_Angeles',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: 'node e2e/support/server.mjs',
    url: `${baseURL}/healthz`,
    env: { PORT: port, TZ: 'America/Los_Angeles' },
    timeout: 120_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 15_000 },
  },
});
