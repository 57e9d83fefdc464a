import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { APPS, byApp, framePath, OTHERS } from '../src/apps.ts';
import type { Builds } from '../src/measure/results.ts';
import {
  appFolder,
  buildBoard,
  buildFrame,
  buildPlayer,
  playerStyles,
  textOf,
  UNHURRIED,
  type Output,
} from './builds.ts';
import { weighFirstGame, weighFramework } from './bytes.ts';
import { counters } from './counters.ts';
import { readSources } from './sources.ts';
import { readTour } from './tour.ts';

/** The React Compiler's port to Rust. */
const COMPILER = 'oxc-transform-react';

function versionOf(name: string, folder: string): string {
  const manifest = readFileSync(join(folder, 'node_modules', name, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

const readVersions = (): Builds['versions'] => ({
  React: versionOf('react', appFolder('React')),
  'React Compiler': `${COMPILER} ${versionOf(COMPILER, appFolder('React'))}`,
  Solid: versionOf('solid-js', appFolder('Solid')),
  '@solid-primitives/keyed': versionOf('@solid-primitives/keyed', appFolder('Solid')),
  'Solid 2': versionOf('solid-js', join(import.meta.dirname, '..')),
});

const weighBoards = async (): Promise<Builds['boards']> => ({
  React: weighFramework(await buildBoard('React')),
  Solid: weighFramework(await buildBoard('Solid')),
  'React, no Compiler': weighFramework(await buildBoard('React, no Compiler')),
  'Solid 2': weighFramework(await buildBoard('Solid 2')),
});

/** Adds a frame for each contender to the page, and gives the page the apps' sizes and sources. */
export function comparison(): Plugin {
  const modules = new Map<string, string>();
  const provide = (id: string, value: unknown) => modules.set(id, `export default ${JSON.stringify(value)}`);

  return {
    name: 'tiletrio-comparison',
    enforce: 'pre',
    config: () => ({ build: UNHURRIED }),
    async buildStart() {
      provide('virtual:tour', readTour());
      const players = { React: await buildPlayer('React'), Solid: await buildPlayer('Solid') };
      const emit = (fileName: string, source: string) => this.emitFile({ type: 'asset', fileName, source });
      function emitFrame(path: string, frame: Output, player: Output): void {
        emit(`${path}player.css`, playerStyles(player));
        for (const file of frame) emit(path + file.fileName, textOf(file));
      }
      for (const app of APPS) {
        emitFrame(framePath(app), await buildFrame(app), players[app]);
        emitFrame(framePath(app, 'counted'), await buildFrame(app, counters(app)), players[app]);
      }
      for (const other of OTHERS) emitFrame(framePath(other), await buildFrame(other), players.Solid);
      provide('virtual:sources', readSources());
      provide('virtual:builds', {
        versions: readVersions(),
        apps: byApp((app) => weighFirstGame(players[app])),
        boards: await weighBoards(),
      } satisfies Builds);
    },
    resolveId: (id) => (modules.has(id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0') ? modules.get(id.slice(1)) : undefined),
  };
}
