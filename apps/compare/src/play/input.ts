import type { Shell } from '@tiletrio/shell/app/shell';
import { onLinkWithin } from '@tiletrio/shell/platform/address';
import type { Frame } from '../frames.ts';

/** Passes on a frame's keys, and keeps its links from loading the player's own app into it. */
export function listenToFrame({ root }: Frame, shell: Shell): void {
  const view = root.ownerDocument.defaultView!;
  view.addEventListener('keydown', shell.keyDown);
  onLinkWithin(view, shell.navigation.go);
  view.addEventListener('click', (event) => (event.target as Element).closest('a') && event.preventDefault());
}

/** Keys play without a click first, but only while the games are in view: further down, the arrows scroll. */
export function listenToPage(games: Element, shell: Shell): void {
  let isInView = true;
  const observer = new IntersectionObserver((entries) => (isInView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.3), {
    threshold: 0.3,
  });
  observer.observe(games);
  addEventListener('keydown', (event) => {
    if (isInView && !(event.target as Element).closest('#measure, #code')) shell.keyDown(event);
  });
}
