import type { Entry, Standing } from '@tiletrio/leaderboard/wire';
import { dayAt } from '../../base/days.ts';
import type { Server } from './server.ts';

export type { Standing };

/** Where a score that was sent stands. A part that the server could not give is left out. */
export interface Place {
  /** The name's best score on the board, with its rank now. */
  readonly best: Entry | undefined;
  /** Against the other players of the score's own day. */
  readonly standing: Standing | undefined;
  readonly isToday: boolean;
}

interface Sent {
  readonly board: string;
  readonly name: string;
  readonly scoreId: string;
}

export async function loadPlace(server: Server, { board, name, scoreId }: Sent, now: number): Promise<Place> {
  const [page, answer] = await Promise.all([server.board(board, name), scoreId ? server.standing(scoreId) : undefined]);
  const standing = answer?.ok ? answer.value : undefined;
  // A daily goes by the player's calendar, and a Classic game by the server's, which is UTC.
  const today = standing?.board === board ? dayAt(now) : new Date(now).toISOString().slice(0, 10);
  return { best: page.ok ? page.value.own : undefined, standing, isToday: standing?.board.endsWith(today) ?? false };
}
