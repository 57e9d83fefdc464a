import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'libsql';
import { CommandError, messageOf } from '../errors.ts';
import { printable } from '../printable.ts';
import { readDatabaseLocation, readExistingDatabase } from '../settings.ts';
import { parseArguments } from './arguments.ts';

/** Copies a moment of the database, and counts the scores in the copy. The tables are not upgraded on the way. */
function copy(from: string, to: string): number {
  const source = new Database(from, { timeout: 5000 });
  try {
    source.prepare('vacuum into ?').run([to]);
  } finally {
    source.close();
  }
  const descriptor = openSync(to, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);

  const written = new Database(to);
  try {
    return (written.prepare('select count(*) as scores from scores').get() as { scores: number }).scores;
  } finally {
    written.close();
  }
}

/** A journal goes with its file: SQLite would apply one that a killed process left to any file of that name. */
function setAside(path: string): void {
  const aside = `${path}.replaced-${new Date().toISOString().replace(/\W/g, '')}`;
  for (const part of ['', '-journal', '-wal', '-shm'])
    if (existsSync(path + part)) renameSync(path + part, aside + part);
  if (existsSync(aside)) console.log(`Kept the database that was there as ${printable(aside)}.`);
}

/** Makes `target` a copy of `source`, whole or not at all. */
function replace(target: string, source: string, failure: string): void {
  const partial = `${target}.${process.pid}.partial`;
  try {
    const scores = copy(source, partial);
    setAside(target);
    renameSync(partial, target);
    console.log(`Copied ${scores} ${scores === 1 ? 'score' : 'scores'} to ${printable(target)}.`);
  } catch (error) {
    for (const part of [partial, `${partial}-journal`]) rmSync(part, { force: true });
    throw new CommandError(`${failure}: ${messageOf(error)}`);
  }
}

export function backup(args: string[]): void {
  const [file, ...others] = parseArguments(args, []).positionals;
  if (!file || others.length > 0) throw new CommandError('backup takes the name of one new file.', 2);
  const location = readExistingDatabase(process.env);
  if (location.kind !== 'sqlite') throw new CommandError('backup is for SQLite. For PostgreSQL, use pg_dump.');

  const target = resolve(file);
  if (existsSync(target)) throw new CommandError(`${file} already exists. Name a new file.`);
  if (!existsSync(dirname(target))) throw new CommandError(`There is no folder ${dirname(target)}.`);
  replace(target, location.path, 'No backup was made');
}

export function restore(args: string[]): void {
  const [file, ...others] = parseArguments(args, []).positionals;
  if (!file || others.length > 0) throw new CommandError('restore takes the name of one backup.', 2);
  const location = readDatabaseLocation(process.env);
  if (location.kind !== 'sqlite') throw new CommandError('restore is for SQLite. For PostgreSQL, use pg_restore.');
  if (!existsSync(file)) throw new CommandError(`There is no file ${file}.`);

  mkdirSync(dirname(location.path), { recursive: true });
  replace(location.path, resolve(file), 'Nothing was restored');
}
