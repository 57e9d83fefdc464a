import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const entryOf = (suite: string) => join(import.meta.dirname, suite, 'main.ts');
const suites = readdirSync(import.meta.dirname).filter((name) => existsSync(entryOf(name)));
const [wanted, ...flags] = process.argv.slice(2).filter((argument) => argument !== '--');

if (wanted !== undefined && !suites.includes(wanted)) {
  console.error(`There is no benchmark called "${wanted}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}`);
for (const suite of wanted === undefined ? suites : [wanted]) {
  console.log(`\n# ${suite}\n`);
  // A process each, so that one suite's heap and compiled code cannot colour the next one's figures.
  const { status } = spawnSync(process.execPath, [...process.execArgv, '--expose-gc', entryOf(suite), ...flags], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
