import { parseBoard } from '@tiletrio/leaderboard/boards';

export const DAY = 86_400_000;
export const utcDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The id under which a Classic board's week or day is stored. Days are UTC, and a week begins on Monday. */
export function periodBoard(classicBoard: string, period: 'week' | 'day', time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return `${classicBoard}-${period}-${utcDay(period === 'week' ? time - daysSinceMonday * DAY : time)}`;
}

/** The stored id of the board that a request names. A week or a day without a date is the one that holds `now`. */
export function resolveBoard(id: string, now: number): string | undefined {
  const [, classicBoard, period, date] = /^(.+-classic)-(week|day)(?:-(\d{4}-\d\d-\d\d))?$/.exec(id) ?? [];
  if (!parseBoard(classicBoard ?? id)) return undefined;
  if (classicBoard === undefined) return id;
  const time = date === undefined ? now : Date.parse(date);
  // Date rolls 30 February over into March, so a real date is one that reads back unchanged.
  if (Number.isNaN(time) || (date !== undefined && utcDay(time) !== date)) return undefined;
  return periodBoard(classicBoard, period === 'week' ? 'week' : 'day', time);
}

/** Every board that a score counts on, beginning with the one that holds the players of its day. */
export function boardsOf({ board, date }: { board: string; date: string }): [string, ...string[]] {
  if (parseBoard(board)?.date !== undefined) return [board];
  return [periodBoard(board, 'day', Date.parse(date)), periodBoard(board, 'week', Date.parse(date)), board];
}
