import { flipped, mirrored, transposedBottom, transposedTop } from './bitboard.ts';

/*
 * The network has a table for each of four shapes, and reads each in all eight orientations of the board. A shape is a
 * core of four cells (#) and two more cells (+), which make the low eight bits of its entry.
 *
 *   # # # #    . . . .    # # + .    . . . .
 *   + + . .    # # # #    # # + .    # # + .
 *   . . . .    + + . .    . . . .    # # + .
 */
const SHAPES = 4;

/** How many weights make up one board's value. */
export const FEATURES = SHAPES * 8;

/** The entries of all the shapes' tables. */
export const TUPLE_ENTRIES = SHAPES << 24;

/** The entries of all the cores' tables. */
export const CORE_ENTRIES = SHAPES << 16;

/** The entry of a shape's core, given the entry of the whole shape. */
export const coreOf = (entry: number) => entry >>> 8;

/** The left three columns of two rows. */
const rectangle = (rows: number) =>
  (rows & 0xff0000) | ((rows & 0xff) << 8) | ((rows >>> 20) & 0xf0) | ((rows >>> 8) & 0xf);

function writeOrientation(top: number, bottom: number, out: Int32Array, at: number): void {
  const middle = (top >>> 16) | (bottom << 16);
  out[at] = ((top & 0xffff) << 8) | (middle & 0xff);
  out[at + 1] = 0x1000000 | ((middle & 0xffff) << 8) | (bottom & 0xff);
  out[at + 2] = 0x2000000 | rectangle(top);
  out[at + 3] = 0x3000000 | rectangle(middle);
}

function writeReflections(top: number, bottom: number, out: Int32Array, at: number): void {
  const mirroredTop = mirrored(top);
  const mirroredBottom = mirrored(bottom);
  writeOrientation(top, bottom, out, at);
  writeOrientation(mirroredTop, mirroredBottom, out, at + SHAPES);
  writeOrientation(flipped(bottom), flipped(top), out, at + 2 * SHAPES);
  writeOrientation(flipped(mirroredBottom), flipped(mirroredTop), out, at + 3 * SHAPES);
}

/** Writes the board's `FEATURES` table entries into `out`. */
export function writeFeatures(top: number, bottom: number, out: Int32Array): void {
  writeReflections(top, bottom, out, 0);
  writeReflections(transposedTop(top, bottom), transposedBottom(top, bottom), out, 4 * SHAPES);
}
