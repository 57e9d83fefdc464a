import { APPS, type AppName } from '../apps.ts';
import { byId, say } from '../dom.ts';
import type { Frame } from '../frames.ts';
import { countMutations, EVERY_MUTATION, touchedElements } from '../mutations.ts';
import { plural } from '../text.ts';
import { findDifference } from './difference.ts';

const FLASH_LENGTH = 700;

/** An animation, because a class or a style would itself be a mutation. */
function flash(touched: Element): void {
  const outline = (colour: string) => ({ outline: `3px solid ${colour}`, outlineOffset: '-3px' });
  touched.animate([outline('#ff2d87'), outline('#ff2d87'), outline('transparent')], FLASH_LENGTH);
}

/** Counts and flashes what each app touches, and says whether their DOM is the same. */
export function watchFrames(frames: Readonly<Record<AppName, Frame>>): void {
  const flashes = byId('flash', HTMLInputElement);
  const indicator = byId('sameness', HTMLElement);
  let pending = 0;

  function check(): void {
    const difference = findDifference(frames.React.root, frames.Solid.root);
    indicator.dataset.same = String(!difference);
    say(indicator, difference ? `DOM differs: ${difference}` : 'Same DOM');
  }

  for (const app of APPS) {
    const tally = byId(`${app}-tally`, HTMLElement);
    let moved: { board: Node; count: number } | undefined;
    new MutationObserver((records) => {
      const board = records.find((record) => record.attributeName === 'data-position')?.target;
      if (board) moved = { board, count: 0 };
      if (moved) moved.count += countMutations(records);
      say(tally, moved?.board.isConnected ? `${plural(moved.count, 'mutation')} since the last move` : '');
      if (flashes.checked) touchedElements(records).forEach(flash);
      // React draws a moment after Solid, and both have done so by the next frame.
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(check);
    }).observe(frames[app].root, EVERY_MUTATION);
  }
}
