import type { Board } from './board.ts';
import type { Key } from './keys.ts';
import { createPointerHandlers, type PointerHandlers } from './pointer.ts';

/** Turns keys, taps and gestures into one board's moves. */
export interface BoardInput {
  readonly pointer: PointerHandlers;
  /** Presses a column, counted from 1. */
  tap(number: number): void;
  /** What a key would do on this board, if anything. */
  effectOf(key: Key): (() => void) | undefined;
}

/** `onPress` hears every press on the play area, before its effect. */
export function createInput(board: Board, onPress?: (target: EventTarget | null) => void): BoardInput {
  const { definition } = board;

  function tap(number: number): void {
    const { columns } = definition;
    if (!columns) return;
    const column = number - 1;
    const state = board.state.get();
    if (state.over) return board.refuse('the game is over');
    const piece = board.hold.get()?.piece ?? columns.inHand?.(state);
    if (piece?.column === column) return board.setHold(undefined);
    if (piece) return void board.play(columns.moveTo(piece, column));
    const picked = columns.grab(state, column);
    if (picked) board.setHold({ piece: picked });
    else board.refuse(`column ${number} has nothing to move`);
  }

  return {
    pointer: createPointerHandlers(board, onPress),
    tap,
    effectOf({ direction, digit, name }) {
      const move = (direction && definition.directionMove?.(direction)) ?? definition.letterMove?.(name);
      if (move !== undefined) return () => board.play(move);
      if (digit && digit <= board.layout.columns.length) return () => tap(digit);
      if (name === 'Escape' && board.hold.get()) return () => board.setHold(undefined);
      return undefined;
    },
  };
}
