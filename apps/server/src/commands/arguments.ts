import { parseArgs } from 'node:util';
import { CommandError, messageOf } from '../errors.ts';

/** Reads the named flags, each of which takes a value, and refuses any other. */
export function parseArguments<Flag extends string>(args: string[], flags: readonly Flag[]) {
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' as const }]));
  try {
    // `pnpm start -- --port 80` passes the separator on, where npm drops it.
    const { values, positionals } = parseArgs({
      args: args.filter((arg) => arg !== '--'),
      options,
      allowPositionals: true,
    });
    return { values: values as Partial<Record<Flag, string>>, positionals };
  } catch (error) {
    // What follows Node's first sentence is advice about the separator.
    throw new CommandError(`${messageOf(error).split(/\.\s/)[0]}.`, 2);
  }
}
