import { parseArgs } from 'node:util';
import { CommandError, messageOf } from '../errors.ts';

/** Reads the named flags, which take a value, and switches, which take none. Refuses any other. */
export function parseArguments<Flag extends string, Switch extends string = never>(
  args: string[],
  flags: readonly Flag[],
  switches: readonly Switch[] = [],
) {
  const options = Object.fromEntries<{ type: 'string' | 'boolean' }>([
    ...flags.map((flag) => [flag, { type: 'string' }] as const),
    ...switches.map((flag) => [flag, { type: 'boolean' }] as const),
  ]);
  try {
    // `pnpm start -- --port 80` passes the separator on, where npm drops it.
    const { values, positionals } = parseArgs({
      args: args.filter((arg) => arg !== '--'),
      options,
      allowPositionals: true,
    });
    return { values: values as Partial<Record<Flag, string> & Record<Switch, boolean>>, positionals };
  } catch (error) {
    // What follows Node's first sentence is advice about the separator.
    throw new CommandError(`${messageOf(error).split(/\.\s/)[0]}.`, 2);
  }
}
