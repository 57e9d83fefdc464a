import { systemClock } from './clock.ts';

/** Offline copies are fetched once the first screen has had the network to itself. */
const DELAY = 1000;

const canGoOffline = () => !import.meta.env.DEV && 'serviceWorker' in navigator;

export function keepSiteOffline(site: string): void {
  if (!canGoOffline()) return;
  // Where a worker is refused, as in a private window, the site still plays online.
  const register = () => navigator.serviceWorker.register(`${site}sw.js`).catch(() => undefined);
  addEventListener('load', () => systemClock.after(DELAY, register));
}

/** For a file, or a language's files, that a first visit may have loaded before the service worker could see it. */
export function keepFileOffline(urlOrTag: string): void {
  if (canGoOffline()) void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(urlOrTag));
}
