import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    core: 'src/core.ts',
    2048: 'src/2048/index.ts',
    'colour-sort': 'src/colour-sort/index.ts',
    solitaire: 'src/solitaire/index.ts',
    env: 'src/env/index.ts',
    authoring: 'src/authoring/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Shared chunks in CommonJS too, so that every entry has the same games and the same EngineError.
  splitting: true,
  treeshake: true,
  clean: true,
  plugins: [
    {
      // esbuild turns top-level constants into `var`s, which V8 cannot fold: that slows 2048 by a tenth.
      // The engine has no top-level variables, so all of them can be turned back.
      name: 'keep-constants',
      renderChunk: (code) => ({ code: code.replace(/^var (?=\w+ = )/gm, 'const ') }),
    },
    {
      // No chunk has side effects, so these do nothing but draw warnings from users' bundlers.
      name: 'drop-bare-imports',
      renderChunk: (code) => ({ code: code.replace(/^import "\.\/chunk-\w+\.js";\n/gm, '') }),
    },
  ],
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
});
