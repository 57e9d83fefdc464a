import { defineConfig } from '@playwright/test';
import chromium from './playwright.config.ts';

/** Safari's engine, as Debian builds it. One worker, because two would race for a virtual display. */
export default defineConfig(chromium, { testMatch: '*.webkit.ts', workers: 1 });
