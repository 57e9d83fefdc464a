import type { Match } from '../../core/match.ts';
import type { Notices } from '../../core/notices.ts';
import { createStore, type Store, type Unsubscribe, type WritableStore } from '../../core/store.ts';
import type { Clock } from '../../platform/platform.ts';
import type { Oracle } from './oracle.ts';
import type { Par } from './protocol.ts';

/** Pauses between auto-played moves, in milliseconds. */
export const PACES = [
  [700, 'Slow'],
  [220, 'Medium'],
  [0, 'Fast'],
] as const;

/** Hints, auto-play and par for one match. */
export interface Coach {
  readonly activity: Store<'idle' | 'thinking' | 'playing'>;
  readonly pace: WritableStore<number>;
  readonly par: Store<Par | undefined>;
  hint(): void;
  autoPlay(): void;
  /** Ends a wait for a hint, or auto-play. */
  stop(): void;
  close(): void;
}

interface CoachSetup {
  readonly oracle: Oracle;
  readonly clock: Clock;
  readonly notices: Notices;
  readonly knownPar: number | undefined;
  readonly reload: () => void;
}

export function createCoach(match: Match, { oracle, clock, notices, knownPar, reload }: CoachSetup): Coach {
  const { board } = match;
  const { definition, session } = board;
  const game = definition.game.id;
  const activity = createStore<'idle' | 'thinking' | 'playing'>('idle');
  const pace = createStore<number>(PACES[1][0]);
  const par = createStore<Par | undefined>(knownPar === undefined ? undefined : { moves: knownPar, proven: true });
  let cancel: Unsubscribe | undefined;
  let cancelPar: Unsubscribe | undefined;
  let isOwnMove = false;
  let failures = 0;

  function stop(): void {
    cancel?.();
    activity.set('idle');
  }

  function findPar(): void {
    cancelPar?.();
    if (!definition.isPuzzle || !definition.hasAdvisor || par.get()) return;
    const question = { kind: 'par', game, state: definition.game.start(session.options) } as const;
    cancelPar = oracle.ask(question, { answer: par.set, fail: () => offerRetry(findPar) });
  }

  function offerRetry(retry: () => void): void {
    const text = 'The solver could not be loaded. It needs a connection the first time.';
    // After an update this page's files may be gone, and only a reload finds the new ones.
    const action = ++failures > 2 ? { label: 'Reload', run: reload } : { label: 'Try again', run: retry };
    notices.show('advice', text, { lasting: true, action });
  }

  function askForMove(use: (move: unknown) => void, retry: () => void): void {
    notices.hide('advice');
    cancel = oracle.ask(
      { kind: 'move', game, state: session.state },
      {
        answer(move) {
          if (move !== undefined) return use(move);
          stop();
          board.refuse('no way to a win was found from here');
        },
        fail() {
          stop();
          offerRetry(() => {
            findPar();
            retry();
          });
        },
      },
    );
  }

  const canAdvise = () => definition.hasAdvisor && !session.state.over && match.ending.get() !== 'timed-out';

  function hint(): void {
    if (!canAdvise() || activity.get() === 'thinking') return;
    stop();
    activity.set('thinking');
    askForMove((move) => {
      activity.set('idle');
      match.note({ assisted: true });
      board.point([{ kind: 'best', move }], `Hint: ${definition.nameMove(move)}.`);
    }, hint);
  }

  function playNext(): void {
    askForMove((move) => {
      if (!match.facts.get().autoPlayed) match.note({ assisted: true, autoPlayed: true });
      const before = match.ending.get();
      isOwnMove = true;
      const played = board.play(move);
      isOwnMove = false;
      if (!played || match.ending.get() !== before) stop();
      else if (activity.get() === 'playing') cancel = clock.after(pace.get(), playNext);
    }, autoPlay);
  }

  function autoPlay(): void {
    if (!canAdvise()) return;
    stop();
    activity.set('playing');
    playNext();
  }

  // Any other change makes the awaited answer stale, and gives control back to the player.
  const stopListening = board.onChange(() => isOwnMove || stop());
  findPar();

  return {
    activity,
    pace,
    par,
    hint,
    autoPlay,
    stop,
    close() {
      stopListening();
      stop();
      cancelPar?.();
      notices.hide('advice');
    },
  };
}
