import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import { rankOf } from '../rank-of.ts';
import type { Coach, RankedMove } from '../types.ts';
import { unpackWeights } from '../weights-format.ts';
import { ENTRIES } from './features.ts';
import { createSolitaireJudge } from './judge.ts';
import { createSearch } from './search.ts';
import { DISCARD, Table } from './table.ts';

const DEPTH = 1;
const HIGH_EFFORT_DEPTH = 2;

const indexOf = (move: SolitaireMove) => (move === 'discard' ? DISCARD : move.column);

export async function loadSolitaireCoach(): Promise<Coach<SolitaireState, SolitaireMove>> {
  const { weights } = await import('./weights.ts');
  const { entries, values } = await unpackWeights(weights);
  const learned = new Int16Array(ENTRIES);
  entries.forEach((entry, at) => (learned[entry] = values[at]!));
  const table = new Table();
  const chanceAfter = createSearch(table, learned, weights.unit);

  function rankTo(depth: number, state: SolitaireState): RankedMove<SolitaireMove>[] {
    if (state.over) return [];
    table.load(state);
    const current = rankOf(state.current);
    const moves: SolitaireMove[] = [...state.columns.map((_, column) => ({ column })), 'discard'];
    return moves
      .filter((move) => table.allows(indexOf(move), current))
      .map((move) => ({ move, value: chanceAfter(indexOf(move), current, rankOf(state.next), depth) }))
      .sort((a, b) => b.value - a.value);
  }

  const rank = (state: SolitaireState) => rankTo(DEPTH, state);
  const loadHighEffort = async () => (state: SolitaireState) => rankTo(HIGH_EFFORT_DEPTH, state);
  return { rank, loadHighEffort, ...createSolitaireJudge(rank) };
}
