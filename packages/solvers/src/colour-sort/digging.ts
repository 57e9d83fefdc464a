import { createClearingBound } from './bound.ts';
import { EMPTY, lengthOf, moveTop, topOf, withoutTop, type Estimate, type Puzzle } from './puzzle.ts';

/** The cost of each level by which a square lies too deep to be lifted when its turn comes. */
const OUT_OF_REACH = 6;
const MOST_DIGGING = 150;

/**
 * The lower bound, plus the work of making room. Lifting a square from the n-th level down takes n squares in the
 * helpers, and a single helper takes one colour only, so that colour has to be dug out first. The bound knows nothing
 * of this, and alone it leads a tight board into wide dead ends.
 */
export function createDiggingEstimate(puzzle: Puzzle): Estimate {
  const { colours, height } = puzzle;
  const bound = createClearingBound(puzzle);
  const columns = puzzle.columns.slice();
  const lengths = new Int32Array(colours);
  /** For each colour: how many squares the helpers would hold so far, and what it would cost to put them there. */
  const gathered = new Int32Array(colours);
  const cost = new Int32Array(colours);

  function deepestStray(): number {
    let deepest = 0;
    for (let home = 0; home < colours; home++) {
      let level = height - (lengths[home] = lengthOf(columns[home]!));
      for (let rest = columns[home]!; rest !== EMPTY; rest = withoutTop(rest)) {
        if (++level > deepest && topOf(rest) !== home) deepest = level;
      }
    }
    return deepest;
  }

  function digging(): number {
    const needed = deepestStray();
    let held = 0;
    gathered.fill(0);
    for (let helper = colours; helper < columns.length; helper++) {
      const length = lengthOf(columns[helper]!);
      if (length > 0) gathered[topOf(columns[helper]!)]! += length;
      held += length;
    }
    if (held >= needed) return 0;

    for (let colour = 0; colour < colours; colour++) cost[colour] = held - gathered[colour]!;
    for (let level = 1; level <= height; level++) {
      for (let home = 0; home < colours; home++) {
        const above = level - 1 - (height - lengths[home]!);
        if (above < 0) continue;
        const colour = topOf(columns[home]! >> (3 * above));
        if (gathered[colour]! >= needed) continue;
        cost[colour]! += 2 + above + OUT_OF_REACH * Math.max(0, level - ++gathered[colour]!);
      }
    }
    return Math.min(MOST_DIGGING, ...cost);
  }

  return {
    measure(board) {
      columns.set(board);
      return bound.measure(board) + digging();
    },
    after(from, to) {
      moveTop(columns, from, to);
      const estimate = bound.after(from, to) + digging();
      moveTop(columns, to, from);
      return estimate;
    },
  };
}
