import type { Result } from '../errors.ts';
import { moveText, notAMove, positionText, readValues, refusePosition, splitLines } from '../notation.ts';
import type { Move2048 } from './types.ts';

export const MIN_SIZE = 3;
export const MAX_SIZE = 8;
export const MOVES: readonly Move2048[] = ['up', 'down', 'left', 'right'];

export function formatMove(move: Move2048): string {
  return move.charAt(0).toUpperCase();
}

export function parseMove(input: string): Result<{ move: Move2048 }> {
  const text = moveText(input);
  const move = MOVES.find((name) => text === name || text === name[0]);
  return move === undefined ? notAMove(input, 'U, D, L or R') : { ok: true, move };
}

interface Grid {
  readonly size: number;
  readonly cells: readonly number[];
}

export function formatPosition({ size, cells }: Grid): string {
  const formatRow = (row: number) =>
    cells
      .slice(row * size, (row + 1) * size)
      .map((value) => value || '.')
      .join(' ');
  return Array.from({ length: size }, (_, row) => formatRow(row)).join('/');
}

export function parsePosition(input: unknown): Grid {
  const rows = splitLines(positionText(input)).map((line, index) => readValues(line, `row ${index + 1}`));
  const size = rows.length;
  if (size < MIN_SIZE || size > MAX_SIZE) refusePosition(`it must have ${MIN_SIZE} to ${MAX_SIZE} rows, not ${size}`);
  rows.forEach((row, index) => {
    if (row.length !== size) refusePosition(`row ${index + 1} must have ${size} cells, not ${row.length}`);
  });
  const cells = rows.flat();
  if (!cells.some(Boolean)) refusePosition('it must have at least one tile');
  return { size, cells };
}
