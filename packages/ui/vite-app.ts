import type { PluginOption, Rolldown, UserConfig, UserConfigFnObject } from 'vite';

const DEV_PORTS = { react: 5173, solid: 5174 };

const GAMES = ['2048', 'colour-sort', 'solitaire'];

/** Few files compress better than many, so each part of a first load is one, with all that it needs. */
const groups: Rolldown.CodeSplittingGroup[] = [
  // With the few modules that the game and the home page both need.
  {
    name: 'start',
    test: /(main|Piece|Shapes|Notices)\.tsx$|(numbers|resume)\.ts$|index\.html$/,
    priority: 5,
  },
  {
    name: 'play',
    test: /PlayScreen\.tsx$|[\\/]play[\\/]open\.ts$|engine.src.(notation|rng|columns)\.ts$/,
    priority: 4,
  },
  // A game's look is apart from its rules, which the home page's pictures do without.
  // The chapters' backdrops go with Colour Sort's, so that a level has its own from the first paint.
  { name: 'colour-sort-look', test: /colour-sort.layout\.ts$|(colour-sort|chapters)\.css$/, priority: 3 },
  { name: '2048-look', test: /2048(.layout\.ts|\.css)$/, priority: 3 },
  { name: 'solitaire-look', test: /solitaire(.layout\.ts|\.css)$/, priority: 3 },
  ...GAMES.map((id) => ({ name: id, test: new RegExp(`${id}.definition\\.ts$`), priority: 2 })),
  { name: 'home', test: /HomeScreen\.tsx$|app[\\/]home\.ts$/, priority: 1 },
  // All the other code but translations and puzzles, which few need.
  { name: 'rest', test: /\.tsx$|shell[\\/]src[\\/](app|features|platform|storage)[\\/]/ },
];

/** A translation is named after its language, so that the service worker can keep only those that are used. */
function chunkFileNames({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const language = /messages[\\/](\w+)[\\/]index\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return language ? `assets/[hash:7].${language}.js` : 'assets/[hash:7].js';
}

const unindentedHtml: PluginOption = {
  name: 'unindented-html',
  transformIndexHtml: { order: 'post', handler: (html) => html.replaceAll(/>\s+</g, '><') },
};

/** Or the page would be painted once before the script has set the player's theme. */
const renderBlockingScript: PluginOption = {
  name: 'render-blocking-script',
  transformIndexHtml: { order: 'post', handler: (html) => html.replace('<script ', '<script blocking="render" ') },
};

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
    plugins: [framework, unindentedHtml, renderBlockingScript],
    build: {
      ...shellConfig.build,
      modulePreload: {
        ...shellConfig.build.modulePreload,
        // The start fetches all the rest ahead, so no later file has to carry the list again.
        resolveDependencies: (_file, needed, { hostId }) => (hostId.includes('index') ? needed : []),
      },
      rolldownOptions: {
        output: {
          codeSplitting: { groups },
          hashCharacters: 'base36',
          chunkFileNames,
          assetFileNames: 'assets/[hash:7][extname]',
        },
      },
    },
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
