import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    2048: 'src/games/2048/index.ts',
    'colour-sort': 'src/games/colour-sort/index.ts',
    solitaire: 'src/games/solitaire/index.ts',
    samples: 'src/samples.ts',
  },
  format: 'esm',
  target: 'es2022',
  treeshake: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
