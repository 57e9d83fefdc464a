import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';

// These tests use the built package, from a project outside the workspace.
const root = join(import.meta.dirname, '..');
const project = mkdtempSync(join(tmpdir(), 'tiletrio-solvers-'));
mkdirSync(join(project, 'node_modules/@tiletrio'), { recursive: true });
for (const name of ['engine', 'solvers']) {
  symlinkSync(join(root, '..', name), join(project, 'node_modules/@tiletrio', name), 'junction');
}
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
afterAll(() => rmSync(project, { recursive: true }));

const node = (file) => execFileSync(process.execPath, [file], { cwd: project, encoding: 'utf8' }).trim();

function run(file, source) {
  writeFileSync(join(project, file), source);
  return node(file);
}

const HINT = `createAdvisor('solitaire').then((advisor) => {
  const state = solitaire.start({ seed: 'x', target: 128, position: '2/64/2/2 | 64 2' });
  console.log(advisor.rank(state)[0].value);
});`;
const IMPORTS = `import { solitaire } from '@tiletrio/engine'; import { createAdvisor } from '@tiletrio/solvers';`;

test("the README's snippets run", () => {
  const snippets = [...readFileSync(join(root, 'README.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)];
  expect(snippets.map(([, source]) => run('snippet.js', source))).toEqual([
    expect.stringMatching(/^true \d+$/),
    '28 true',
    expect.stringMatching(/^Accuracy: \d+/),
    expect.stringMatching(/^([UDLR] [a-z]+ .*\n?){4}$/),
  ]);
});

test("CommonJS reads one game's weights, and only when asked", () => {
  const source = `
    const { solitaire } = require('@tiletrio/engine');
    const { createAdvisor } = require('@tiletrio/solvers');
    const countWeights = () => console.log(Object.keys(require.cache).filter((file) => /weights-/.test(file)).length);
    countWeights();
    process.on('exit', countWeights);
    ${HINT}`;
  expect(run('hint.cjs', source).split('\n')).toEqual(['0', '1', '2']);
});

test.each([
  [{}, '1'],
  [{ size: 3 }, '0'],
  [{ walls: 2 }, '0'],
])('a hint, a review and an analysis of 2048 with %j read %s file of weights', (options, count) => {
  const source = `
    const { createSession, game2048 } = require('@tiletrio/engine');
    const { analysePosition, findHint, reviewGame } = require('@tiletrio/solvers');
    const session = createSession(game2048, { seed: 'x', ...${JSON.stringify(options)} });
    findHint('2048', session.state)
      .then(({ move }) => session.play(move))
      .then(() => Promise.all([reviewGame(session.toReplay()), analysePosition(game2048.formatPosition(session.state))]))
      .then(() => console.log(Object.keys(require.cache).filter((file) => /weights-/.test(file)).length));`;
  expect(run('weights.cjs', source)).toBe(count);
});

test('a worker thread gets advice', () => {
  writeFileSync(join(project, 'worker.js'), IMPORTS + HINT);
  expect(run('main.js', `import { Worker } from 'node:worker_threads'; new Worker('./worker.js');`)).toBe('1');
});

test('each table of weights is shipped once as ESM and once as CommonJS', () => {
  const dist = join(root, 'dist');
  const copies = readdirSync(dist).filter((file) => /[\w+/]{10000}/.test(readFileSync(join(dist, file), 'utf8')));
  expect(copies).toEqual(Array(8).fill(expect.stringMatching(/^weights-/)));
});

test('a bundler keeps the weights in files of their own, each within 2 MB', async () => {
  writeFileSync(join(project, 'app.js'), IMPORTS + HINT);
  writeFileSync(join(project, 'index.html'), '<script type="module" src="./app.js"></script>');
  await build({ root: project, configFile: false, logLevel: 'silent' });

  const assets = join(project, 'dist/assets');
  const sizes = (isWeights) =>
    readdirSync(assets)
      .filter((file) => file.includes('weights') === isWeights)
      .map((file) => statSync(join(assets, file)).size);
  expect(sizes(true)).toHaveLength(4);
  expect(Math.max(...sizes(true))).toBeLessThan(2_000_000);
  expect(Math.max(...sizes(false))).toBeLessThan(50_000);
});
