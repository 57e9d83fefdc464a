import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '@jridgewell/sourcemap-codec';
import { expect, test } from 'vitest';
import { APPS } from '../src/apps.ts';
import { appFolder } from './builds.ts';
import { splitByOrigin } from './bytes.ts';
import { counters } from './counters.ts';
import { highlight, readSource, readSources } from './sources.ts';
import { cut, readTour } from './tour.ts';

test('every byte of a bundle goes to the source it came from', () => {
  const sources = [
    '../../../../node_modules/react-dom/client.js',
    '../../src/App.tsx',
    '../../../../packages/shell/src/a.ts',
  ];
  const mappings = encode([
    [
      [2, 0, 0, 0],
      [5, 1, 0, 0],
    ],
    [[1, 2, 0, 0], [3, 1, 0, 0], [4]],
  ]);
  expect(splitByOrigin('ggFFFAA\nASSAA', { sources, mappings })).toEqual({
    framework: 'FFF',
    app: 'AA\nAAA',
    shared: 'ggSS',
  });
  expect(splitByOrigin('a{}\nb{}')).toEqual({ framework: '', app: '', shared: 'a{}\nb{}' });
});

test('the listings are the apps’ files, whole, with the adapters first', () => {
  const files = readSources();
  expect(files[0].path).toBe('useStore.ts');
  expect(files.map(({ path }) => path)).toContain('screens/play/PlayScreen.tsx');
  for (const { path, lines } of files) {
    for (const app of APPS) {
      const shown = lines[app].map((line) => `${line.map(([text]) => text).join('')}\n`).join('');
      const file = join(appFolder(app), 'src', path);
      expect(shown).toBe(existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : '');
    }
  }
});

test('JSX is highlighted', () => {
  expect(highlight('return <p id="a" />; // b').flat()).toEqual(
    expect.arrayContaining([
      ['return', 'keyword'],
      ['p', 'type'],
      ['id', 'attribute'],
      ['"a"', 'literal'],
      ['// b', 'comment'],
    ]),
  );
});

const textOf = (line) => line.map(([text]) => text).join('');

test('the tour is a few lines of each real file, under their own numbers', () => {
  const tour = readTour();
  expect(tour.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['Props and children', 'Context', 'Refs', 'Error boundaries', 'Async data']),
  );
  for (const { excerpts } of tour) {
    for (const app of APPS) {
      for (const { path, lines } of excerpts[app].passages) {
        const file = readSource(app, path).split('\n');
        expect(lines.length).toBeLessThan(20);
        for (const { number, line } of lines) expect(textOf(line).trim()).toBe(file[number - 1].trim());
      }
    }
  }
});

test('an excerpt is a whole statement or element, and one that has gone fails the build', () => {
  const code =
    'function A() {\n  run(() => {\n    go();\n  });\n  return (\n    <p id="a">\n      <b />\n    </p>\n  );\n}';
  const shown = (cue) => cut(code, [cue]).map(({ number, line }) => `${number}:${textOf(line)}`);
  expect(shown('go()')).toEqual(['2:run(() => {', '3:  go();', '4:});']);
  expect(shown('<b')).toEqual(['7:<b />']);
  expect(shown('id=')).toEqual(['6:<p id="a">']);
  expect(shown('function A')).toHaveLength(10);
  expect(() => shown('gone')).toThrow('cannot find "gone"');
});

test('a framework whose code has changed fails the build, and is not counted as idle', () => {
  expect(() => counters('Solid').transform('export {}', '/solid-js/dist/solid.js')).toThrow('exactly once');
  expect(() => counters('React').buildEnd()).toThrow('no longer uses');
});

test.each(['apps/compare/src', 'apps/compare/frame', 'packages/ui/src', 'packages/board/styles'])(
  'no stylesheet in %s needs Safari 17.4 for its content or backdrop',
  (path) => {
    const folder = join(import.meta.dirname, '../../..', path);
    const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.css'));
    expect(names).not.toEqual([]);
    for (const name of names)
      expect(readFileSync(join(folder, name), 'utf8'), name).not.toMatch(/\scontent:[^;]* \/ |::backdrop[^}]*var\(/);
  },
);
