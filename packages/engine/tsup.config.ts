import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    core: 'src/core.ts',
    2048: 'src/2048/index.ts',
    'colour-sort': 'src/colour-sort/index.ts',
    solitaire: 'src/solitaire/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Shared chunks in CommonJS too, so that every entry has the same games and the same EngineError.
  splitting: true,
  treeshake: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
