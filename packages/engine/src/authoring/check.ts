import { orThrow } from '../errors.ts';
import { randomGame } from '../random-game.ts';
import type { Game, GameState } from '../types.ts';
import { gameRules, positionRules, turnRules } from './contract.ts';

/** The options of {@link checkGame}. */
export interface CheckOptions<Move = unknown, Options = object> {
  /** The sets of options to play with, without seeds. By default the game's defaults. */
  readonly options?: readonly Partial<Options>[] | undefined;
  /** Moves to try in every position, legal or not, besides those that were legal earlier in the game. */
  readonly moves?: readonly Move[] | undefined;
  /** Games for each set of options. The default is 20. */
  readonly games?: number | undefined;
}

const MAX_MOVES = 200;

function within<T>(context: () => string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${context()}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

function check<Subject>(rules: Record<string, (subject: Subject) => void>, subject: Subject): void {
  for (const [name, rule] of Object.entries(rules)) {
    within(
      () => `broke the rule "${name}"`,
      () => rule(subject),
    );
  }
}

/** Adds each move to `moves` once it has passed. */
function checkOneGame(game: Game, given: object, tried: readonly unknown[], moves: unknown[]): void {
  const { options } = orThrow(game.parseOptions(given));
  const seen = new Map<string, unknown>();
  for (const { state, legal, move } of randomGame(game, options, MAX_MOVES)) {
    // A copy, so that a game that changes its input is caught at it and spoils no other check.
    const copy = () => JSON.parse(JSON.stringify(state)) as GameState;
    const position = { game, options, state, candidates: [...tried, ...seen.values()] };
    if (move !== undefined) {
      const { state: after, events } = orThrow(game.play(copy(), move));
      check(turnRules, { ...position, move, after, events });
    }
    check(positionRules, position);
    if (move === undefined) check(gameRules, { ...position, moves });
    else moves.push(move);
    for (const each of legal) seen.set(game.formatMove(each), each);
  }
}

/**
 * Plays seeded random games and checks all that sessions, replays, environments and renderers rely on. Throws an error
 * that names the broken rule, the options and the moves, so it suits any test runner.
 *
 * @example
 * test('Pairs keeps the contract', () => checkGame(pairs));
 */
export function checkGame<State extends GameState, Move, Options, Code extends string = never>(
  game: Game<State, Move, Options, Code>,
  settings?: NoInfer<CheckOptions<Move, Options>>,
): void;
export function checkGame(rules: object, { options = [{}], moves = [], games = 20 }: CheckOptions = {}): void {
  const game = rules as Game;
  if (!(games >= 1) || options.length === 0) throw new RangeError('there must be at least one game to check');
  for (const given of options) {
    for (let round = 0; round < games; round++) {
      const seeded = { ...given, seed: `check ${round}` };
      const played: unknown[] = [];
      const written = () => played.map((move) => game.formatMove(move)).join(' ');
      within(
        () => `${game.id}, with ${JSON.stringify(seeded)} and after the moves "${written()}"`,
        () => checkOneGame(game, seeded, moves, played),
      );
    }
  }
}
