import type { GameOptions } from '@tiletrio/engine';
import { rankings } from './games.ts';

const DAY = 86_400_000;

export interface Board {
  readonly game: string;
  /** A daily's date, as YYYY-MM-DD. */
  readonly date: string | undefined;
  /** For a puzzle, the longest win that counts. Its score is the move count, and lower ranks higher. */
  readonly mostMoves: number | undefined;
}

function dateOfDaily(seed: string): string | undefined {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  // Date rolls 30 February over into March, so a real date is one that reads back unchanged.
  return date !== undefined && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** The id of the board for a game with these full options, if there is one. */
export function boardFor(game: string, options: GameOptions): string | undefined {
  const ranking = rankings.get(game);
  if (!ranking) return undefined;
  const given = Object.entries(options).filter(([name, value]) => name !== 'seed' && value !== undefined);
  const hasDefaults =
    given.length === Object.keys(ranking.options).length &&
    given.every(([name, value]) => ranking.options[name] === value);
  if (!hasDefaults) return undefined;
  if (dateOfDaily(options.seed)) return `${game}-${options.seed}`;
  return ranking.classic ? `${game}-classic` : undefined;
}

/** What a board's id stands for, if it names a board. */
export function parseBoard(id: string): Board | undefined {
  for (const [game, { classic, mostMoves }] of rankings) {
    if (!id.startsWith(`${game}-`)) continue;
    const mode = id.slice(game.length + 1);
    const date = dateOfDaily(mode);
    if (date || (classic && mode === 'classic')) return { game, date, mostMoves };
  }
  return undefined;
}

/** A daily opens a day before its date, which covers every time zone, and closes at 00:00 UTC three days after it. */
export function dailyWindow(date: string): { opens: number; closes: number } {
  const midnight = Date.parse(date);
  return { opens: midnight - DAY, closes: midnight + 3 * DAY };
}

/** Whether the daily of a date (YYYY-MM-DD) takes scores at `now`, in milliseconds since the epoch. */
export function isDailyOpen(date: string, now: number): boolean {
  const { opens, closes } = dailyWindow(date);
  return now >= opens && now < closes;
}
