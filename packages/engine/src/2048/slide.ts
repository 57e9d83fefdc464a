import type { GameEvent } from '../types.ts';
import type { FullState, Move2048 } from './types.ts';

/** A board after its tiles have slid and before the new tile appears. The arrays are the caller's to change. */
export interface Slide {
  readonly cells: number[];
  readonly ids: number[];
  readonly events: GameEvent[];
  readonly nextId: number;
  readonly points: number;
  readonly emptyCells: number;
  readonly reachedTarget: boolean;
}

/**
 * Slides and merges every line in one pass, from the wall outwards. Nothing moved if there are no events.
 * This is the engine's hot loop, so it works on indexes; its tests compare it with a plain twin.
 */
export function slide(state: FullState, move: Move2048): Slide {
  const { size } = state;
  const cells = state.cells.slice();
  const ids = state.ids.slice();
  const events: GameEvent[] = [];
  let { nextId } = state;
  let points = 0;
  let emptyCells = size * size;
  let reachedTarget = false;

  const horizontal = move === 'left' || move === 'right';
  const outwards = move === 'left' || move === 'up' ? 1 : -1;
  const wall = outwards === 1 ? 0 : size - 1;
  const cellStride = horizontal ? 1 : size;
  const lineStride = horizontal ? size : 1;

  for (let line = 0; line < size; line++) {
    const origin = line * lineStride;
    /** Where along the line the last tile came to rest. */
    let rest = wall - outwards;
    /** That tile's value, or 0 once it has merged. */
    let mergeable = 0;

    for (let count = 0, along = wall; count < size; count++, along += outwards) {
      const from = origin + along * cellStride;
      const value = cells[from]!;
      if (value === 0) continue;

      const merges = value === mergeable;
      if (!merges) {
        mergeable = value;
        rest += outwards;
        emptyCells--;
        if (rest === along) continue;
      }

      const to = origin + rest * cellStride;
      const column = horizontal ? rest : line;
      const row = horizontal ? line : rest;
      const id = ids[from]!;
      cells[from] = 0;
      ids[from] = 0;
      events.push({ type: 'moved', id, column, row });

      if (merges) {
        const sum = value + value;
        events.push({
          type: 'merged',
          id: nextId,
          value: sum,
          column,
          row,
          from: [ids[to]!, id],
          points: sum,
          chain: 1,
        });
        cells[to] = sum;
        ids[to] = nextId++;
        points += sum;
        mergeable = 0;
        if (sum >= state.target) reachedTarget = true;
      } else {
        cells[to] = value;
        ids[to] = id;
      }
    }
  }
  return { cells, ids, events, nextId, points, emptyCells, reachedTarget };
}

/** Whether `slide` would change anything, without building the result. */
export function canSlide(cells: readonly number[], size: number, move: Move2048): boolean {
  const columnStep = move === 'left' ? -1 : move === 'right' ? 1 : 0;
  const rowStep = move === 'up' ? -1 : move === 'down' ? 1 : 0;
  for (let row = Math.max(0, -rowStep); row < Math.min(size, size - rowStep); row++) {
    for (let column = Math.max(0, -columnStep); column < Math.min(size, size - columnStep); column++) {
      const value = cells[row * size + column];
      const ahead = cells[(row + rowStep) * size + column + columnStep];
      if (value !== 0 && (ahead === 0 || ahead === value)) return true;
    }
  }
  return false;
}
