import type { Piece } from './types.ts';

/** Stacks of values or ids. A move replaces the stacks that it changes, and shares the rest with the old state. */
export type Columns = readonly (readonly number[])[];

/** The first `keep` entries of a stack, then `top`. Allocated at its exact size, which spreading and `push` are not. */
export function withTop(stack: readonly number[], keep: number, top: number): number[] {
  const result = new Array<number>(keep + 1);
  for (let index = 0; index < keep; index++) result[index] = stack[index]!;
  result[keep] = top;
  return result;
}

/** Ids from 1 for the pieces that a game starts with. */
export function firstIds(columns: Columns): Columns {
  let id = 0;
  return columns.map((stack) => stack.map(() => ++id));
}

export function piecesOf(columns: Columns, ids: Columns): Piece[] {
  return columns.flatMap((stack, column) =>
    stack.map((value, row) => ({ id: ids[column]![row]!, value, column, row })),
  );
}
