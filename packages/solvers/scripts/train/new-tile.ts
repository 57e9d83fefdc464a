import { countEmpty, emptyCells } from '../../src/2048/bitboard.ts';
import type { Random } from './random.ts';

/** Gives a function that puts a new tile on a bitboard, at the game's odds. */
export const tileAdder =
  (random: Random) =>
  (top: number, bottom: number): [top: number, bottom: number] => {
    let skip = Math.floor(random() * countEmpty(top, bottom));
    const rank = random() < 0.9 ? 1 : 2;
    let cells = emptyCells(top);
    for (; cells !== 0 && skip > 0; skip--) cells &= cells - 1;
    if (cells !== 0) return [top | Math.imul(cells & -cells, rank), bottom];
    for (cells = emptyCells(bottom); skip > 0; skip--) cells &= cells - 1;
    return [top, bottom | Math.imul(cells & -cells, rank)];
  };
