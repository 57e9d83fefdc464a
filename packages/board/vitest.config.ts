import { defineConfig } from 'vitest/config';

const conditions = ['@tiletrio/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { isolate: false, testTimeout: 60_000 },
});
