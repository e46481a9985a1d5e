import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.mjs';

const port = process.env.E2E_PORT ?? '3190';
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${port}`,
  // `npm run test:engines` runs the second, which needs programs that `npm test` does not install.
  projects: [
    { name: 'chromium', testIgnore: 'engines/**' },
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
