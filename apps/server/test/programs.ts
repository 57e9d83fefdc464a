import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A program that some tests need. Without it they are skipped, and say so, unless REQUIRE_PROGRAMS=1. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  if (process.env.REQUIRE_PROGRAMS === '1') throw new Error(`REQUIRE_PROGRAMS=1, but ${name} is not installed.`);
  console.warn(`The tests that need ${name} are skipped, because it is not installed.`);
  return undefined;
}
