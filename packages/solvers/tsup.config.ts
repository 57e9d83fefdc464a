import { basename } from 'node:path';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** A worker is sent its weights (see `src/worker/weights.ts`), so the package holds no second copy of them. */
const sentWeights: Plugin = {
  name: 'sent-weights',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/](2048|solitaire)[\\/]weights[^\\/]*\.ts$/ }, ({ path }) => ({
      contents: `export const { weights } = globalThis.sentWeights['${basename(path, '.ts')}'];`,
    }));
  },
};

/** Bundles a worker for `worker-script:GAME`, with the engine inside it and without the other games' advisors. */
const workerScripts: Plugin = {
  name: 'worker-scripts',
  setup({ onResolve, onLoad, esbuild }) {
    onResolve({ filter: /^worker-script:/ }, ({ path }) => ({ path: path.replace(':', '-'), namespace: 'worker' }));
    onLoad({ filter: /^/, namespace: 'worker' }, async ({ path }) => {
      const id = path.replace('worker-script-', '');
      const oneGame: Plugin = {
        name: 'one-game',
        setup: (build) =>
          build.onResolve({ filter: /^\.\/[^/]+\// }, (wanted) =>
            wanted.kind === 'dynamic-import' && !wanted.path.startsWith(`./${id}/`) ? { external: true } : undefined,
          ),
      };
      const { outputFiles } = await esbuild.build({
        entryPoints: ['src/worker/script.ts'],
        bundle: true,
        minify: true,
        write: false,
        target: 'es2022',
        conditions: ['@tiletrio/source'],
        define: { GAME_ID: JSON.stringify(id) },
        plugins: [oneGame, sentWeights],
      });
      return { contents: outputFiles[0]!.text, loader: 'text' };
    });
  },
};

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    position: 'src/position.ts',
    puzzles: 'src/puzzles.ts',
    arena: 'src/arena/index.ts',
    'arena-thread': 'src/arena/thread.ts',
    worker: 'src/worker/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // In CommonJS too, so that a game's code and weights are read only when it is asked for.
  splitting: true,
  treeshake: true,
  clean: true,
  // `import.meta.url` in CommonJS, by which the arena finds its thread's script.
  shims: true,
  removeNodeProtocol: false,
  esbuildPlugins: [workerScripts],
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
