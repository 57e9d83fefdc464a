import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/** A failure that its message explains in full, so that no stack is shown. */
export class TaskError extends Error {}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  // On Windows, npm and pnpm are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const passed = shell ? args.map((argument) => `"${argument}"`) : args;
  return spawnSync(command, passed, { cwd: root, shell, ...options });
}

/**
 * Runs a command in view, and throws if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args, cwd = root) {
  const { status, error } = spawn(command, args, { cwd, stdio: 'inherit' });
  if (status !== 0) throw new TaskError(`Failed: ${[command, ...args].join(' ')}${error ? ` (${error.message})` : ''}`);
}

/**
 * What a command prints, or undefined if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args, cwd = root) {
  const { status, stdout } = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  return status === 0 ? String(stdout).trim() : undefined;
}

/** Runs a script's work, and ends with a plain message if a step fails. @param {() => unknown} work */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
