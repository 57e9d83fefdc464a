import { defineConfig } from '@playwright/test';
import type { Options } from './src/support/fixtures.ts';

export default defineConfig<Options>({
  testDir: 'src',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Generous, for a busy machine: no test measures time.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
    actionTimeout: 20_000,
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'react', use: { appName: 'react' } },
    // A test tagged @both opens the two apps itself, so once is enough.
    { name: 'solid', use: { appName: 'solid' }, grepInvert: /@both/ },
  ],
});
