import type { Shell } from '@tiletrio/shell/app/shell';
import { isWithin } from '@tiletrio/shell/core/keys';
import type { Address } from '@tiletrio/shell/platform/platform';
import type { Frame } from '../frames.ts';

/** Passes on a frame's keys, and keeps its links from loading the player's own app into it. */
export function listenToFrame({ root }: Frame, shell: Shell, address: Address): void {
  root.ownerDocument.addEventListener('keydown', shell.keyDown);
  root.ownerDocument.addEventListener('click', (event) => {
    // The path, since the link's own handler may have taken it out of the page by now.
    const link = event.composedPath().find((node): node is Element => (node as Element).localName === 'a');
    const href = link?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    if (href.startsWith('#')) address.go(href);
  });
}

/** Keys play without a click first, but only while the games are in view: further down, the arrows scroll. */
export function listenToPage(games: Element, shell: Shell): void {
  let isInView = true;
  const observer = new IntersectionObserver((entries) => (isInView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.3), {
    threshold: 0.3,
  });
  observer.observe(games);
  addEventListener('keydown', (event) => {
    if (isInView && !isWithin(event.target, '#measure, #code')) shell.keyDown(event);
  });
}
