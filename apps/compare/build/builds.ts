import { join } from 'node:path';
import { build, type InlineConfig, type Rolldown } from 'vite';
import type { AppName, Build } from '../src/apps.ts';
import { counters } from './counters.ts';

export type Output = readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[];

/** Builds inside a build are slow by nature, so the bundler's warning of slow plugins is no news. */
export const UNHURRIED = { rolldownOptions: { checks: { bundlerTimings: false } } };

const FRAME = join(import.meta.dirname, '../frame');

export const appFolder = (app: AppName): string => join(import.meta.dirname, '../..', `web-${app.toLowerCase()}`);

export const textOf = (file: Output[number]): string =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** Builds in memory, with the app's own configuration. */
async function buildAs(app: AppName, config: InlineConfig): Promise<Output> {
  const result = await build({
    ...config,
    configFile: join(appFolder(app), 'vite.config.ts'),
    logLevel: 'warn',
    build: { ...config.build, ...UNHURRIED, write: false },
  });
  if (!('output' in result)) throw new Error(`The ${app} app did not build to a single output.`);
  return result.output;
}

/** The player's bundle, byte for byte, with maps that say where each byte came from. */
export const buildPlayer = (app: AppName): Promise<Output> =>
  buildAs(app, { root: appFolder(app), build: { sourcemap: 'hidden' } });

const frameOf = (renderer: string): InlineConfig => ({
  root: FRAME,
  resolve: { alias: { 'virtual:renderer': renderer, '@preact/signals-core': join(FRAME, 'signals.ts') } },
});

/** A counted frame is not minified, so that its components keep their names. */
export const buildFrame = (app: AppName, kind: Build): Promise<Output> =>
  buildAs(app, {
    ...frameOf(join(appFolder(app), 'src/embed.tsx')),
    ...(kind === 'counted' && { plugins: [counters(app)], build: { minify: false } }),
  });

/** It has no JSX, so either app's configuration gives the same. */
export const buildFloor = (): Promise<Output> => buildAs('Solid', frameOf(join(FRAME, 'plain.ts')));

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
