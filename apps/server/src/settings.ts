import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CommandError } from './errors.ts';
import type { DatabaseLocation } from './store/database.ts';

type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly database: DatabaseLocation;
  /** For each address; 0 lifts the limit. */
  readonly scoresPerMinute: number;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  readonly trustedProxies: number;
}

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new CommandError(`${name} has to be a whole number from ${least} to ${most}, not "${text}".`, 2);
}

export function readDatabaseLocation(environment: Environment): DatabaseLocation {
  const url = environment.DATABASE_URL?.trim() || 'file:data/tiletrio.db';
  if (/^postgres(ql)?:\/\//i.test(url)) return { kind: 'postgres', url };
  if (/^file:\/\/(localhost)?\//i.test(url)) return { kind: 'sqlite', path: fileURLToPath(url) };
  if (/^file:(?!\/\/)./i.test(url)) return { kind: 'sqlite', path: resolve(url.slice('file:'.length)) };
  // The value is left out of the message, since it may hold a password.
  throw new CommandError('DATABASE_URL has to be file:PATH or postgres://USER:PASSWORD@HOST/DATABASE.', 2);
}

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readSettings(flags: { port?: string; host?: string }, environment: Environment): Settings {
  const number = (name: string, fallback: number, most: number) => {
    const text = environment[name]?.trim();
    return text ? wholeNumber(name, text, 0, most) : fallback;
  };
  const host = flags.host?.trim() || environment.HOST?.trim() || '127.0.0.1';
  return {
    port: flags.port === undefined ? number('PORT', 2048, 65_535) : wholeNumber('--port', flags.port, 0, 65_535),
    host: host.replace(/^\[(.*)\]$/, '$1'),
    database: readDatabaseLocation(environment),
    scoresPerMinute: number('SCORES_PER_MINUTE', 120, 1_000_000_000),
    trustedProxies: number('TRUSTED_PROXIES', 0, 10),
  };
}
