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

/** For a file that may have been loaded on a first visit, before the service worker could see it go by. */
export function keepFileOffline(url: string): void {
  if (canGoOffline()) void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(url));
}
