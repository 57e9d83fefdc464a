import { defineConfig } from 'vitest/config';

const conditions = ['@tiletrio/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { testTimeout: 60_000 },
});
