import { gzipSync } from 'node:zlib';
import { decode } from '@jridgewell/sourcemap-codec';
import type { Bytes, Origin } from '../src/measure/results.ts';
import { fileNamed, isEntry, stylesheetsOf, textOf, type Output } from './builds.ts';

/** What `#/2048` asks for beyond the entry. Chunks are named by their hashes, so they are found by their modules. */
const FIRST_GAME = ['app/play/open.ts', 'games/2048/definition.ts', 'screens/play/PlayScreen.tsx'];
const FRAMEWORK = /node_modules\/(react|react-dom|scheduler|solid-js|@solidjs|@solid-primitives)\//;

const gzipped = (text: string): number => (text ? gzipSync(text, { level: 9 }).length : 0);

/** A map's paths start from the app's `dist/assets`. */
function originOf(source: string): Origin {
  if (FRAMEWORK.test(source)) return 'framework';
  return source.startsWith('../../src/') ? 'app' : 'shared';
}

/** Sorts a file's minified text by its source. Stylesheets and the page count as shared. */
export function splitByOrigin(code: string, map?: { mappings: string; sources: readonly (string | null)[] } | null) {
  const parts: Record<Origin, string> = { framework: '', app: '', shared: '' };
  const origins = map?.sources.map((source) => originOf(source ?? '')) ?? [];
  const mappings = decode(map?.mappings ?? '');
  let origin: Origin = 'shared';
  for (const [index, line] of code.split(/(?<=\n)/).entries()) {
    let start = 0;
    for (const [column, source] of mappings[index] ?? []) {
      parts[origin] += line.slice(start, column);
      start = column;
      // What the React Compiler adds to a component has no source of its own.
      origin = origins[source ?? -1] ?? origin;
    }
    parts[origin] += line.slice(start);
  }
  return parts;
}

function filesForFirstGame(player: Output): Set<Output[number]> {
  const game = FIRST_GAME.map((path) => {
    const chunk = player.find((file) => file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith(path)));
    if (!chunk) throw new Error(`No chunk holds ${path}.`);
    return chunk;
  });
  const files = new Set([fileNamed(player, 'index.html'), ...player.filter(isEntry), ...game]);
  for (const file of files) {
    const needed = file.type === 'chunk' ? [...file.imports, ...stylesheetsOf(file)] : [];
    for (const name of needed) files.add(fileNamed(player, name));
  }
  return files;
}

/** A file's gzipped size is shared out as its parts compress alone. */
function weigh(files: Iterable<Output[number]>): Bytes {
  const bytes = { framework: 0, app: 0, shared: 0 };
  let total = 0;
  for (const file of files) {
    const text = textOf(file);
    const parts = splitByOrigin(text, file.type === 'chunk' ? file.map : undefined);
    const size = gzipped(text);
    const scale = size / (gzipped(parts.framework) + gzipped(parts.app) + gzipped(parts.shared));
    bytes.framework += Math.round(gzipped(parts.framework) * scale);
    bytes.app += Math.round(gzipped(parts.app) * scale);
    total += size;
  }
  return { ...bytes, shared: total - bytes.framework - bytes.app, total };
}

/** What a player fetches before 2048 is playable. */
export const weighFirstGame = (player: Output): Bytes => weigh(filesForFirstGame(player));

export const weighFramework = (bundle: Output): number =>
  weigh(bundle.filter(({ type }) => type === 'chunk')).framework;
