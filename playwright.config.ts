import { defineConfig } from '@playwright/test';
import { findChromium } from './test/support/chromium.ts';

const executablePath = findChromium();
if (!executablePath) console.warn('Chromium is not installed: the browser tests are left out, or fail if CI is true.');

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  workers: 2,
  // A shared CI machine can stall.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath },
    viewport: { width: 1360, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
