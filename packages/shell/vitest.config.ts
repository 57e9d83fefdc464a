import { defineConfig } from 'vitest/config';

const conditions = ['@tiletrio/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  // A zone with daylight saving, far from UTC, so that a daily that followed UTC would fail.
  test: { env: { TZ: 'Pacific/Auckland' }, testTimeout: 60_000 },
});
