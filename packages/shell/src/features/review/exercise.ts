import { createInput, type BoardInput } from '@tiletrio/board';
import { createSession, type Session } from '@tiletrio/engine/core';
import type { RatedMove, Review, ReviewedMove } from '@tiletrio/solvers';
import { createStore, type Store, type Unsubscribe } from '../../base/store.ts';
import { editors } from '../../games/editors.ts';
import { createBoard, type Board } from '../../play/board.ts';
import type { GameDefinition } from '../../play/definition.ts';
import type { BoardSetup } from '../../play/match.ts';
import { moveOf } from '../../play/notation.ts';
import type { SolverClient } from '../advice/solver-client.ts';
import { worstSlips } from './slips.ts';

const MOST_MISTAKES = 8;
/** How long a wrong move stays on the board, in milliseconds. */
const WRONG_MOVE_SHOWN = 700;

export type Feedback =
  | { readonly kind: 'ask' | 'checking' }
  /** `tried` is the player's move, or once they have asked for the answer, the best one. */
  | { readonly kind: 'best' | 'nearlyBest' | 'shown' | 'same' | 'worse'; readonly tried: RatedMove };

/** One mistake to put right: its position on a board of its own, with the answer hidden. */
export interface Exercise {
  readonly mistake: ReviewedMove;
  readonly board: Board;
  readonly input: BoardInput;
  readonly feedback: Store<Feedback>;
  showAnswer(): void;
  close(): void;
}

interface Needs {
  readonly solver: SolverClient;
  readonly boardSetup: BoardSetup;
}

export const isFound = ({ kind }: Feedback): boolean => kind === 'best' || kind === 'nearlyBest';

export const isSettled = (feedback: Feedback): boolean => isFound(feedback) || feedback.kind === 'shown';

/**
 * The moves that show `habit`, or else the turning points and the worst of the other slips. The one at `cursor` comes
 * last, since its answer was just on screen.
 */
export function mistakesToLearn(review: Review, cursor: number, habit?: string): ReviewedMove[] {
  const turningPoints = review.turningPoints.map(({ index }) => review.moves[index]!);
  const moves = habit
    ? review.moves.filter((move) => move.habit === habit).toSorted((a, b) => b.loss - a.loss)
    : [...new Set([...turningPoints, ...worstSlips(review, MOST_MISTAKES)])];
  return moves.slice(0, MOST_MISTAKES).toSorted((a, b) => Number(a.index === cursor) - Number(b.index === cursor));
}

/** It moves the cursor of `source`. */
export function createExercise(
  definition: GameDefinition,
  source: Session,
  mistake: ReviewedMove,
  { solver, boardSetup }: Needs,
): Exercise {
  const { id, game, view } = definition;
  source.seek(mistake.index);
  const options = editors[id].optionsOf(source.state);
  const feedback = createStore<Feedback>({ kind: 'ask' });
  const session = createSession(game, { ...options, seed: 'lesson' });
  // One move at a time, and none once the answer is known.
  const isBusy = () => session.cursor > 0 || isSettled(feedback.get());
  const board = createBoard(view, session, {
    ...boardSetup,
    veto: () => (isBusy() ? { code: 'wait', message: '' } : undefined),
  });
  let cancel: Unsubscribe | undefined;

  function rate(move: string, then: (rated: RatedMove) => void): void {
    cancel?.();
    feedback.set({ kind: 'checking' });
    cancel = solver.ask(
      { kind: 'analyse', game: id, options },
      {
        answer: ({ moves }) => then(moves.find((rated) => rated.move === move)!),
        fail() {
          board.seek(0);
          feedback.set({ kind: 'ask' });
        },
        retry: () => undefined,
      },
    );
  }

  function judge(tried: RatedMove): void {
    const hasSameHabit = mistake.habit !== undefined && tried.fault?.code === mistake.habit;
    if (tried.move === mistake.best || (tried.move !== mistake.played && tried.nearlyBest && !hasSameHabit)) {
      return feedback.set({ kind: tried.loss === 0 && !tried.fault ? 'best' : 'nearlyBest', tried });
    }
    feedback.set({ kind: tried.move === mistake.played ? 'same' : 'worse', tried });
    cancel = boardSetup.after(WRONG_MOVE_SHOWN, () => board.seek(0));
  }

  board.onChange((change) => change.type === 'play' && rate(game.formatMove(change.move), judge));

  return {
    mistake,
    board,
    input: createInput(board),
    feedback,
    showAnswer: () =>
      rate(mistake.best, (tried) => {
        board.seek(0);
        board.point([{ kind: 'best', move: moveOf(game, mistake.best) }], '');
        feedback.set({ kind: 'shown', tried });
      }),
    close: () => cancel?.(),
  };
}
