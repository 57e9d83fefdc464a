import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { defineConfig } from 'tsup';

/** Imports `x.css?inline` as text, as Vite does. */
const inlineCss: Plugin = {
  name: 'inline-css',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path,
      namespace: 'inline',
      pluginData: resolveDir,
    }));
    onLoad({ filter: /./, namespace: 'inline' }, async ({ path, pluginData: folder }) => {
      const entryPoints = [join(folder, path.replace('?inline', ''))];
      const { outputFiles } = await build({
        entryPoints,
        bundle: true,
        minify: true,
        write: false,
        target: 'safari16.4',
      });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    2048: 'src/games/2048/index.ts',
    'colour-sort': 'src/games/colour-sort/index.ts',
    solitaire: 'src/games/solitaire/index.ts',
    samples: 'src/samples.ts',
    element: 'src/element/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  splitting: true,
  treeshake: true,
  clean: true,
  esbuildPlugins: [inlineCss],
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
