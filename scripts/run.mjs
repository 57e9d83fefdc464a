// Every root script comes through here, so that each works on a fresh clone with nothing but Node and npm.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { main, root, run, TaskError } from './commands.mjs';
import { installDependencies, useChromium, useFirefox } from './setup.mjs';

const [name = '', ...given] = process.argv.slice(2);
// pnpm passes on the `--` that npm needs.
const flags = given[0] === '--' ? given.slice(1) : given;

/** @param {string[]} args */
const exec = (...args) => run('pnpm', ['exec', ...args]);
/** @param {string[]} args */
const turbo = (...args) => exec('turbo', 'run', ...args);
/** @param {string[]} args */
const build = (...args) => turbo('build', '--output-logs=errors-only', ...args);
/** One package at a time: browsers that share the processor time out. @param {string} script */
const runInTurn = (script) => run('pnpm', ['--recursive', '--workspace-concurrency=1', 'run', script]);

function lint() {
  exec('oxlint', '--type-aware', '--deny-warnings');
  exec('prettier', '--check', '--log-level=warn', '.');
  exec('knip');
}

function typecheck() {
  exec('tsc', '--project', 'scripts');
  turbo('typecheck', '--output-logs=errors-only', '--concurrency=100%');
}

function tarballs() {
  build();
  for (const folder of ['packages/engine', 'packages/solvers', '.']) {
    run('pnpm', ['pack', '--silent', '--pack-destination', join(root, 'dist')], join(root, folder));
  }
  console.log(`The tarballs are in ${join(root, 'dist')}.`);
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  async start() {
    build('--filter=@tiletrio/server');
    // In this process, so that a signal to it stops the server.
    const command = join(root, 'apps/server/dist/cli.js');
    process.argv = [process.execPath, command, ...flags];
    await import(pathToFileURL(command).href);
  },
  test() {
    useChromium();
    build();
    lint();
    typecheck();
    turbo('test', '--output-logs=new-only', '--concurrency=100%');
    runInTurn('test:browser');
  },
  'test:firefox'() {
    useFirefox();
    build();
    runInTurn('test:firefox');
  },
  'test:webkit'() {
    build();
    runInTurn('test:webkit');
  },
  'test:install'() {
    tarballs();
    runInTurn('test:install');
  },
  bench() {
    useChromium();
    build();
    run('pnpm', ['--filter=@tiletrio/bench', 'run', 'bench', ...flags]);
  },
  train() {
    build('--filter=@tiletrio/engine');
    run('pnpm', ['--filter=@tiletrio/solvers', 'run', 'train', ...flags]);
  },
  build: () => build(...flags),
  prepare: () => build('--filter=@tiletrio/server', '--filter=@tiletrio/engine'),
  dev: () => turbo('dev', ...flags),
  lint,
  typecheck,
  tarballs,
  format: () => exec('prettier', '--write', '--log-level=warn', '.'),
  changeset: () => exec('changeset', ...flags),
};

await main(() => {
  // npm runs `prepare` to install the repository from a git URL. Under pnpm it is only the workspace being installed.
  if (name === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/')) return undefined;
  const task = tasks[name];
  if (task === undefined)
    throw new TaskError(`There is no task "${name}". Choose from: ${Object.keys(tasks).join(', ')}.`);
  installDependencies();
  return task();
});
