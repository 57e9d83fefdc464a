// Each js or ts block is a whole program. A comment `// → text` is a line that it must print, in order.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { outputOf, published, root } from './workspace.ts';

const pages = [
  'README.md',
  ...published.map(({ name }) => `packages/${name}/README.md`),
  ...['add-a-game', 'api', 'bots', 'notation', 'puzzles', 'replay-format'].map((name) => `docs/${name}.md`),
];

const snippets = pages.flatMap((page) => {
  const text = readFileSync(join(root, page), 'utf8');
  return Array.from(text.matchAll(/^```[jt]s\n(.*?)^```/gms), (match) => ({
    place: `${page}:${text.slice(0, match.index).split('\n').length}`,
    code: match[1],
  }));
});

let project;
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'tiletrio-snippets-'));
  mkdirSync(join(project, 'node_modules/@tiletrio'), { recursive: true });
  symlinkSync(root, join(project, 'node_modules/tiletrio'), 'junction');
  for (const { name, folder } of published)
    symlinkSync(folder, join(project, 'node_modules/@tiletrio', name), 'junction');
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(published)("$name's README has a snippet", ({ name }) => {
  expect(snippets.some(({ place }) => place.startsWith(`packages/${name}/`))).toBe(true);
});

test.each(snippets.map(({ place, code }) => [place, code]))('%s runs and prints what it says', async (_place, code) => {
  const file = /\brequire\(/.test(code) ? 'snippet.cjs' : 'snippet.mjs';
  writeFileSync(join(project, file), transformSync(code, { loader: 'ts' }).code);
  const printed = (await outputOf(process.execPath, [file], { cwd: project })).split('\n');
  for (const [, promised] of code.matchAll(/\/\/ → (.*)/g)) {
    expect(printed).toContain(promised);
    printed.splice(0, printed.indexOf(promised) + 1);
  }
});
