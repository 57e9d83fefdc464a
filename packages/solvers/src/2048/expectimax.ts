import type { Move2048 } from '@tiletrio/engine';
import type { RankedMove } from '../types.ts';
import { countEmpty, DIRECTIONS, emptyCells, SLIDE_SIZE, slideAll } from './bitboard.ts';
import type { Network } from './network.ts';

const MAX_DEPTH = 8;
const SLIDES = DIRECTIONS.length * SLIDE_SIZE;

/** How far and how widely to search. */
export interface Reach {
  /** New tiles to look at beyond the usual: from -2 to 3. */
  readonly extraDepth: number;
  /** Within the tree, a move this many points behind the best estimate is not searched further. */
  readonly innerMargin: number;
  /** The same at the root. */
  readonly rootMargin: number;
}

const USUAL_REACH: Reach = { extraDepth: 0, innerMargin: 900, rootMargin: 2000 };

/** Crowded boards are where games are lost, and also where depth is cheap. */
function depthFor(empty: number): number {
  return empty <= 2 ? 4 : empty <= 6 ? 3 : 2;
}

/**
 * Returns a function that ranks the moves of a bitboard by expected points. Depth counts the new tiles looked at.
 * It looks no further than a goal: past one all moves are worth the same, so none would be cut off.
 */
export function createExpectimax(
  network: Network,
  { extraDepth, innerMargin, rootMargin } = USUAL_REACH,
  isGoal?: (top: number, bottom: number) => boolean,
): (top: number, bottom: number) => RankedMove<Move2048>[] {
  const cacheBits = 16 + extraDepth;
  const slides = new Int32Array((MAX_DEPTH + 1) * SLIDES);
  const estimates = new Float64Array(slides.length);
  // An entry is used only at its own depth, so what earlier searches left here saves time and changes no answer.
  const cachedKeys = new Int32Array(4 << cacheBits);
  const cachedValues = new Float64Array(1 << cacheBits);

  function afterMove(top: number, bottom: number, depth: number): number {
    const mixed = Math.imul(top, 0x9e3779b1) + depth;
    const slot = Math.imul(mixed ^ (mixed >>> 15) ^ bottom, 0x85ebca6b) >>> (32 - cacheBits);
    const key = 4 * slot;
    if (cachedKeys[key] === top && cachedKeys[key + 1] === bottom && cachedKeys[key + 2] === depth) {
      return cachedValues[slot]!;
    }
    const value =
      depth === 0 || isGoal?.(top, bottom) ? network(top, bottom) : averageOverTiles(top, bottom, depth - 1);
    cachedKeys[key] = top;
    cachedKeys[key + 1] = bottom;
    cachedKeys[key + 2] = depth;
    return (cachedValues[slot] = value);
  }

  function averageOverTiles(top: number, bottom: number, depth: number): number {
    // A 4 is rare, so it gets less depth.
    const shallower = Math.max(0, depth - 1);
    let total = 0;
    for (let cells = emptyCells(top); cells !== 0; cells &= cells - 1) {
      const two = cells & -cells;
      total += 0.9 * beforeMove(top | two, bottom, depth) + 0.1 * beforeMove(top | (two << 1), bottom, shallower);
    }
    for (let cells = emptyCells(bottom); cells !== 0; cells &= cells - 1) {
      const two = cells & -cells;
      total += 0.9 * beforeMove(top, bottom | two, depth) + 0.1 * beforeMove(top, bottom | (two << 1), shallower);
    }
    return total / countEmpty(top, bottom);
  }

  function beforeMove(top: number, bottom: number, depth: number): number {
    const first = depth * SLIDES;
    slideAll(top, bottom, slides, first);
    let likeliest = first;
    let best = 0;
    for (let at = first; at < first + SLIDES; at += SLIDE_SIZE) {
      const isLegal = slides[at] !== top || slides[at + 1] !== bottom;
      const estimate = isLegal ? slides[at + 2]! + afterMove(slides[at]!, slides[at + 1]!, 0) : -Infinity;
      estimates[at] = estimate;
      if (estimate > best) {
        best = estimate;
        likeliest = at;
      }
    }
    if (depth === 0 || best === 0) return best;

    best = slides[likeliest + 2]! + afterMove(slides[likeliest]!, slides[likeliest + 1]!, depth);
    const least = best - innerMargin;
    for (let at = first; at < first + SLIDES; at += SLIDE_SIZE) {
      if (at === likeliest || estimates[at]! < least) continue;
      best = Math.max(best, slides[at + 2]! + afterMove(slides[at]!, slides[at + 1]!, depth));
    }
    return best;
  }

  return (top, bottom) => {
    const first = MAX_DEPTH * SLIDES;
    slideAll(top, bottom, slides, first);
    const valueAt = (at: number, depth: number) => slides[at + 2]! + afterMove(slides[at]!, slides[at + 1]!, depth);
    const options = DIRECTIONS.map((move, index) => ({ move, at: first + index * SLIDE_SIZE, value: 0 })).filter(
      ({ at }) => slides[at] !== top || slides[at + 1] !== bottom,
    );

    const deepest = depthFor(countEmpty(top, bottom)) + extraDepth;
    for (let depth = 1; depth <= deepest; depth++) {
      let best = -Infinity;
      for (const option of options) {
        if (depth > 1 && option.value < best - rootMargin) break;
        option.value = valueAt(option.at, depth);
        best = Math.max(best, option.value);
      }
      options.sort((a, b) => b.value - a.value);
      const [leader, runnerUp] = options;
      if (!leader || !runnerUp || runnerUp.value < leader.value - rootMargin) break;
    }
    return options.map(({ move, value }) => ({ move, value }));
  };
}
