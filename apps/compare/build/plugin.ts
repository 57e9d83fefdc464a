import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { APPS, byApp, FLOOR, framePath, type AppName } from '../src/apps.ts';
import {
  appFolder,
  buildFloor,
  buildFrame,
  buildPlayer,
  playerStyles,
  textOf,
  UNHURRIED,
  type Output,
} from './builds.ts';
import { weigh } from './bytes.ts';
import { readSources } from './sources.ts';
import { readTour } from './tour.ts';

const PACKAGES = { React: 'react', Solid: 'solid-js' };

function versionOf(app: AppName): string {
  const manifest = readFileSync(join(appFolder(app), 'node_modules', PACKAGES[app], 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Adds a frame for each app to the page, and gives the page the apps' sizes and sources. */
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
        for (const kind of ['timed', 'counted'] as const)
          emitFrame(framePath(app, kind), await buildFrame(app, kind), players[app]);
      }
      emitFrame(framePath(FLOOR), await buildFloor(), players.Solid);
      provide('virtual:sources', readSources());
      provide(
        'virtual:builds',
        byApp((app) => ({ version: versionOf(app), bytes: weigh(players[app]) })),
      );
    },
    resolveId: (id) => (modules.has(id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0') ? modules.get(id.slice(1)) : undefined),
  };
}
