import { type BoardChange, type BoardMessages } from '@tiletrio/board';
import type { GameState, Session } from '@tiletrio/engine/core';
import { createEmitter, createStore, derive, inOneStep, together } from '../base/store.ts';
import type { Store, Unsubscribe } from '../base/store.ts';
import type { Clock } from '../platform/platform.ts';
import type { MatchFacts } from '../storage/fact-schemas.ts';
import { createBoard, type Board } from './board.ts';
import type { GameDefinition } from './definition.ts';
import type { Par } from './facts.ts';
import { modeOf, type Mode } from './modes.ts';
import { createStopwatch, type Stopwatch } from './stopwatch.ts';

export interface MatchStart {
  readonly facts: MatchFacts;
  readonly session: Session;
  /** Time played, in milliseconds. */
  readonly elapsed: number;
}

/** `followed` is another tab's doing, which that tab has saved and counted. */
type MatchChange = BoardChange['type'] | 'facts' | 'clock' | 'followed';

/** `won-so-far` is a win with moves still left. */
export type Ending = 'won-so-far' | 'won' | 'lost' | 'timed-out';

/** A game that counts: a board, with its clock and the facts that saves, statistics and scores go by. */
export interface Match {
  readonly definition: GameDefinition;
  readonly mode: Mode;
  readonly board: Board;
  readonly session: Session;
  readonly state: Store<GameState>;
  readonly facts: Store<MatchFacts>;
  /** The mode's own, or else the one that a solver has found. */
  readonly par: Store<Par | undefined>;
  readonly stopwatch: Stopwatch;
  readonly isTimeUp: Store<boolean>;
  readonly ending: Store<Ending | undefined>;
  note(facts: Partial<MatchFacts>): void;
  /** Shows what another tab did, once its moves have been put into the session. */
  follow(facts: MatchFacts, elapsed: number): void;
  onChange(listener: (change: MatchChange) => void): Unsubscribe;
  close(): void;
}

/** What every board in the app is made with. */
export interface BoardSetup {
  readonly messages: BoardMessages;
  readonly after: Clock['after'];
  stepLength(): number;
}

interface MatchSetup {
  readonly clock: Clock;
  readonly boardSetup: BoardSetup;
  /** False while the tab is hidden or something covers the board. The clock waits then. */
  readonly isInView: Store<boolean>;
  readonly timeUpMessage: string;
}

export const isWin = (ending: Ending | undefined): boolean => ending === 'won' || ending === 'won-so-far';

export const isFinal = (ending: Ending | undefined): boolean => ending !== undefined && ending !== 'won-so-far';

export function createMatch(definition: GameDefinition, start: MatchStart, setup: MatchSetup): Match {
  const { session } = start;
  const { timeLimit } = start.facts;
  const mode = modeOf(definition, start.facts.mode, start.session.options);
  const knownPar = mode.par === undefined ? undefined : { moves: mode.par, proven: true };
  const facts = createStore(start.facts);
  const changes = createEmitter<MatchChange>();
  const stopwatch = createStopwatch(setup.clock, start.elapsed);
  const isTimeUp = derive(() => timeLimit > 0 && stopwatch.seconds.get() >= timeLimit);
  const veto = () => (isTimeUp.get() ? { code: 'time-up', message: setup.timeUpMessage } : undefined);
  const board = createBoard(definition.view, session, { ...setup.boardSetup, veto });
  const { state } = board;

  const ending = derive((): Ending | undefined => {
    const { won, over } = state.get();
    if (won) return over || isTimeUp.get() ? 'won' : 'won-so-far';
    if (over) return 'lost';
    return isTimeUp.get() ? 'timed-out' : undefined;
  });

  const syncClock = () => stopwatch.setRunning(session.length > 0 && setup.isInView.get() && !isFinal(ending.get()));

  function reportClock(): void {
    if (syncClock()) changes.emit('clock');
  }

  const stop = together(
    board.onChange(({ type }) => {
      if (type === 'undo') facts.set({ ...facts.get(), assisted: true, dismissed: false });
      syncClock();
      changes.emit(type === 'seek' ? 'followed' : type);
    }),
    stopwatch.seconds.subscribe(reportClock),
    setup.isInView.subscribe(reportClock),
  );
  syncClock();

  return {
    definition,
    mode,
    par: derive(() => knownPar ?? facts.get().par),
    board,
    session,
    state,
    facts,
    stopwatch,
    isTimeUp,
    ending,
    onChange: changes.subscribe,
    note(change) {
      facts.set({ ...facts.get(), ...change });
      changes.emit('facts');
    },
    follow: (followed, elapsed) =>
      inOneStep(() => {
        facts.set(followed);
        stopwatch.set(elapsed);
        board.seek(session.cursor);
      }),
    close() {
      stop();
      if (stopwatch.setRunning(false)) changes.emit('clock');
    },
  };
}
