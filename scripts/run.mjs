// Every root script comes through here, so that each works on a fresh clone with nothing but Node and npm.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { main, root, run, TaskError } from './commands.mjs';
import { pack, publish, publishedPackages, removeTarballs, setVersions } from './packages.mjs';
import { installDependencies, useChromium, useFirefox } from './setup.mjs';
import { writeSubpaths } from './subpaths.mjs';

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

/** With TypeScript 7, which is several times as fast. The tools that call TypeScript's API still need 6. */
function typecheck() {
  const projects = ['apps', 'packages']
    .flatMap((parent) => readdirSync(join(root, parent)).map((folder) => join(parent, folder)))
    .filter((folder) => existsSync(join(root, folder, 'tsconfig.json')));
  for (const project of [...projects, 'apps/site/src/worker', 'examples', 'scripts'])
    run('node', ['node_modules/typescript-7/bin/tsc', '--project', project]);
}

/** Builds what the `tiletrio` package holds: the command with its site, and the libraries. */
function prepare() {
  build('--filter=@tiletrio/server', ...publishedPackages().map(({ manifest }) => `--filter=${manifest.name}`));
  writeSubpaths();
}

/** @param {boolean} withGame */
function tarballs(withGame) {
  removeTarballs();
  const packed = publishedPackages().map(({ folder }) => pack(folder));
  if (withGame) {
    prepare();
    packed.push(pack(root));
  }
  console.log(packed.join('\n'));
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
  async test() {
    await useChromium();
    build();
    lint();
    typecheck();
    // More than the cores, since the server's tests mostly wait.
    turbo('test', '--output-logs=new-only', '--concurrency=200%');
    runInTurn('test:browser');
  },
  async 'test:long'() {
    await useChromium();
    build();
    runInTurn('test:long');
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
  async 'test:install'() {
    await useChromium();
    tarballs(true);
    runInTurn('test:install');
  },
  async bench() {
    await useChromium();
    build();
    run('pnpm', ['--filter=@tiletrio/bench', 'run', 'bench', ...flags]);
  },
  train() {
    build('--filter=@tiletrio/engine');
    run('pnpm', ['--filter=@tiletrio/solvers', 'run', 'train', ...flags]);
  },
  build: () => build(...flags),
  prepare,
  dev: () => turbo('dev', ...flags),
  lint,
  typecheck,
  tarballs: () => tarballs(flags.includes('--all')),
  'release:version': setVersions,
  'release:publish': () => publish(flags),
  format: () => exec('prettier', '--write', '--log-level=warn', '.'),
  changeset: () => exec('changeset', ...flags),
};

await main(async () => {
  // npm runs `prepare` to install the repository from a git URL. Under pnpm it is only the workspace being installed.
  if (name === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/')) return undefined;
  const task = tasks[name];
  if (task === undefined)
    throw new TaskError(`There is no task "${name}". Choose from: ${Object.keys(tasks).join(', ')}.`);
  await installDependencies();
  return task();
});
