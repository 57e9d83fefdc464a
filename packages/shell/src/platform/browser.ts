import { createStore, type Store } from '../core/store.ts';
import { systemClock } from './clock.ts';
import { keepFileOffline, keepSiteOffline } from './offline.ts';
import type { Address, Platform } from './platform.ts';
import { browserStorage } from './storage.ts';
import { preventFlings } from './touch.ts';

const REQUEST_TIMEOUT = 10_000;

function follow<T>(target: EventTarget, event: string, read: () => T): Store<T> {
  const store = createStore(read());
  target.addEventListener(event, () => store.set(read()));
  return store;
}

function createAddress(): Address {
  const hash = createStore(location.hash);
  const sync = () => hash.set(location.hash);
  addEventListener('hashchange', sync);
  return {
    hash,
    site: new URL('..', location.href).href,
    // Not by assigning the hash, whose event comes later: the next key press has to find the new screen.
    go(next) {
      if (next !== location.hash) history.pushState(null, '', next);
      sync();
    },
    replace(next) {
      history.replaceState(null, '', next);
      sync();
    },
    reload: () => location.reload(),
  };
}

export function createBrowserPlatform(): Platform {
  const address = createAddress();
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  keepSiteOffline(address.site);
  preventFlings();
  return {
    clock: systemClock,
    storage: browserStorage,
    address,
    visible: follow(document, 'visibilitychange', () => document.visibilityState === 'visible'),
    prefersStillness: follow(stillness, 'change', () => stillness.matches),
    randomText: () =>
      Array.from(crypto.getRandomValues(new Uint32Array(8)), (value) => (value % 36).toString(36)).join(''),
    setAppearance(theme, stepLength) {
      document.documentElement.dataset.theme = theme;
      document.documentElement.dataset.motion = stepLength > 0 ? 'on' : 'off';
      document.documentElement.style.setProperty('--step', `${stepLength}ms`);
    },
    setTitle(title) {
      document.title = title;
    },
    copy: async (text) => navigator.clipboard.writeText(text),
    download(name, text) {
      const link = document.createElement('a');
      link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
      link.download = name;
      link.click();
      systemClock.after(60_000, () => URL.revokeObjectURL(link.href));
    },
    request: (path, body) =>
      fetch(`${address.site}api/${path}`, {
        signal: AbortSignal.timeout(REQUEST_TIMEOUT),
        ...(body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
      }),
    onOnline: (listener) => addEventListener('online', listener),
    startAdviceWorker(onMessage, onFailure) {
      const worker = new Worker(new URL('./advice-worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('message', ({ data }: MessageEvent<unknown>) =>
        typeof data === 'string' ? keepFileOffline(data) : onMessage(data),
      );
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        onFailure();
      });
      return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
    },
  };
}
