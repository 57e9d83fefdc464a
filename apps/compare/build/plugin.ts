import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { APPS, byApp, framePath, type AppName } from '../src/apps.ts';
import { appFolder, buildFrame, buildPlayer, playerStyles, textOf, UNHURRIED } from './builds.ts';
import { weigh } from './bytes.ts';
import { readSources } from './sources.ts';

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
      const players = { React: await buildPlayer('React'), Solid: await buildPlayer('Solid') };
      for (const app of APPS) {
        const emit = (name: string, source: string) =>
          this.emitFile({ type: 'asset', fileName: framePath(app) + name, source });
        emit('player.css', playerStyles(players[app]));
        for (const file of await buildFrame(app)) emit(file.fileName, textOf(file));
      }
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
