import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig } from 'tsup';

const require = createRequire(import.meta.url);
const SITE = join(require.resolve('@tiletrio/site/package.json'), '../dist');
const DEV_OUTPUT = 'node_modules/.cache/dev';

async function copySite() {
  await rm('dist/site', { recursive: true, force: true });
  if (existsSync(SITE)) await cp(SITE, 'dist/site', { recursive: true });
  else console.warn('The site is not built, so this build serves the API alone.');
}

export default defineConfig(({ watch }) => ({
  entry: {
    cli: 'src/cli.ts',
    'verify-worker': 'src/submissions/verify-worker.ts',
    'arena-thread': '../../packages/solvers/src/arena/thread.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  // The database drivers are all that an installed copy depends on.
  noExternal: [/^(?!(libsql|pg)$)/],
  external: ['libsql', 'pg'],
  esbuildOptions(options) {
    options.conditions = ['@tiletrio/source'];
  },
  ...(watch
    ? {
        outDir: DEV_OUTPUT,
        // From the repository's root, so that it shares the database of `npm start`.
        onSuccess: `cd ../.. && node apps/server/${DEV_OUTPUT}/cli.js --port 2048`,
      }
    : { onSuccess: copySite }),
}));
