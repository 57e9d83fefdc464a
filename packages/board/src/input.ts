import type { Board } from './board.ts';
import type { Key } from './keys.ts';
import { createPointerHandlers, type PointerHandlers } from './pointer.ts';

/** Turns keys, taps and gestures into one board's moves. */
export interface BoardInput {
  /** For the element that holds the board. */
  readonly pointer: PointerHandlers;
  /** Presses a column, counted from 1. */
  tap(number: number): void;
  /** What a key would do on this board, if anything. */
  effectOf(key: Key): (() => void) | undefined;
}

/** A press in a field, or inside an element marked `data-no-gesture`, starts no swipe or drag. */
export function createInput(board: Board): BoardInput {
  const { view } = board;
  const pointer = createPointerHandlers(board);
  let isShiftClick = false;

  return {
    pointer: {
      ...pointer,
      click(event) {
        // This hears a click before the column's button does.
        isShiftClick = event.shiftKey;
        pointer.click(event);
      },
    },
    tap(number) {
      board.press(number - 1, isShiftClick);
      isShiftClick = false;
    },
    effectOf({ direction, digit, shift, name }) {
      const move = (direction && view.directionMove?.(direction)) ?? view.letterMove?.(name);
      if (move !== undefined) return () => board.play(move);
      if (digit && digit <= board.layout.columns.length) return () => board.press(digit - 1, shift);
      if (name === 'Escape' && board.hold.get()) return () => board.setHold(undefined);
      return undefined;
    },
  };
}
