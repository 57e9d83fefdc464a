import type { Piece } from '@tiletrio/engine/core';
import type { Board } from './board.ts';
import type { Direction, Point } from './definition.ts';
import { isWithin } from './keys.ts';

/** The part of a pointer event that React's and the browser's have in common. */
export interface PointerInput extends Pick<
  PointerEvent,
  'pointerId' | 'isPrimary' | 'button' | 'buttons' | 'clientX' | 'clientY' | 'target'
> {
  /** The play area, which holds the board. */
  readonly currentTarget: Element;
}

export interface PointerHandlers {
  down(event: PointerInput): void;
  move(event: PointerInput): void;
  up(event: PointerInput): void;
  cancel(event: PointerInput): void;
  /** For the capture phase: swallows the click that ends a swipe or a drag. */
  click(event: Pick<MouseEvent, 'detail' | 'preventDefault' | 'stopPropagation'>): void;
}

interface Gesture {
  readonly pointerId: number;
  readonly start: Point;
  readonly grabbed?: { readonly piece: Piece; readonly offset: Point };
  phase: 'pressed' | 'dragging' | 'spent';
}

const SWIPE_PIXELS = 24;
const DRAG_PIXELS = 8;
/** How much longer one axis has to be than the other: a near-diagonal waits. */
const CLEAR_LEAD = 1.4;

function swipeDirection(dx: number, dy: number): Direction | undefined {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  if (across >= SWIPE_PIXELS && across >= down * CLEAR_LEAD) return dx < 0 ? 'left' : 'right';
  if (down >= SWIPE_PIXELS && down >= across * CLEAR_LEAD) return dy < 0 ? 'up' : 'down';
  return undefined;
}

/** Swipes and drags. A plain tap is left to the column's button, which a keyboard and a screen reader can press too. */
export function createPointerHandlers(board: Board, onPress?: (target: EventTarget | null) => void): PointerHandlers {
  const { definition, layout } = board;
  let gesture: Gesture | undefined;
  let swallowsClick = false;

  function locate(event: PointerInput): { point: Point; column: number | undefined } {
    const rect = event.currentTarget.querySelector('[data-board]')?.getBoundingClientRect();
    const scale = rect ? layout.width / rect.width : 0;
    const point = { x: (event.clientX - (rect?.left ?? 0)) * scale, y: (event.clientY - (rect?.top ?? 0)) * scale };
    // A little above a column still counts as on it: a dragged piece hides the finger's aim.
    const column = layout.columns.findIndex(
      ({ x, y, width, height }) => point.x >= x && point.x < x + width && point.y >= y - 0.5 && point.y < y + height,
    );
    return { point, column: column < 0 ? undefined : column };
  }

  function grab(event: PointerInput): Gesture['grabbed'] {
    const state = board.state.get();
    if (!definition.columns || state.over || !isWithin(event.target, '[data-board]')) return undefined;
    const { point, column } = locate(event);
    const piece = definition.columns.grab(state, column, point, layout);
    if (!piece) return undefined;
    const home = layout.place(piece);
    const onPiece = (distance: number) => (distance >= 0 && distance <= 1 ? distance : 0.5);
    return { piece, offset: { x: onPiece(point.x - home.x), y: onPiece(point.y - home.y) } };
  }

  function claim(event: PointerInput): void {
    swallowsClick = true;
    try {
      event.currentTarget.setPointerCapture(event.pointerId);
    } catch {
      // The pointer is gone already, and its gesture ends without a capture.
    }
  }

  function abandon(): void {
    if (gesture?.phase === 'dragging') board.setHold(undefined);
    gesture = undefined;
  }

  function move(event: PointerInput): void {
    if (gesture?.pointerId !== event.pointerId || gesture.phase === 'spent') return;
    const [dx, dy] = [event.clientX - gesture.start.x, event.clientY - gesture.start.y];
    const { grabbed } = gesture;
    if (grabbed) {
      if (gesture.phase === 'pressed') {
        if (Math.hypot(dx, dy) < DRAG_PIXELS) return;
        gesture.phase = 'dragging';
        claim(event);
      }
      const { point, column } = locate(event);
      const at = { x: point.x - grabbed.offset.x, y: point.y - grabbed.offset.y };
      board.setHold({ piece: grabbed.piece, at, over: column });
      return;
    }
    const direction = swipeDirection(dx, dy);
    if (direction && definition.directionMove) {
      gesture.phase = 'spent';
      claim(event);
      board.play(definition.directionMove(direction));
    }
  }

  // A key or an undo changed the position under the finger, so the piece it took may be gone.
  board.onChange(() => {
    if (gesture?.grabbed) gesture.phase = 'spent';
  });

  return {
    down(event) {
      onPress?.(event.target);
      if (!event.isPrimary || event.button !== 0) return;
      abandon();
      swallowsClick = false;
      if (isWithin(event.target, 'input, .sheet')) return;
      const start = { x: event.clientX, y: event.clientY };
      gesture = { pointerId: event.pointerId, start, grabbed: grab(event), phase: 'pressed' };
    },
    move(event) {
      // The button was let go outside the window, before the pointer was captured.
      if (event.buttons === 0 && gesture?.pointerId === event.pointerId) abandon();
      else move(event);
    },
    up(event) {
      if (gesture?.pointerId !== event.pointerId) return;
      move(event);
      const piece = gesture.phase === 'dragging' ? gesture.grabbed?.piece : undefined;
      gesture = undefined;
      if (!piece || !definition.columns) return;
      const { column } = locate(event);
      if (column === undefined) board.setHold(undefined);
      // A drag that never left its column was an unsteady tap.
      else if (column === piece.column) board.setHold({ piece });
      else board.play(definition.columns.moveTo(piece, column));
    },
    cancel(event) {
      if (gesture?.pointerId === event.pointerId) abandon();
    },
    click(event) {
      // A click with no count came from a keyboard.
      if (!swallowsClick || event.detail === 0) return;
      swallowsClick = false;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
