// The linter holds the layers, and finds cycles between files. This finds those between the folders within a layer.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

test('no two features need each other, however indirectly', () => {
  const root = join(import.meta.dirname, 'features');
  const needs = new Map();
  for (const path of readdirSync(root, { recursive: true })) {
    if (!/(?<!\.test)\.ts$/.test(path)) continue;
    const imported = readFileSync(join(root, path), 'utf8').matchAll(/'\.\.\/([\w-]+)\//g);
    needs.set(dirname(path), [...(needs.get(dirname(path)) ?? []), ...Array.from(imported, ([, name]) => name)]);
  }
  const cyclesFrom = (path) =>
    [...new Set(needs.get(path.at(-1)))].flatMap((next) =>
      path.includes(next) ? [[...path, next].join(' → ')] : cyclesFrom([...path, next]),
    );
  expect(needs.get('dealing')).toContain('saves');
  expect([...needs.keys()].flatMap((name) => cyclesFrom([name]))).toEqual([]);
});
