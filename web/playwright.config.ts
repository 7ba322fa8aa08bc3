import { defineConfig } from '@playwright/test';
import { lightChromiumOptions } from './scripts/setup/browsers.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.{ts,js}',
  outputDir: '../build/test-results',
  globalSetup: './tests/support/serve-dist.ts',
  forbidOnly: Boolean(process.env.CI),
  // Nothing is timed here, so the limits only have to end a test that hangs.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // The offline tests allow the service worker. Elsewhere it would only copy the page, once for each test.
  // Animations would take a tenth of the time, so only the tests of the board and of play have them.
  use: { launchOptions: lightChromiumOptions(), serviceWorkers: 'block', reducedMotion: 'reduce' },
});
