import { fail, orThrow, type Failure, type Result } from './errors.ts';
import type { Game, GameEvent, GameOptions, GameState, OptionsInput } from './types.ts';

export const MAX_MOVES = 1_000_000;
export const REPLAY_FORMAT = 1;
/** Undo and seek replay fewer moves than this, and a session keeps one state in this many. */
const CHECKPOINT_INTERVAL = 128;

/** A whole game as plain JSON: the format that travels in links, files and leaderboard entries. */
export interface Replay<Options = GameOptions> {
  readonly format: 1;
  /** The game's id. */
  readonly game: string;
  /** Written out in full, so that a change of defaults cannot alter the game. */
  readonly options: Options;
  /** The moves in the game's notation, with one space between them. */
  readonly moves: string;
}

/** One game in play, with a history of up to 1,000,000 moves. */
export interface Session<State extends GameState = GameState, Move = unknown, Options = GameOptions> {
  readonly game: Game<State, Move, Options>;
  /** The options, with their defaults filled in. */
  readonly options: Options;
  /** The state at the cursor. It stays the same object until the cursor moves. */
  readonly state: State;
  /** How many moves of the history are played, from 0 to `length`. */
  readonly cursor: number;
  /** How many moves the history holds, undone ones included. */
  readonly length: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Plays a move and drops any undone ones. A refused move changes nothing. */
  play(move: Move): Result<{ state: State; events: readonly GameEvent[] }>;
  /** Takes a move back, and its random draw with it. False when there is nothing to undo. */
  undo(): boolean;
  /** Plays an undone move again. False when there is nothing to redo. */
  redo(): boolean;
  /** Moves the cursor, clamped to 0..`length`. */
  seek(cursor: number): void;
  /** The move at an index of the history, counted from 0. */
  moveAt(index: number): Move | undefined;
  /** Calls `listener` after every change. Returns the function that unsubscribes it. */
  subscribe(listener: () => void): () => void;
  /** The game up to the cursor. */
  toReplay(): Replay<Options>;
}

export const tooLong = (): Failure => fail('too-long', 'a game holds at most 1,000,000 moves');

/**
 * Starts a game. Throws an `EngineError` for options that the game's `parseOptions` refuses.
 *
 * @example
 * const session = createSession(game2048, { seed: 'hello' });
 * session.play('left');
 * session.undo();
 */
export function createSession<State extends GameState, Move, Options>(
  game: Game<State, Move, Options>,
  input: NoInfer<Options | OptionsInput<Options>>,
): Session<State, Move, Options> {
  const options: Options = Object.freeze(orThrow(game.parseOptions(input)).options);
  let state = game.start(options);
  let cursor = 0;
  const checkpoints = [state];
  const history: { text: string; move: Move }[] = [];
  const distinctMoves = new Map<unknown, (typeof history)[number]>();
  const subscriptions = new Set<{ listener: () => void }>();

  /** One shared copy of each distinct move: history stays small, and the caller may reuse its own object. */
  function intern(move: Move) {
    // Equal objects are known by their text; any other move is its own key, and need not be written out again.
    const key = typeof move === 'object' ? game.formatMove(move) : move;
    let entry = distinctMoves.get(key);
    if (entry === undefined) {
      const text = game.formatMove(move);
      entry = { text, move: Object.freeze(orThrow(game.parseMove(text)).move) };
      distinctMoves.set(key, entry);
    }
    return entry;
  }

  function notify() {
    if (subscriptions.size === 0) return;
    // A copy, because a listener may subscribe or unsubscribe.
    for (const subscription of Array.from(subscriptions)) {
      if (subscriptions.has(subscription)) subscription.listener();
    }
  }

  function goTo(wanted: number): boolean {
    const target = Math.min(Math.max(Math.trunc(wanted), 0), history.length);
    if (target === cursor || Number.isNaN(target)) return false;
    const checkpoint = Math.floor(target / CHECKPOINT_INTERVAL);
    if (cursor > target || cursor < checkpoint * CHECKPOINT_INTERVAL) {
      cursor = checkpoint * CHECKPOINT_INTERVAL;
      state = checkpoints[checkpoint]!;
    }
    for (; cursor < target; cursor++) state = orThrow(game.play(state, history[cursor]!.move)).state;
    notify();
    return true;
  }

  return {
    game,
    options,
    get state() {
      return state;
    },
    get cursor() {
      return cursor;
    },
    get length() {
      return history.length;
    },
    get canUndo() {
      return cursor > 0;
    },
    get canRedo() {
      return cursor < history.length;
    },
    play(move) {
      const result = game.play(state, move);
      if (!result.ok) return result;
      if (cursor === MAX_MOVES) return tooLong();
      if (cursor < history.length) {
        history.length = cursor;
        checkpoints.length = Math.floor(cursor / CHECKPOINT_INTERVAL) + 1;
      }
      cursor = history.push(intern(move));
      state = result.state;
      if (cursor % CHECKPOINT_INTERVAL === 0) checkpoints.push(state);
      notify();
      return result;
    },
    undo: () => goTo(cursor - 1),
    redo: () => goTo(cursor + 1),
    seek: (target) => void goTo(target),
    moveAt: (index) => history[index]?.move,
    subscribe(listener) {
      const subscription = { listener };
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },
    toReplay: () => ({
      format: REPLAY_FORMAT,
      game: game.id,
      options: { ...options },
      moves: history
        .slice(0, cursor)
        .map((entry) => entry.text)
        .join(' '),
    }),
  };
}
