import { flipped, mirrored, transposedBottom, transposedTop } from './bitboard.ts';

/*
 * The network has a table for each of five shapes, and reads each in all eight orientations of the board. A shape is
 * a core of four cells (#), which makes the low 16 bits of its index, and a fifth cell (+).
 *
 *   # # # #    . . . .    # # + .    . . . .    + # # .
 *   + . . .    # # # #    # # . .    # # + .    . # # .
 *   . . . .    + . . .    . . . .    # # . .    . . . .
 */
export const SHAPES = 5;

/** How many weights make up one board's value. */
export const FEATURES = SHAPES * 8;

/** The entries of all the shapes' tables. */
export const TUPLE_ENTRIES = SHAPES << 20;

/** The entries of all the cores' tables. */
export const CORE_ENTRIES = SHAPES << 16;

/** The entry of a shape's core, given the entry of the whole shape. */
export const coreOf = (entry: number) => (entry & 0xffff) | ((entry >>> 20) << 16);

function writeOrientation(top: number, bottom: number, out: Int32Array, at: number): void {
  out[at] = top & 0xfffff;
  out[at + 1] = 0x100000 | (top >>> 16) | ((bottom & 0xf) << 16);
  out[at + 2] = 0x200000 | (top & 0xff) | ((top >>> 8) & 0xff00) | ((top & 0xf00) << 8);
  out[at + 3] = 0x300000 | ((top >>> 16) & 0xff) | ((bottom & 0xff) << 8) | ((top >>> 8) & 0xf0000);
  out[at + 4] = 0x400000 | ((top >>> 4) & 0xff) | ((top >>> 12) & 0xff00) | ((top & 0xf) << 16);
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
