import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { here, outputOf, published } from './workspace.ts';

const require = createRequire(import.meta.url);
const exec = (...args) => outputOf('pnpm', ['exec', ...args]);

test.each(published)('$name packs all that it names, and passes publint and attw', async ({ folder }) => {
  const scratch = mkdtempSync(join(tmpdir(), 'tiletrio-pack-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const tarball = join(scratch, 'package.tgz');
  await outputOf('pnpm', ['pack', '--config.ignore-scripts=true', '--out', tarball], {
    cwd: folder,
    env: { ...process.env, REPOSITORY_URL: 'https://example.com/a/b' },
  });
  const files = (await outputOf('tar', ['-tzf', tarball])).split('\n');
  expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE', 'package/CHANGELOG.md']));
  const read = (file) => outputOf('tar', ['-xzOf', tarball, `package/${file}`]);
  const manifest = await read('package.json');
  const exported = JSON.stringify(JSON.parse(manifest).exports).matchAll(/:"(\.\/[^"]+)"/g);
  const linked = (await read('README.md')).matchAll(/\]\((?!#|https:)([^)#]+)/g);
  for (const [, path] of [...exported, ...linked]) expect(files).toContain(posix.join('package', path));
  expect(manifest).not.toMatch(/workspace:|catalog:/);
  expect(JSON.parse(manifest).repository.url).toBe('git+https://example.com/a/b.git');
  await exec('publint', 'run', tarball, '--strict');
  // A stylesheet has no types.
  const stylesheets = Object.keys(JSON.parse(manifest).exports).filter((path) => path.endsWith('.css'));
  await exec('attw', tarball, ...(stylesheets.length > 0 ? ['--exclude-entrypoints', ...stylesheets] : []));
});

test.each(published)("$name's version is the command's, and the newest in its changelog", ({ folder }) => {
  const { version } = require(join(folder, 'package.json'));
  expect(version).toBe(require('../../../package.json').version);
  expect(/^## (.*)/m.exec(readFileSync(join(folder, 'CHANGELOG.md'), 'utf8'))[1]).toBe(version);
});

test('a strict TypeScript user gets exact types', async () => {
  expect(await exec('tsc', '--project', 'fixtures/strict-consumer')).toBe('');
});

describe('the engine', () => {
  /** One phrase from each game's rules, and from no other's. */
  const phrases = { 2048: 'no-change', 'colour-sort': 'helper-colour', solitaire: 'no-discards' };

  function bundle(contents) {
    const options = { bundle: true, minify: true, format: 'esm', platform: 'neutral', write: false };
    const { text } = buildSync({ ...options, stdin: { contents, resolveDir: here } }).outputFiles[0];
    return {
      text,
      bytes: gzipSync(text).length,
      games: Object.keys(phrases).filter((id) => text.includes(phrases[id])),
    };
  }

  test.each([
    ["* from '@tiletrio/engine'", 12_000, Object.keys(phrases)],
    ["* from '@tiletrio/engine/core'", 7000, []],
    ...Object.keys(phrases).map((id) => [`* from '@tiletrio/engine/${id}'`, 7000, [id]]),
    ["* from '@tiletrio/engine/env'", 7000, []],
    ["{ createSession, solitaire } from '@tiletrio/engine'", 7000, ['solitaire']],
  ])('export %s is at most %i bytes, minified and gzipped, and holds only %j', (exported, limit, games) => {
    const bundled = bundle(`export ${String(exported)}`);
    console.log(`${bundled.bytes} bytes`);
    expect(bundled.bytes).toBeLessThanOrEqual(limit);
    expect(bundled.games).toEqual(games);
  });

  test('keeps environments and the contract out of its main entry', () => {
    const { text } = bundle("export * from '@tiletrio/engine'");
    expect(text).not.toMatch(/afterstate|broke the rule/);
  });

  test('has no dependencies', () => {
    const manifest = JSON.parse(readFileSync(require.resolve('@tiletrio/engine/package.json'), 'utf8'));
    expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual(['devDependencies']);
  });

  test('has one copy of each game and of EngineError in CommonJS too', () => {
    const { game2048 } = require('@tiletrio/engine/2048');
    expect(game2048).toBe(require('@tiletrio/engine').games['2048']);
    expect(() => game2048.start({})).toThrow(require('@tiletrio/engine/core').EngineError);
  });
});
