import { defineConfig } from 'vitest/config';

const conditions = ['@tiletrio/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { testTimeout: 120_000, isolate: false, maxWorkers: 1 },
});
