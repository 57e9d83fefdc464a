import { createSession, solitaire, type SolitaireMove, type SolitaireState } from '@tiletrio/engine';
import { prover } from '../../src/puzzles/prover-solitaire.ts';
import type { Random } from '../train/random.ts';
import { fewestMoves, pick, type Candidate, type Maker } from './maker.ts';

const DECK = [2, 4, 8, 16, 32, 64];
const LEAST_TARGET = 128;
const RUNS_TRIED = 12;

const sum = (cards: readonly number[]) => cards.reduce((total, card) => total + card, 0);
const largestOf = ({ columns }: SolitaireState) => Math.max(0, ...columns.flat());
const columnOf = (move: SolitaireMove) => (move === 'discard' ? -1 : move.column);
const laid = (state: SolitaireState, move: SolitaireMove) => solitaire.outcomes(state, move)[0]!.state;
const pointsOf = (state: SolitaireState, move: SolitaireMove) => laid(state, move).score - state.score;

/** A merge looks best, and then the closest fit on a larger card. */
function appeal(state: SolitaireState, move: SolitaireMove): number {
  const last = state.columns[columnOf(move)]!.at(-1) ?? state.target;
  return pointsOf(state, move) || (last > state.current ? state.current / last : -1);
}

function* candidates(states: readonly SolitaireState[], moves: number, random: Random): Iterable<Candidate> {
  for (const state of states) {
    const { columns, height } = state;
    const target = 2 * largestOf(state);
    if (target < LEAST_TARGET || columns.every((cards) => sum(cards) + 32 * moves < target)) continue;
    for (let tries = 0; tries < RUNS_TRIED; tries++) {
      const [current, next, ...upcoming] = Array.from({ length: moves }, () => pick(DECK, random));
      const dealt = { ...state, target, current: current!, next: next!, upcoming };
      if (!prover.canWin(dealt, moves) || fewestMoves(prover, dealt, moves) !== moves) continue;
      const position = solitaire.formatPosition(dealt);
      yield { options: { position, height, target, upcoming: upcoming.join(' ') }, moves };
    }
  }
}

export const maker: Maker<SolitaireState, SolitaireMove> = {
  prover,
  quotas: { 3: 90, 4: 120, 5: 120, 6: 90 },

  *groups(seed, random) {
    const session = createSession(solitaire, { seed, height: pick([6, 7, 8], random) });
    const states = [];
    while (!session.state.over) {
      const { state } = session;
      states.push(state);
      session.play(solitaire.legalMoves(state).toSorted((a, b) => appeal(state, b) - appeal(state, a))[0]!);
    }
    // From the end, where the cards are largest and room is short.
    yield candidates(states.reverse().slice(0, 25), pick([3, 4, 5, 6], random), random);
  },

  appeal,

  isWorthy: (steps) =>
    steps[0]!.right.length === 1 &&
    solitaire.legalMoves(steps[0]!.state).length > 2 &&
    new Set(steps.map(({ move }) => columnOf(move))).size > 1,

  /** The fullest column and the cards to lay. */
  likeness: ({ columns, current, next, upcoming = [] }) =>
    [columns.toSorted((a, b) => sum(b) - sum(a))[0], current, next, upcoming].join('/'),

  themes(steps) {
    const { state, move } = steps[0]!;
    const last = steps.at(-1)!;
    const winner = columnOf(last.move);
    const points = pointsOf(state, move);
    return {
      'quiet-move': points === 0,
      decoy: solitaire.legalMoves(state).some((other) => pointsOf(state, other) > points),
      crowded: 4 * state.height - state.columns.flat().length <= 2,
      chain: last.state.columns[winner]!.length + 1 - last.after.columns[winner]!.length >= 5,
      'set-aside': columnOf(move) !== winner,
      'make-room': steps.slice(0, -1).some((step) => step.state.columns[columnOf(step.move)]!.length === state.height),
    };
  },
};
