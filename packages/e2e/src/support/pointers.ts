import type { Locator, Page } from '@playwright/test';
import type { App } from './app.ts';
import { columnsOf } from './games.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pointer {
  down(point: Point): Promise<void>;
  move(point: Point): Promise<void>;
  up(): Promise<void>;
}

export const mouseOf = ({ mouse }: Page): Pointer => ({
  async down({ x, y }) {
    await mouse.move(x, y);
    await mouse.down();
  },
  move: ({ x, y }) => mouse.move(x, y),
  up: () => mouse.up(),
});

/** Real touch input, which scrolls and zooms where a page lets it. Chromium only. */
export async function fingerOf(
  page: Page,
): Promise<Pointer & { cancel(): Promise<void>; join(...points: Point[]): Promise<void> }> {
  const devtools = await page.context().newCDPSession(page);
  async function send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: Point[]) {
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }
  return {
    down: (point) => send('touchStart', point),
    move: (point) => send('touchMove', point),
    up: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
    join: (...points) => send('touchStart', ...points),
  };
}

export const centreOf = (locator: Locator): Promise<Point> =>
  locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });

export async function tap(pointer: Pointer, point: Point): Promise<void> {
  await pointer.down(point);
  await pointer.up();
}

/** Presses and moves, and does not let go. */
export async function pull(pointer: Pointer, from: Point, to: Point): Promise<void> {
  await pointer.down(from);
  await pointer.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await pointer.move(to);
}

export async function drag(pointer: Pointer, from: Point, to: Point): Promise<void> {
  await pull(pointer, from, to);
  await pointer.up();
}

export function towards({ x, y }: Point, direction: string, distance = 70): Point {
  const along = (less: string, more: string) => (direction === less ? -distance : direction === more ? distance : 0);
  return { x: x + along('left', 'right'), y: y + along('up', 'down') };
}

/** Where Solitaire's current card is held: under the middle of the columns. */
export const handOf = (app: App): Promise<Point> =>
  app.board.evaluate((board) => {
    const { left, bottom, width } = board.getBoundingClientRect();
    return { x: left + width / 2, y: bottom - width / 8 };
  });

/** A swipe in 2048; in the other games a drag, or taps on the columns. */
export async function moveByPointer(app: App, pointer: Pointer, move: unknown, how: 'drag' | 'tap'): Promise<void> {
  if (typeof move === 'string') {
    const start = await centreOf(app.board);
    return drag(pointer, start, towards(start, move));
  }
  const points = await Promise.all(columnsOf(move).map((number) => centreOf(app.column(number))));
  if (how === 'tap') {
    for (const point of points) await tap(pointer, point);
    return;
  }
  const [from, to] = points.length === 2 ? points : [await handOf(app), ...points];
  // From above the squares: a lower square of a run would bring the run along.
  const top = points.length === 2 && (await app.board.boundingBox());
  if (from && to) await drag(pointer, top ? { x: from.x, y: top.y + 10 } : from, to);
}
