import { execFile } from 'node:child_process';
import { join } from 'node:path';

export const here = join(import.meta.dirname, '..');
export const root = join(here, '../..');
export const published = ['engine', 'solvers', 'board'].map((name) => ({ name, folder: join(root, 'packages', name) }));

/** What a program prints. If it fails, the error holds everything that it printed. */
export function outputOf(command, args, { cwd = here, env = process.env, input = '' } = {}) {
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { cwd, env: { ...env, FORCE_COLOR: '0' } }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`));
      else resolve(stdout);
    });
    // A program that reads nothing may be gone before it is written to.
    child.stdin.on('error', () => {}).end(input);
  });
}
