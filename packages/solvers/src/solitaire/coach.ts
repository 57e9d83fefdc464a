import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import { rankOf } from '../rank-of.ts';
import type { Coach, RankedMove } from '../types.ts';
import { unpackWeights, type PackedWeights } from '../weights-format.ts';
import { CLASSIC_HEIGHT, ENTRIES } from './features.ts';
import { createSolitaireJudge } from './judge.ts';
import { createSearch } from './search.ts';
import { DISCARD, Table } from './table.ts';

const DEPTH = 1;
const HIGH_EFFORT_DEPTH = 2;

const indexOf = (move: SolitaireMove) => (move === 'discard' ? DISCARD : move.column);

async function loadSearch(table: Table, { weights }: { weights: PackedWeights }) {
  const { entries, values } = await unpackWeights(weights);
  const learned = new Int16Array(ENTRIES);
  entries.forEach((entry, at) => (learned[entry] = values[at]!));
  return createSearch(table, learned, weights.unit);
}

export async function loadSolitaireCoach(): Promise<Coach<SolitaireState, SolitaireMove>> {
  const table = new Table();
  const modules = await Promise.all([import('./weights.ts'), import('./weights-4096.ts')]);
  const usualSearch = await loadSearch(table, modules[0]);
  const searchTo4096 = await loadSearch(table, modules[1]);

  function rankTo(depth: number, state: SolitaireState): RankedMove<SolitaireMove>[] {
    if (state.over) return [];
    // No weights know a higher target, and the way to one leads through 4096.
    const aimsAt4096 =
      state.target >= 4096 && state.height >= CLASSIC_HEIGHT && Math.max(...state.columns.flat()) < 4096;
    table.load(aimsAt4096 ? { ...state, target: 4096 } : state);
    const chanceAfter = aimsAt4096 ? searchTo4096 : usualSearch;
    const current = rankOf(state.current);
    const moves: SolitaireMove[] = [...state.columns.map((_, column) => ({ column })), 'discard'];
    // A win in two is as sure as a win now, which still comes first.
    const wins = (move: SolitaireMove) => Number(table.winsWith(indexOf(move), current));
    return moves
      .filter((move) => table.allows(indexOf(move), current))
      .map((move) => ({ move, value: chanceAfter(indexOf(move), current, rankOf(state.next), depth) }))
      .sort((a, b) => b.value - a.value || wins(b.move) - wins(a.move));
  }

  const rank = (state: SolitaireState) => rankTo(DEPTH, state);
  const loadHighEffort = async () => (state: SolitaireState) => rankTo(HIGH_EFFORT_DEPTH, state);
  return { rank, loadHighEffort, ...createSolitaireJudge(rank) };
}
