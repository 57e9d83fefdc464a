import { lengthOf, moveTop, topOf, type Estimate, type Puzzle } from './puzzle.ts';

/** Each of these outweighs all the work that the next smaller step can take. */
const PER_UNSETTLED = 16;
const PER_HOLE = 24;
const PER_OUT_OF_REACH = 7 * PER_HOLE;
const MOST_OUT_OF_REACH = 4;

/**
 * The last resort: one small goal at a time, whatever it costs later. First fill a helper, to make holes, and then
 * settle one square after another. Solutions are long, but nearly every move on the way lowers the estimate, so the
 * search has no wide plateau to cross. Levels count down from 1, the top of a full column.
 */
export function createStepwiseEstimate(puzzle: Puzzle): Estimate {
  const { colours, height } = puzzle;
  const columns = puzzle.columns.slice();
  const lengths = new Int32Array(columns.length);
  const settled = new Int32Array(colours);

  const coversAt = (home: number, level: number) => level - 1 - (height - lengths[home]!);
  function colourAt(home: number, level: number): number {
    const covers = coversAt(home, level);
    return covers < 0 ? -1 : topOf(columns[home]! >> (3 * covers));
  }

  function inHelpers(colour: number): number {
    let count = 0;
    for (let at = colours; at < columns.length; at++) if (topOf(columns[at]!) === colour) count += lengths[at]!;
    return count;
  }

  /** The work of getting `needed` squares of a colour into the helpers. The n-th can come from level n at the lowest. */
  function gathering(colour: number, needed: number, held: number): number {
    const have = inHelpers(colour);
    let outOfReach = 0;
    let covers = height;
    for (let level = 1, count = have; level <= height; level++) {
      for (let home = 0; home < colours; home++) {
        if (colourAt(home, level) !== colour) continue;
        if (level <= have + 1) covers = Math.min(covers, coversAt(home, level));
        if (count < needed) outOfReach += Math.max(0, level - ++count);
      }
    }
    const missing = PER_HOLE * (needed - have) + PER_OUT_OF_REACH * Math.min(MOST_OUT_OF_REACH, outOfReach);
    return missing + covers + held - have;
  }

  /** The work of settling one more square: raise one to level 1, where nothing can bury it, and clear its home. */
  function settling(colour: number): number {
    const strays = lengths[colour]! - settled[colour]!;
    if (inHelpers(colour) > 0) return strays;
    let fewestCovers = height;
    for (let home = 0; home < colours; home++) {
      for (let level = 1; level <= height - settled[home]!; level++) {
        if (colourAt(home, level) !== colour) continue;
        const covers = coversAt(home, level);
        if (home !== colour && covers === 0 && (level === 1 || strays === 0)) return strays;
        fewestCovers = Math.min(fewestCovers, covers);
      }
    }
    return height + 1 + fewestCovers;
  }

  function estimate(): number {
    let held = 0;
    let needed = 0;
    let unsettled = colours * height;
    for (let at = 0; at < columns.length; at++) {
      lengths[at] = lengthOf(columns[at]!);
      if (at >= colours) {
        held += lengths[at]!;
        continue;
      }
      let count = 0;
      while (count < height && colourAt(at, height - count) === at) count++;
      unsettled -= settled[at] = count;
      if (count < lengths[at]!) needed = Math.max(needed, height - count);
    }
    if (unsettled === 0) return 0;

    let nextStep = held < needed ? Infinity : PER_UNSETTLED - 1;
    for (let colour = 0; colour < colours; colour++) {
      if (held < needed) nextStep = Math.min(nextStep, PER_UNSETTLED + gathering(colour, needed, held));
      // The helpers' squares go home last: until then their absence is what makes the holes.
      else if (settled[colour]! < height && (held > needed || inHelpers(colour) === 0)) {
        nextStep = Math.min(nextStep, settling(colour));
      }
    }
    return PER_UNSETTLED * unsettled + nextStep;
  }

  return {
    measure(board) {
      columns.set(board);
      return estimate();
    },
    after(from, to) {
      moveTop(columns, from, to);
      const value = estimate();
      moveTop(columns, to, from);
      return value;
    },
  };
}
