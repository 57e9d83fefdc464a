/*
 * A 4×4 board in two 32-bit halves: rows 0 and 1 in `top`, rows 2 and 3 in `bottom`. Cell n of a half is its n-th
 * nibble and holds a rank: 0 for empty, 1 for a 2, up to 15 for 32768.
 */

/** The highest rank that a cell holds. Two such tiles do not merge here. */
export const MAX_RANK = 15;

/** The moves, in the order in which `slideAll` writes them. */
export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

/** How many numbers `slideAll` writes for each direction: top, bottom, points. */
export const SLIDE_SIZE = 3;

const leftOf = new Uint16Array(0x10000);
const rightOf = new Uint16Array(0x10000);
const pointsOf = new Int32Array(0x10000);

const reverseRow = (row: number) => (row >>> 12) | ((row >>> 4) & 0xf0) | ((row & 0xf0) << 4) | ((row & 0xf) << 12);

for (let row = 0; row < 0x10000; row++) {
  let slid = 0;
  let filled = 0;
  let mergeable = 0;
  for (let shift = 0; shift < 16; shift += 4) {
    const rank = (row >>> shift) & 0xf;
    if (rank === 0) continue;
    if (rank === mergeable && rank < MAX_RANK) {
      slid += 1 << (filled - 4);
      pointsOf[row]! += 2 << rank;
      mergeable = 0;
    } else {
      slid |= rank << filled;
      filled += 4;
      mergeable = rank;
    }
  }
  leftOf[row] = slid;
  rightOf[reverseRow(row)] = reverseRow(slid);
}

/** Eight ranks as one half. */
export const packHalf = (ranks: readonly number[]) =>
  ranks.reduce((half, rank, cell) => half | (rank << (4 * cell)), 0);

const transposeBlocks = (half: number) => (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);

/** The top half of the board with its rows and columns exchanged. */
export const transposedTop = (top: number, bottom: number) =>
  transposeBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));

/** The bottom half of the board with its rows and columns exchanged. */
export const transposedBottom = (top: number, bottom: number) =>
  transposeBlocks(((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00));

/** A half with left and right exchanged. */
export function mirrored(half: number): number {
  const pairs = ((half & 0x00ff00ff) << 8) | ((half >>> 8) & 0x00ff00ff);
  return ((pairs & 0x0f0f0f0f) << 4) | ((pairs >>> 4) & 0x0f0f0f0f);
}

/** A half with its two rows exchanged. */
export const flipped = (half: number) => (half << 16) | (half >>> 16);

/** The lowest bit of each empty cell of a half. Times a rank, one such bit is a tile on that cell. */
export function emptyCells(half: number): number {
  const pairs = half | (half >>> 2);
  return ~(pairs | (pairs >>> 1)) & 0x11111111;
}

/** How many cells of the board are empty. */
export const countEmpty = (top: number, bottom: number) =>
  (Math.imul(emptyCells(top), 0x11111111) >>> 28) + (Math.imul(emptyCells(bottom), 0x11111111) >>> 28);

const slideHalf = (table: Uint16Array, half: number) => table[half & 0xffff]! | (table[half >>> 16]! << 16);
const halfPoints = (half: number) => pointsOf[half & 0xffff]! + pointsOf[half >>> 16]!;

/** Writes top, bottom and points for each of `DIRECTIONS` into `out`, from `at`. An illegal move changes no half. */
export function slideAll(top: number, bottom: number, out: Int32Array, at: number): void {
  out[at] = slideHalf(leftOf, top);
  out[at + 1] = slideHalf(leftOf, bottom);
  out[at + 3] = slideHalf(rightOf, top);
  out[at + 4] = slideHalf(rightOf, bottom);
  out[at + 2] = out[at + 5] = halfPoints(top) + halfPoints(bottom);

  const west = transposedTop(top, bottom);
  const east = transposedBottom(top, bottom);
  const westUp = slideHalf(leftOf, west);
  const eastUp = slideHalf(leftOf, east);
  const westDown = slideHalf(rightOf, west);
  const eastDown = slideHalf(rightOf, east);
  out[at + 6] = transposedTop(westUp, eastUp);
  out[at + 7] = transposedBottom(westUp, eastUp);
  out[at + 9] = transposedTop(westDown, eastDown);
  out[at + 10] = transposedBottom(westDown, eastDown);
  out[at + 8] = out[at + 11] = halfPoints(west) + halfPoints(east);
}
