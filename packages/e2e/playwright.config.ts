import { defineConfig } from '@playwright/test';
import type { Options } from './src/support/fixtures.ts';

// Chromium heeds only the last such list, so this repeats what matters of Playwright's own. The rest saves the
// renderers that each test would start for an address bar and a spare.
const UNUSED_FEATURES = [
  ['DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'MediaRouter', 'OptimizationHints', 'PaintHolding', 'Translate'],
  ['RenderDocument', 'SpareRendererForSitePerProcess', 'WebUIOmniboxAimPopup', 'WebUIOmniboxPopup'],
].flat();

// One tile for each layer, so that nothing off screen is painted in the background. On a busy machine, Chromium 156
// can stop drawing a page for good when a resize needs a tile that is still being painted there.
const WHOLE_LAYERS = ['--max-untiled-layer-width=4096', '--max-untiled-layer-height=4096'];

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
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [`--disable-features=${UNUSED_FEATURES.join()}`, ...WHOLE_LAYERS],
    },
    actionTimeout: 20_000,
    viewport: { width: 390, height: 844 },
    // A test asks for motion, or for the service worker, where that is its subject.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
  // `npm test` runs the tests tagged @main, which Firefox runs too, and @quick. `npm run test:long` runs the rest.
  projects: [
    // A test tagged @both opens the two apps itself. One tagged @once looks only at the DOM, which they have in common.
    { name: 'react', use: { appName: 'react' }, grepInvert: /@once/ },
    { name: 'solid', use: { appName: 'solid' }, grepInvert: /@both/ },
  ],
});
