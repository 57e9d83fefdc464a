// A browser for tests of the shell: tabs that share a storage with a quota, and a clock that is moved by hand.
import { vi } from 'vitest';
import { createShell } from '../app/shell.ts';
import { createStore } from '../core/store.ts';
import { createAnswerer } from '../features/advice/answer.ts';

export function createDevice(stored = {}, now = new Date(2027, 0, 10, 12).getTime()) {
  const items = new Map(Object.entries(stored));
  const timers = new Set();
  const listeners = new Set();
  const queued = [];
  let serial = Math.floor(now / 1000) % 1e6;

  const device = {
    items,
    quota: Infinity,
    hasServer: false,
    hasSolver: true,
    bytesWritten: 0,
    downloads: [],
    used: () => [...items].reduce((sum, [key, value]) => sum + key.length + value.length, 0),
    /** Storage events arrive late, as they do in a browser. */
    deliverEvents: () => queued.splice(0).forEach((deliver) => deliver()),
    wait(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).toSorted((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.task();
      }
      now = end;
    },
    clock: {
      now: () => now,
      after(milliseconds, task) {
        const timer = { at: now + milliseconds, task };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    open: (hash) => openTab(device, storageOfTab(), () => (serial++).toString(36).padStart(8, '0'), hash),
  };

  function storageOfTab() {
    let own;
    return {
      get: (key) => items.get(key) ?? null,
      keys: () => [...items.keys()],
      onChange: (listener) => listeners.add((own = listener)),
      set(key, value) {
        const growth = value === null ? 0 : value.length - (items.get(key)?.length ?? -key.length);
        if (growth > 0 && device.quota < Infinity && device.used() + growth > device.quota) return false;
        if (value === null) items.delete(key);
        else items.set(key, value);
        device.bytesWritten += value?.length ?? 0;
        for (const listener of listeners) if (listener !== own) queued.push(() => listener(key));
        return true;
      },
    };
  }

  return device;
}

async function openTab(device, storage, randomText, initialHash) {
  const hash = createStore(initialHash);
  const visible = createStore(true);
  const shell = createShell(
    {
      clock: device.clock,
      storage,
      address: { hash, site: 'http://localhost/', go: hash.set, replace: hash.set, reload() {} },
      visible,
      prefersStillness: createStore(false),
      randomText,
      setAppearance() {},
      setTitle() {},
      copy: () => Promise.resolve(),
      download: (_name, text) => device.downloads.push(text),
      request: () => Promise.resolve(device.hasServer ? Response.json({}) : new Response('', { status: 404 })),
      onOnline() {},
      startAdviceWorker(onMessage, onError) {
        const answer = device.hasSolver ? createAnswerer(onMessage) : onError;
        return { post: (envelope) => void Promise.resolve(envelope).then(answer), terminate() {} };
      },
    },
    'solid',
  );
  const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 2 });
  await until(() => shell.screen.get());

  const tab = {
    shell,
    hash,
    visible,
    until,
    screen: () => shell.screen.get(),
    board: () => tab.screen().view.board,
    session: () => tab.board().session,
    facts: () => tab.screen().subject.match.facts.get(),
    sheet: () => tab.screen().sheet.get(),
    figure: (label) =>
      tab
        .screen()
        .figures.get()
        .find((figure) => figure.label === label).value,
    notices: () =>
      shell.notices
        .get()
        .map(({ text }) => text)
        .join('\n'),
    press(...keys) {
      for (const key of keys) shell.keyDown({ key, code: '', target: null, preventDefault() {} });
    },
    /** Plays legal moves in a fixed rotation, until the count or the end of the game. */
    play(count = Infinity, offset = 0) {
      for (let made = 0; made < count && !tab.session().state.over; made++) {
        const moves = tab.session().game.legalMoves(tab.session().state);
        tab.board().play(moves[(made + offset) % moves.length]);
      }
    },
    async go(route) {
      const before = tab.screen();
      hash.set(route);
      await until(() => tab.screen() !== before);
    },
    async dialog(label) {
      shell.dialog.get()?.close.run();
      tab.press('m');
      const menu = await until(() => shell.dialog.get());
      menu.view
        .get()
        .sections.flatMap(({ actions }) => actions)
        .find((action) => action.label === label)
        .run();
      return until(() => shell.dialog.get() !== menu && shell.dialog.get());
    },
    async exportData() {
      (await tab.dialog('Export and import')).view.get().actions[0].run();
      shell.dialog.get().close.run();
      return device.downloads.at(-1);
    },
    async importData(content) {
      const dialog = await tab.dialog('Export and import');
      dialog.view.get().picker.open(new Blob([content]));
      const report = await until(() => dialog.status.get());
      dialog.close.run();
      return report;
    },
  };
  return tab;
}
