import { defineConfig } from '@playwright/test';
import chromium from './playwright.config.ts';
import { FIREFOX_DOWNLOADS } from './src/support/downloads.ts';

/** The tests tagged @main, in a stock Firefox, which Playwright drives through WebDriver BiDi. */
export default defineConfig(chromium, {
  grep: /@main/,
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: { executablePath: process.env.FIREFOX_PATH, downloadsPath: FIREFOX_DOWNLOADS },
  },
});
