import type { GameState } from '@tiletrio/engine';
import type { Maker, Step } from './maker.ts';

/** The simple players: each sees a win this many moves away, and until then plays the obvious move this often. */
const PLAYERS = [
  { sight: 1, habit: 0.3 },
  { sight: 1, habit: 0.8 },
  { sight: 2, habit: 0.6 },
  { sight: 2, habit: 0.3 },
];
/** The rating given to the simple players. */
const THEIR_RATING = 600;

/** The legal moves that look best at a glance. */
export function obviousMoves(maker: Maker, state: GameState): unknown[] {
  const moves = maker.prover.game.legalMoves(state);
  const appeals = moves.map((move) => maker.appeal(state, move));
  return moves.filter((_, at) => appeals[at] === Math.max(...appeals));
}

export function shareRight({ prover: { game } }: Maker, right: readonly unknown[], moves: readonly unknown[]) {
  const names = new Set(right.map((move) => game.formatMove(move)));
  return moves.filter((move) => names.has(game.formatMove(move))).length / moves.length;
}

/** Elo's formula, on the odds that a simple player goes wrong somewhere along the solution. */
export function rate(maker: Maker, steps: readonly Step<GameState, unknown>[]): number {
  const shares = steps.map((step) => ({
    byHabit: shareRight(maker, step.right, obviousMoves(maker, step.state)),
    byChance: shareRight(maker, step.right, maker.prover.game.legalMoves(step.state)),
  }));
  const chances = PLAYERS.map(({ sight, habit }) =>
    shares.slice(0, -sight).reduce((chance, step) => chance * (habit * step.byHabit + (1 - habit) * step.byChance), 1),
  );
  const solved = chances.reduce((sum, chance) => sum + chance) / chances.length;
  return Math.round(THEIR_RATING + 400 * Math.log10((1 - solved) / solved));
}
