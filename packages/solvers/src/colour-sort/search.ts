import type { ColourSortMove } from '@tiletrio/engine';
import { Heap } from './heap.ts';
import { EMPTY, isFull, moveTop, topOf, withoutTop, withTop, type Estimate, type Puzzle } from './puzzle.ts';
import { Visits } from './visits.ts';

export interface Effort {
  /** How much the estimate counts, in steps of a quarter. At 1, with a lower bound, a solution is a shortest one. */
  readonly weight: number;
  /** The most boards to expand. */
  readonly boards: number;
  /** Longer solutions are not looked for. */
  readonly longest?: number;
}

/** A weighted search expands some boards more than once. This caps the time and memory that can take. */
const VISITS_PER_BOARD = 4;

/** A step is the visit that it starts from, then a nibble each for the move's two columns. */
const toStep = (visit: number, from: number, to: number) => (visit << 8) | (from << 4) | to;

function movesTo(last: number, visits: Visits): ColourSortMove[] {
  const moves: ColourSortMove[] = [];
  for (let visit = last; visit > 0; visit = visits.stepTo(visit) >> 8) {
    const step = visits.stepTo(visit);
    moves.push({ from: (step >> 4) & 0xf, to: step & 0xf });
  }
  return moves.reverse();
}

/**
 * Weighted A*. Ties are broken by the board alone and shorter ways reopen a board, so a search from the next board of
 * a solution expands only boards that this one did, and finds a solution one move shorter. That is why hints, each
 * worked out afresh, cannot go round in a circle.
 */
export function search(puzzle: Puzzle, estimate: Estimate, effort: Effort): ColourSortMove[] | 'budget' | 'exhausted' {
  const { colours, height } = puzzle;
  const { weight, boards, longest = Infinity } = effort;
  const columns = puzzle.columns.slice();
  const width = columns.length;
  const visits = new Visits(puzzle);
  const open = new Heap();

  function hashColumn(at: number, column: number): number {
    const mixed = Math.imul(column | (Math.min(at, colours) << 20), 0x9e3779b1);
    const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    return remixed ^ (remixed >>> 13);
  }

  function hashBoard(): number {
    let hash = 0;
    for (let at = 0; at < width; at++) hash = (hash + hashColumn(at, columns[at]!)) | 0;
    return hash;
  }

  function offerMoves(visit: number, hash: number, depth: number): void {
    for (let from = 0; from < width; from++) {
      const source = columns[from]!;
      if (source === EMPTY) continue;
      const colour = topOf(source);
      const liftedHash = hash - hashColumn(from, source) + hashColumn(from, withoutTop(source));
      for (let to = 0; to < width; to++) {
        const target = columns[to]!;
        if (to === from || isFull(target, height)) continue;
        if (to >= colours && target !== EMPTY && topOf(target) !== colour) continue;
        const left = estimate.after(from, to);
        if (depth + left > longest) continue;
        const childHash = (liftedHash - hashColumn(to, target) + hashColumn(to, withTop(target, colour))) >>> 6;
        const priority = 4 * (depth + weight * left) * 2048 + left;
        open.push(priority * 2 ** 26 + childHash, toStep(visit, from, to));
      }
    }
  }

  for (let depth = 0, step = 0; ;) {
    const hash = hashBoard();
    const visit = visits.add(columns, hash, depth, step);
    if (visit >= 0) {
      if (visits.boards > boards || visits.count > VISITS_PER_BOARD * boards) return 'budget';
      if (estimate.measure(columns) === 0) return movesTo(visit, visits);
      offerMoves(visit, hash, depth + 1);
    }
    if (open.size === 0) return 'exhausted';
    step = open.pop();
    depth = visits.depthOf(step >> 8) + 1;
    visits.read(step >> 8, columns);
    moveTop(columns, (step >> 4) & 0xf, step & 0xf);
  }
}
