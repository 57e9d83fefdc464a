import { EMPTY, topOf, withoutTop, type Estimate, type Puzzle } from './puzzle.ts';

/*
 * A square is settled when it and all beneath it are at home, and a home column is cleared once it holds only settled
 * squares. Every solution clears the columns in some order. An unsettled square must move once, and is late, so must
 * move twice, unless its home is cleared before the column it sits in. The bound takes the order with the fewest late
 * squares, by dynamic programming over the sets of cleared columns.
 */

/** For each set of cleared columns, a mask with a full nibble for every other colour. */
const WAITING = Int32Array.from({ length: 128 }, (_, cleared) => {
  let mask = 0;
  for (let colour = 0; colour < 7; colour++) if (((cleared >> colour) & 1) === 0) mask |= 0xf << (4 * colour);
  return mask;
});

const sumNibbles = (nibbles: number) => Math.imul(nibbles, 0x11111111) >>> 28;

/** A home column's unsettled squares, counted in one nibble for each colour. */
function countUnsettled(column: number, home: number): number {
  let seen = 0;
  let unsettled = 0;
  for (; column !== EMPTY; column = withoutTop(column)) {
    seen += 1 << (4 * topOf(column));
    if (topOf(column) !== home) unsettled = seen;
  }
  return unsettled;
}

export function createClearingBound({ colours, columns: { length: width } }: Puzzle): Estimate {
  const all = (1 << colours) - 1;
  const unsettled = new Int32Array(colours);
  /** The fewest late squares in clearing a set of columns first, and in clearing the others after it. */
  const lateBefore = new Int32Array(all + 1);
  const lateAfter = new Int32Array(all + 1);
  const tops = new Int32Array(width);
  /** The bound with a column's top square lifted off. */
  const lifted = new Int32Array(width);
  /** The columns that come before that square's home in every best order: it would be late on them. */
  const lateOn = new Int32Array(width);

  const late = (home: number, cleared: number) => sumNibbles(unsettled[home]! & WAITING[cleared]!);

  function orderColumns(): void {
    for (let set = 1; set <= all; set++) {
      const others = all ^ set;
      let before = 0xff;
      let after = 0xff;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const home = 31 - Math.clz32(bit);
        before = Math.min(before, lateBefore[set ^ bit]! + late(home, set ^ bit));
        after = Math.min(after, late(home, others) + lateAfter[others | bit]!);
      }
      lateBefore[set] = before;
      lateAfter[others] = after;
    }
  }

  /** Whether a square is late depends only on which columns come before its home, so one pass prices all its moves. */
  function lift(from: number, mustMove: number): void {
    const home = tops[from]!;
    const homeBit = 1 << home;
    const isUnsettled = from < colours && unsettled[from] !== 0;
    const source = isUnsettled ? 1 << from : 0;
    const others = all ^ homeBit;
    let fewest = 0xff;
    let common = 0;
    for (let cleared = others; ; cleared = (cleared - 1) & others) {
      const through = cleared | homeBit;
      const count = lateBefore[cleared]! + late(home, cleared) + lateAfter[through]! - (through & source ? 1 : 0);
      if (count < fewest) {
        fewest = count;
        common = through;
      } else if (count === fewest) common &= through;
      if (cleared === 0) break;
    }
    lifted[from] = mustMove + fewest - (isUnsettled || from >= colours ? 1 : 0);
    lateOn[from] = common;
  }

  return {
    measure(columns) {
      let mustMove = 0;
      for (let at = 0; at < width; at++) {
        // A helper is nobody's home.
        const counts = countUnsettled(columns[at]!, at < colours ? at : -1);
        if (at < colours) unsettled[at] = counts;
        mustMove += sumNibbles(counts);
        tops[at] = topOf(columns[at]!);
      }
      orderColumns();
      for (let from = 0; from < width; from++) if (columns[from] !== EMPTY) lift(from, mustMove);
      return mustMove + lateBefore[all]!;
    },
    after(from, to) {
      if (to === tops[from] && unsettled[to] === 0) return lifted[from]!;
      return lifted[from]! + 1 + ((lateOn[from]! >> to) & 1);
    },
  };
}
