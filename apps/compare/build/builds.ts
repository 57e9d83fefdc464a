import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import solid2 from '@solidjs/vite-plugin';
import { build, mergeConfig, normalizePath, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { shellConfig } from '../../../packages/ui/vite-app.ts';
import { FLOOR, type AppName, type Contender } from '../src/apps.ts';

export type Output = readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[];

/** Builds inside a build are slow by nature, so the bundler's warning of slow plugins is no news. */
export const UNHURRIED = { rolldownOptions: { checks: { bundlerTimings: false } } };

const FRAME = join(import.meta.dirname, '../frame');

export const appFolder = (app: AppName): string => join(import.meta.dirname, '../..', `web-${app.toLowerCase()}`);

export const textOf = (file: Output[number]): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

interface Source {
  readonly config: InlineConfig;
  /** The module that a frame draws with. */
  readonly renderer: string;
}

/** An app is built with its own configuration, and the rest with what the apps share. */
function sourceOf(contender: Contender): Source {
  const other = (renderer: string, ...plugins: Plugin[]) => ({
    config: { ...shellConfig, configFile: false as const, plugins },
    renderer: join(import.meta.dirname, '..', renderer),
  });
  if (contender === FLOOR) return other('frame/plain.ts');
  if (contender === 'React, no Compiler') return other('boards/react/embed.tsx');
  if (contender === 'Solid 2') return other('boards/solid-2/embed.tsx', ...solid2());
  const folder = appFolder(contender);
  return { config: { configFile: join(folder, 'vite.config.ts') }, renderer: join(folder, 'src/embed.tsx') };
}

/** Solid's plugins look for the library from the build's root, where the Solid app would be given this package's Solid 2. */
const ownDependencies: Plugin = {
  name: 'tiletrio-own-dependencies',
  enforce: 'post',
  config({ resolve }) {
    delete resolve?.dedupe;
  },
};

async function buildAs(contender: Contender, config: InlineConfig): Promise<Output> {
  const inMemory = { logLevel: 'warn', plugins: [ownDependencies], build: { ...UNHURRIED, write: false } };
  const result = await build(mergeConfig(mergeConfig(sourceOf(contender).config, config), inMemory));
  if (!('output' in result)) throw new Error(`${contender} did not build to a single output.`);
  return result.output;
}

/** The player's bundle, byte for byte, with maps that say where each byte came from. */
export const buildPlayer = (app: AppName): Promise<Output> =>
  buildAs(app, { root: appFolder(app), build: { sourcemap: 'hidden' } });

/** A counted frame is not minified, so that its components keep their names. */
export const buildFrame = (contender: Contender, counted?: Plugin): Promise<Output> =>
  buildAs(contender, {
    root: FRAME,
    resolve: {
      alias: { 'virtual:renderer': sourceOf(contender).renderer, '@preact/signals-core': join(FRAME, 'signals.ts') },
    },
    ...(counted && { plugins: [counted], build: { minify: false } }),
  });

/** Each board's component, from its renderer's folder, and what mounts it. */
const BOARDS = {
  React: ['board/Board.tsx', "export { createRoot } from 'react-dom/client';"],
  Solid: ['board/Board.tsx', "export { render } from 'solid-js/web';"],
  'React, no Compiler': ['Board.tsx', "export { createRoot } from 'react-dom/client';"],
  'Solid 2': ['Board.tsx', "export { render } from '@solidjs/web';"],
} as const;

/** A bundle of nothing but the board and as much of its framework as that needs. It is weighed, and never run. */
export function buildBoard(contender: keyof typeof BOARDS): Promise<Output> {
  const [path, mounting] = BOARDS[contender];
  const input = normalizePath(join(sourceOf(contender).renderer, '..', path));
  return buildAs(contender, {
    root: FRAME,
    plugins: [
      {
        name: 'tiletrio-mounting',
        enforce: 'pre',
        load: (id) => (id === input ? readFileSync(id, 'utf8') + mounting : undefined),
      },
    ],
    build: { sourcemap: 'hidden', rolldownOptions: { input, preserveEntrySignatures: 'allow-extension' } },
  });
}

/** All of the player's stylesheets, the entry's first: the order in which a player's browser meets them. */
export function playerStyles(player: Output): string {
  const all = player.map(({ fileName }) => fileName).filter((name) => name.endsWith('.css'));
  const names = new Set([...player.filter(isEntry).flatMap(stylesheetsOf), ...all]);
  return Array.from(names, (name) => textOf(fileNamed(player, name))).join('\n');
}

export const isEntry = (file: Output[number]): boolean => file.type === 'chunk' && file.isEntry;

export const stylesheetsOf = (file: Output[number]): string[] =>
  file.type === 'chunk' ? [...(file.viteMetadata?.importedCss ?? [])] : [];

export function fileNamed(output: Output, name: string): Output[number] {
  const file = output.find(({ fileName }) => fileName === name);
  if (!file) throw new Error(`The build has no file ${name}.`);
  return file;
}
