import type { PluginOption, Rolldown, UserConfig, UserConfigFnObject } from 'vite';

const DEV_PORTS = { react: 5173, solid: 5174 };

/** Few files compress better than many: one for what every page needs, one for 2048, and one for the home page. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'], priority: 2 },
  { name: '2048', test: /shell[\\/]src[\\/]games[\\/]2048[\\/]definition\.ts$/, priority: 1 },
  { name: 'home', test: /HomeScreen\.tsx$/ },
];

/** For the first load's sake: the list of files to preload would cost it 1 kB, and Terser's output is smaller. */
const SMALL: UserConfig['build'] = { modulePreload: false, minify: 'terser', terserOptions: { compress: { passes: 2 } } };

/** What any page that is built on the shell needs. */
export const shellConfig = {
  base: './',
  resolve: { conditions: ['@tiletrio/source', 'module', 'browser', 'development|production'] },
  worker: { format: 'es' },
  build: { modulePreload: { polyfill: false }, chunkSizeWarningLimit: 4000, reportCompressedSize: false },
  clearScreen: false,
} satisfies UserConfig;

/** One configuration for both apps, so that the framework's plugin is the only difference in their builds. */
export function appConfig(app: keyof typeof DEV_PORTS, framework: PluginOption): UserConfigFnObject {
  const other = app === 'react' ? 'solid' : 'react';
  return ({ command }) => ({
    ...shellConfig,
    ...(command === 'serve' && { base: `/${app}/` }),
    plugins: [framework],
    build: { ...shellConfig.build, ...SMALL, rolldownOptions: { output: { codeSplitting: { groups } } } },
    // Each dev server also passes on the other app, so that the two share an origin and with it their saves.
    server: {
      port: DEV_PORTS[app],
      strictPort: true,
      proxy: {
        [`/${other}/`]: { target: `http://localhost:${DEV_PORTS[other]}`, ws: true },
        '/api/': 'http://localhost:2048',
        // It compares production builds, so it comes from the built site.
        '/compare/': 'http://localhost:2048',
      },
    },
  });
}
