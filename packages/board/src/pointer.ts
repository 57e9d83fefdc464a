import type { Board } from './board.ts';
import { isWithin } from './keys.ts';
import type { Hold } from './scene.ts';
import type { Direction, Point } from './view.ts';

/** The part of a pointer event that React's and the browser's have in common. */
export interface PointerInput extends Pick<
  PointerEvent,
  'pointerId' | 'isPrimary' | 'button' | 'buttons' | 'clientX' | 'clientY' | 'target'
> {
  /** The play area, which holds the element marked `data-board`. */
  readonly currentTarget: Element;
}

/** Listeners for `pointerdown`, `pointermove`, `pointerup`, `pointercancel` and `click`. */
export interface PointerHandlers {
  down(event: PointerInput): void;
  move(event: PointerInput): void;
  up(event: PointerInput): void;
  cancel(event: PointerInput): void;
  /** For the capture phase: swallows the click that ends a swipe or a drag. */
  click(event: Pick<MouseEvent, 'detail' | 'shiftKey' | 'preventDefault' | 'stopPropagation'>): void;
}

interface Gesture {
  readonly pointerId: number;
  /** In pixels. */
  readonly start: Point;
  /** The board's place on screen, read once because reading it makes the browser lay the page out. */
  readonly rect?: DOMRect;
  readonly column?: number;
  readonly grabbed?: { readonly pieces: Hold['pieces']; readonly offset: Point };
  /** What was picked before the press. */
  readonly picked?: Hold;
  phase: 'pressed' | 'slipped' | 'dragging' | 'spent';
}

const SWIPE_PIXELS = 24;
const DRAG_PIXELS = 8;
/** A press that ends nearer than this to its start is a tap, even if it crossed into the next column. */
const SLIP_PIXELS = 16;
/** How much longer one axis has to be than the other: a near-diagonal waits. */
const CLEAR_LEAD = 1.4;

function swipeDirection(dx: number, dy: number): Direction | undefined {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  if (across >= SWIPE_PIXELS && across >= down * CLEAR_LEAD) return dx < 0 ? 'left' : 'right';
  if (down >= SWIPE_PIXELS && down >= across * CLEAR_LEAD) return dy < 0 ? 'up' : 'down';
  return undefined;
}

const distanceOf = (event: PointerInput, { start }: Gesture): number =>
  Math.hypot(event.clientX - start.x, event.clientY - start.y);

/** Swipes and drags. A steady tap is left to the column's button, which a keyboard and a screen reader can press too. */
export function createPointerHandlers(board: Board): PointerHandlers {
  const { view, layout } = board;
  let gesture: Gesture | undefined;
  let swallowsClick = false;

  function locate(event: PointerInput, rect: DOMRect): { point: Point; column: number | undefined } {
    const point = {
      x: ((event.clientX - rect.left) / rect.width) * layout.width,
      y: ((event.clientY - rect.top) / rect.height) * layout.height,
    };
    // A little above a column still counts as on it: a dragged piece hides the finger's aim.
    const column = layout.columns.findIndex(
      ({ x, y, width, height }) => point.x >= x && point.x < x + width && point.y >= y - 0.5 && point.y < y + height,
    );
    return { point, column: column < 0 ? undefined : column };
  }

  /** What a press on a board with columns lands on. */
  function pressed(event: PointerInput): Pick<Gesture, 'rect' | 'column' | 'grabbed'> {
    if (!view.columns || !isWithin(event.target, '[data-board]')) return {};
    const rect = event.currentTarget.querySelector('[data-board]')?.getBoundingClientRect();
    if (!rect) return {};
    const state = board.state.get();
    const { point, column } = locate(event, rect);
    const [first, ...rest] = state.over ? [] : view.columns.grab(state, column, point, layout);
    if (!first) return { rect, column };
    const home = layout.place(rest.at(-1) ?? first);
    const onPiece = (distance: number) => (distance >= 0 && distance <= 1 ? distance : 0.5);
    const offset = { x: onPiece(point.x - home.x), y: onPiece(point.y - home.y) };
    return { rect, column, grabbed: { pieces: [first, ...rest], offset } };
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

  function swipe(event: PointerInput, current: Gesture): void {
    const direction = swipeDirection(event.clientX - current.start.x, event.clientY - current.start.y);
    if (!direction || !view.directionMove) return;
    current.phase = 'spent';
    claim(event);
    board.play(view.directionMove(direction));
  }

  function drag(event: PointerInput, current: Gesture, rect: DOMRect): void {
    const { grabbed, picked } = current;
    const distance = distanceOf(event, current);
    if (current.phase === 'pressed') {
      if (distance < DRAG_PIXELS) return;
      current.phase = 'slipped';
      claim(event);
    }
    if (!grabbed) return;
    // With a piece picked elsewhere this press is most likely its drop, so a new drag has to be clear.
    const isDropping = picked && picked.pieces[0].column !== current.column;
    if (current.phase === 'slipped' && isDropping && distance < SWIPE_PIXELS) return;
    const { point, column } = locate(event, rect);
    const at = { x: point.x - grabbed.offset.x, y: point.y - grabbed.offset.y };
    current.phase = board.setHold({ pieces: grabbed.pieces, at, over: column }) ? 'dragging' : 'spent';
  }

  function move(event: PointerInput): void {
    if (gesture?.pointerId !== event.pointerId || gesture.phase === 'spent') return;
    if (gesture.rect) drag(event, gesture, gesture.rect);
    else swipe(event, gesture);
  }

  function release(event: PointerInput, ended: Gesture): void {
    const { rect, phase, picked, column: from } = ended;
    if (!rect || phase === 'pressed' || phase === 'spent') return;
    const { column } = locate(event, rect);
    const tapPixels = phase === 'dragging' ? SLIP_PIXELS : SWIPE_PIXELS;
    if (from !== undefined && (column === from || distanceOf(event, ended) < tapPixels)) {
      // An unsteady tap, for which a browser may send no click.
      if (phase === 'dragging') board.setHold(picked);
      board.press(from);
    } else if (phase === 'dragging') {
      if (column === undefined) board.setHold(undefined);
      else board.drop(column);
    }
  }

  // A key or an undo changed the position under the finger, so the piece it took may be gone.
  board.onChange(() => {
    if (gesture?.rect) gesture.phase = 'spent';
  });

  return {
    down(event) {
      if (!event.isPrimary || event.button !== 0) return;
      abandon();
      swallowsClick = false;
      if (isWithin(event.target, 'input, textarea, select, [contenteditable], [data-no-gesture]')) return;
      const start = { x: event.clientX, y: event.clientY };
      gesture = { pointerId: event.pointerId, start, picked: board.hold.get(), phase: 'pressed', ...pressed(event) };
    },
    move(event) {
      // The button was let go outside the window, before the pointer was captured.
      if (event.buttons === 0 && gesture?.pointerId === event.pointerId) abandon();
      else move(event);
    },
    up(event) {
      if (gesture?.pointerId !== event.pointerId) return;
      move(event);
      const ended = gesture;
      gesture = undefined;
      release(event, ended);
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
