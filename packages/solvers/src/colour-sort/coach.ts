import type { ColourSortMove, ColourSortState } from '@tiletrio/engine';
import { colourSort } from '@tiletrio/engine/colour-sort';
import { mean } from '../risk.ts';
import type { Coach, RankedMove, Verdict } from '../types.ts';
import { createClearingBound } from './bound.ts';
import { moveTop, toPuzzle, type Puzzle } from './puzzle.ts';
import { search } from './search.ts';
import { solvePuzzle } from './solve.ts';

/** The boards to spend on each move other than the hint. */
const BOARDS_PER_ALTERNATIVE = 400;

/** By wasted moves. Any move can be taken back, so none wastes more than two. */
const LOSSES = [0, 0.3, 0.6];
/** The loss at which a move earns half the credit of the best one. */
const HALF_CREDIT = 0.05;

function after(puzzle: Puzzle, { from, to }: ColourSortMove): Puzzle {
  const columns = puzzle.columns.slice();
  moveTop(columns, from, to);
  return { ...puzzle, columns };
}

const lowerBound = (puzzle: Puzzle) => createClearingBound(puzzle).measure(puzzle.columns);

interface Plan {
  readonly hint: ColourSortMove | undefined;
  readonly length: number;
  readonly optimal: boolean;
}

function planFor(puzzle: Puzzle): Plan {
  const solved = solvePuzzle(puzzle);
  if (solved.ok) return { hint: solved.moves[0], length: solved.moves.length, optimal: solved.optimal };
  return { hint: undefined, length: lowerBound(puzzle), optimal: false };
}

const isHint = ({ hint }: Plan, move: ColourSortMove) => hint?.from === move.from && hint.to === move.to;

export function createColourSortCoach(): Coach<ColourSortState, ColourSortMove> {
  // A review asks for each board twice running, and an analysis asks for one board between each of its neighbours.
  let latest: { key: string; plan: Plan }[] = [];
  function rememberedPlan(puzzle: Puzzle): Plan {
    const key = `${puzzle.colours} ${puzzle.height} ${puzzle.columns.join()}`;
    const entry = latest.find((known) => known.key === key) ?? { key, plan: planFor(puzzle) };
    latest = [entry, ...latest.filter((known) => known !== entry)].slice(0, 2);
    return entry.plan;
  }

  function rank(state: ColourSortState): RankedMove<ColourSortMove>[] {
    if (state.over) return [];
    const puzzle = toPuzzle(state);
    const plan = rememberedPlan(puzzle);
    const bound = createClearingBound(puzzle);

    function lengthThrough(move: ColourSortMove): number {
      if (isHint(plan, move)) return plan.length;
      const next = after(puzzle, move);
      if (plan.hint === undefined) return 1 + bound.measure(next.columns);
      const effort = { weight: 1, boards: BOARDS_PER_ALTERNATIVE, longest: plan.length };
      // Without a proof nothing may overtake the hint: only its own solution is sure to end.
      const found = plan.optimal ? search(next, bound, effort) : undefined;
      return Array.isArray(found) ? 1 + found.length : plan.length + 2;
    }

    return colourSort
      .legalMoves(state)
      .map((move) => ({ move, value: -lengthThrough(move) }))
      .sort((a, b) => b.value - a.value || Number(isHint(plan, b.move)) - Number(isHint(plan, a.move)));
  }

  function judge(state: ColourSortState, played: ColourSortMove): Verdict<ColourSortMove> {
    const puzzle = toPuzzle(state);
    const next = after(puzzle, played);
    const before = rememberedPlan(puzzle);
    const left = rememberedPlan(next);
    let wasted = 1 + left.length - before.length;
    // An unproven solution may be needlessly long, so the move is blamed only as far as the bound agrees.
    if (!left.optimal) wasted = Math.min(wasted, 1 + lowerBound(next) - lowerBound(puzzle));
    const loss = before.hint === undefined ? 0 : LOSSES[Math.max(0, Math.min(2, wasted))]!;
    return {
      best: before.hint ?? played,
      loss,
      finding: { code: 'wastes-moves', wasted: LOSSES.indexOf(loss) },
      blame: 1 - 0.5 ** (loss / HALF_CREDIT),
      stake: 1,
      // Two moves a square is the most that the bound can come to.
      standing: Math.max(0, 1 - left.length / (2 * puzzle.colours * puzzle.height)),
    };
  }

  return {
    rank,
    judge,
    cost: (state, played) => ({ type: 'moves', wasted: LOSSES.indexOf(judge(state, played).loss) }),
    accuracy: (decisions) => (decisions.length === 0 ? 100 : 100 * (1 - mean(decisions.map(({ blame }) => blame)))),
    hasLuck: false,
    mistakesLast: Infinity,
  };
}
