#!/usr/bin/env node
import { version } from '../../../package.json';
import { parseArguments } from './commands/arguments.ts';
import { CommandError } from './errors.ts';
import { printable } from './printable.ts';

const HELP = `Tiletrio: 2048, Colour Sort and 2048 Solitaire, with a leaderboard that replays every score.

Usage
  tiletrio [--port N] [--host ADDRESS]
      Serve the games and the leaderboard.
  tiletrio verify FILE [--standard] [--allow-position]
      Play a replay and print its game, result and score, or name its first illegal move.
      With - for FILE, read standard input. A replay that chose its own pieces is refused without
      --allow-position. --standard refuses any option that is not the default.
  tiletrio arena PLAYER... [OPTION=VALUE...] [--game ID] [--games N] [--seed TEXT]
                 [--stop-at-win] [--max-moves N] [--threads N] [--seconds N] [--replays FOLDER] [--json]
      Compare players on the same seeds: 100 games of 2048 by default. A player is advisor, random,
      a module whose default export is (state, { game, options, random }) => move, or a program that
      speaks JSON lines: bot.py, ./bot or "ruby bot.rb". A program has --seconds for a move: 10 by default.
  tiletrio solve POSITION|FILE [--game ID] [--target N] [--fours N] [--height N] [--discards N] [--json]
      Rate every move of a position, and solve a Colour Sort board. A position is in Tiletrio's
      notation, or for 2048 also numbers, JSON or a table. With - for FILE, read standard input.
  tiletrio scores [--board BOARD] [--name NAME] [--limit N]
      List stored scores, newest first: 50 unless --limit says otherwise.
  tiletrio scores remove ID...
  tiletrio scores remove --name NAME [--board BOARD]
      Remove scores for good: those games cannot be sent again. The name's next best takes over.
  tiletrio scores release --name NAME
      Make a name new again, so that its next score decides who owns it.
  tiletrio backup FILE
      Copy the SQLite database to a new file, even while the server runs.
  tiletrio restore FILE
      Put a backup in place of the SQLite database, which is kept beside it. Stop the server first.
  tiletrio --help | --version

Environment
  PORT               Port to listen on: 2048 by default, 0 for any free one.
  HOST               Address to listen on: 127.0.0.1 by default, 0.0.0.0 for the whole network.
  DATABASE_URL       file:PATH or postgres://...; file:data/tiletrio.db by default.
  SCORES_PER_MINUTE  Submissions taken from one address: 120 by default, 0 for no limit.
  BACKUP_MB          Room for all players' backups: 2000 by default, 0 to switch backup off.
  TRUSTED_PROXIES    How many proxies in front add to X-Forwarded-For: 0 by default.
  FRAME_ORIGINS      Other origins that may show the site in a frame: none by default.
  API_ORIGINS        Other origins whose pages may call the API: none by default.
  REQUEST_LOG        1 prints a line for each request, with no address or name.`;

async function main(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version')) return console.log(version);
  // Each command is loaded when asked for, so that `verify` does not wait for a web server to load.
  if (command === 'verify') return (await import('./commands/verify.ts')).verify(rest);
  if (command === 'arena') return (await import('./commands/arena.ts')).arena(rest);
  if (command === 'solve') return (await import('./commands/solve.ts')).solve(rest);
  if (command === 'scores') return (await import('./commands/scores.ts')).scores(rest);
  if (command === 'backup') return (await import('./commands/backup.ts')).backup(rest);
  if (command === 'restore') return (await import('./commands/backup.ts')).restore(rest);

  const { values, positionals } = parseArguments(args, ['port', 'host']);
  if (positionals.length > 0) throw new CommandError(`There is no command called "${positionals[0]}".`, 2);
  return (await import('./commands/serve.ts')).serve(values);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`tiletrio: ${printable(error.message)}`);
  if (error.status === 2) console.error('See tiletrio --help.');
  process.exitCode = error.status;
}
