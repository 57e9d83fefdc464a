import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/index.ts', 'src/position.ts'],
  format: ['esm', 'cjs'],
  target: 'es2022',
  // In CommonJS too, so that a game's code and weights are read only when it is asked for.
  splitting: true,
  treeshake: true,
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
