import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '@jridgewell/sourcemap-codec';
import { expect, test } from 'vitest';
import { APPS } from '../src/apps.ts';
import { appFolder } from './builds.ts';
import { splitByOrigin } from './bytes.ts';
import { highlight, readSources } from './sources.ts';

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
  expect(splitByOrigin('ggFFFAA\nASSAg', { sources, mappings })).toEqual({
    framework: 'FFF',
    app: 'AA\nAA',
    shared: 'ggSSg',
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
