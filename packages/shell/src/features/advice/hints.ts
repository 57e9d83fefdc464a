import { isLoadFailure } from '../../base/errors.ts';
import { createStore, type Store, type Unsubscribe, type WritableStore } from '../../base/store.ts';
import type { Translate } from '../../messages/section.ts';
import type { Clock } from '../../platform/platform.ts';
import { isFinal, type Match } from '../../play/match.ts';
import type { Advice } from './protocol.ts';
import type { SolverClient } from './solver-client.ts';

export const PACES = ['slow', 'medium', 'fast'] as const;

type Pace = (typeof PACES)[number];

/** Between auto-played moves, in milliseconds. */
const PAUSES: Record<Pace, number> = { slow: 700, medium: 220, fast: 0 };

/** Hints and auto-play for one match. */
export interface Hints {
  readonly activity: Store<'idle' | 'thinking' | 'playing'>;
  readonly pace: WritableStore<Pace>;
  hint(): void;
  autoPlay(): void;
  /** Ends a wait for a hint, or auto-play. */
  stop(): void;
  close(): void;
}

interface Needs {
  readonly solver: SolverClient;
  readonly clock: Clock;
  readonly messages: { hintIs(move: string): string; readonly noWayToWin: string };
  readonly translate: Translate;
  report(error: unknown): void;
}

export function createHints(match: Match, { solver, clock, messages, translate, report }: Needs): Hints {
  const { board, definition, session } = match;
  const activity = createStore<'idle' | 'thinking' | 'playing'>('idle');
  const pace = createStore<Pace>('medium');
  let cancel: Unsubscribe | undefined;
  let isOwnMove = false;
  let isClosed = false;

  function stop(): void {
    cancel?.();
    activity.set('idle');
  }

  function askForMove(kind: 'hint' | 'move', use: (advice: Advice) => void, retry: () => void): void {
    cancel = solver.ask(
      { kind, game: definition.id, state: session.state },
      {
        answer(advice) {
          if (advice.move !== undefined) return use(advice);
          stop();
          board.refuse({ code: 'no-way-to-win', message: messages.noWayToWin });
        },
        fail: stop,
        retry,
      },
    );
  }

  const canAdvise = () => !isClosed && definition.hasAdvisor && !isFinal(match.ending.get());

  function hint(): void {
    if (!canAdvise() || activity.get() === 'thinking') return;
    stop();
    activity.set('thinking');
    // If its words cannot be fetched, the hint still comes, without its reason.
    const wording = import('./reasons.ts').catch((error) => void (isLoadFailure(error) || report(error)));
    askForMove(
      'hint',
      ({ move, merit }) => {
        let isStale = false;
        cancel = () => (isStale = true);
        void wording.then((words) => {
          if (isStale) return;
          const name = definition.view.nameMove(move);
          match.note({ assisted: true, hinted: true });
          board.point(
            [{ kind: 'best', move }],
            words && merit ? words.wordHint(translate, name, merit) : messages.hintIs(name),
          );
          activity.set('idle');
        });
      },
      hint,
    );
  }

  function playNext(): void {
    askForMove(
      'move',
      ({ move }) => {
        if (!match.facts.get().autoPlayed) match.note({ assisted: true, autoPlayed: true });
        const before = match.ending.get();
        isOwnMove = true;
        const played = board.play(move);
        isOwnMove = false;
        if (!played || match.ending.get() !== before) stop();
        else if (activity.get() === 'playing') cancel = clock.after(PAUSES[pace.get()], playNext);
      },
      autoPlay,
    );
  }

  function autoPlay(): void {
    if (!canAdvise()) return;
    stop();
    activity.set('playing');
    playNext();
  }

  // Any other change makes the awaited answer stale, and gives control back to the player.
  const stopListening = board.onChange(() => isOwnMove || stop());

  return {
    activity,
    pace,
    hint,
    autoPlay,
    stop,
    close() {
      isClosed = true;
      stopListening();
      stop();
    },
  };
}
