import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check } from 'prettier';
import { expect, onTestFinished, test } from 'vitest';
import { FILES, withFigures, writeReference } from './reference.ts';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const reference = JSON.parse(read(FILES.results));

const withChecks = (passed) => ({ ...reference, controls: reference.controls.map((each) => ({ ...each, passed })) });
const proseOf = (path) => read(path).replace(/<!--[^]*-->/, '');

function copies() {
  const folder = mkdtempSync(join(tmpdir(), 'tiletrio-reference-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = { results: join(folder, 'reference.json'), doc: join(folder, 'comparison.md') };
  for (const name in files) cpSync(FILES[name], files[name]);
  return files;
}

test('the doc gives the reference’s figures', () => {
  expect(read(FILES.doc)).toBe(withFigures(read(FILES.doc), reference));
});

test('a new reference rewrites the file and the doc’s figures, and none of its prose', async () => {
  const files = copies();
  const results = { ...withChecks(true), machine: 'an abacus' };
  await writeReference(results, files);
  expect(JSON.parse(read(files.results))).toEqual(results);
  expect(read(files.doc)).toMatch(/Measured in an abacus[^]*\*\*Choose [^]*\| Download /);
  expect(proseOf(files.doc)).toBe(proseOf(FILES.doc));
  expect(await check(read(files.doc), { parser: 'markdown' })).toBe(true);
});

test('a run that failed its checks writes nothing', async () => {
  const files = copies();
  await expect(writeReference(withChecks(false), files)).rejects.toThrow('Nothing was written');
  for (const name in files) expect(read(files[name])).toBe(read(FILES[name]));
});
