import type { Session } from '@tiletrio/engine/core';
import type { Clock } from '../platform/platform.ts';
import { createBoard, type Board, type BoardChange } from './board.ts';
import type { GameDefinition } from './definition.ts';
import { createStopwatch, type Stopwatch } from './stopwatch.ts';
import { createEmitter, createStore, derive, together, type Store, type Unsubscribe } from './store.ts';

/** What is known of a game beside its moves. */
export interface MatchFacts {
  /** Begins with the time of the deal, so ids sort by age. */
  readonly id: string;
  readonly slot: string;
  readonly mode: string;
  /** `dealt` for a deal that the player had not seen; anything chosen, repeated or brought in is `practice`. */
  readonly origin: 'dealt' | 'practice';
  readonly firstAttempt: boolean;
  readonly assisted: boolean;
  readonly autoPlayed: boolean;
  /** In seconds; 0 for none. */
  readonly timeLimit: number;
  /** The player chose to play on after a win, and is not told of it again. */
  readonly keptGoing: boolean;
  /** The player closed the sheet that tells of the end. */
  readonly dismissed: boolean;
}

export interface MatchStart {
  readonly facts: MatchFacts;
  readonly session: Session;
  /** Time played, in milliseconds. */
  readonly elapsed: number;
}

export type MatchChange = BoardChange['kind'] | 'facts' | 'clock';

/** `won-so-far` is a win with moves still left. */
export type Ending = 'won-so-far' | 'won' | 'lost' | 'timed-out';

/** A game that counts: a board, with its clock and the facts that saves, statistics and scores go by. */
export interface Match {
  readonly board: Board;
  readonly facts: Store<MatchFacts>;
  readonly stopwatch: Stopwatch;
  readonly ending: Store<Ending | undefined>;
  note(facts: Partial<MatchFacts>): void;
  onChange(listener: (change: MatchChange) => void): Unsubscribe;
  close(): void;
}

interface MatchSetup {
  readonly clock: Clock;
  readonly visible: Store<boolean>;
  readonly stepLength: () => number;
}

export const isWin = (ending: Ending | undefined): boolean => ending === 'won' || ending === 'won-so-far';

export const isFinal = (ending: Ending | undefined): boolean => ending !== undefined && ending !== 'won-so-far';

export function createMatch(definition: GameDefinition, start: MatchStart, setup: MatchSetup): Match {
  const { session } = start;
  const facts = createStore(start.facts);
  const changes = createEmitter<MatchChange>();
  const stopwatch = createStopwatch(setup.clock, start.elapsed);
  const { timeLimit } = start.facts;
  const isTimeUp = () => timeLimit > 0 && stopwatch.seconds.get() >= timeLimit;
  const board = createBoard(definition, session, { ...setup, veto: () => (isTimeUp() ? 'time is up' : undefined) });

  const ending = derive([board.state, stopwatch.seconds], (): Ending | undefined => {
    const { won, over } = board.state.get();
    if (won) return over ? 'won' : 'won-so-far';
    if (over) return 'lost';
    return isTimeUp() ? 'timed-out' : undefined;
  });

  const syncClock = () => stopwatch.setRunning(session.length > 0 && setup.visible.get() && !isFinal(ending.get()));

  function reportClock(): void {
    if (syncClock()) changes.emit('clock');
  }

  const stop = together(
    board.onChange(({ kind }) => {
      if (kind === 'undo') facts.set({ ...facts.get(), assisted: true, dismissed: false });
      syncClock();
      changes.emit(kind);
    }),
    stopwatch.seconds.subscribe(reportClock),
    setup.visible.subscribe(reportClock),
  );
  syncClock();

  return {
    board,
    facts,
    stopwatch,
    ending,
    onChange: changes.subscribe,
    note(change) {
      facts.set({ ...facts.get(), ...change });
      changes.emit('facts');
    },
    close() {
      stop();
      if (stopwatch.setRunning(false)) changes.emit('clock');
    },
  };
}
