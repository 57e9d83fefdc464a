// A browser for tests of the shell: tabs that share a storage with a quota, and a clock that is moved by hand.
import { vi } from 'vitest';
import { encouragement } from '../app/play/page.ts';
import { startUpkeep } from '../app/services.ts';
import { startShell } from '../app/shell.ts';
import { createStore } from '../base/store.ts';
import { createAnswerer } from '../features/advice/answer.ts';
import { createToday } from '../features/puzzles/today.ts';
import { createExporter } from '../features/transfer/exporter.ts';
import { createImporter } from '../features/transfer/importer.ts';
import { createDisk } from './disk.ts';

export function createDevice(stored = {}, now = new Date(2027, 0, 10, 12).getTime()) {
  const items = new Map(Object.entries(stored));
  const timers = new Set();
  const listeners = new Set();
  const queued = [];
  const online = [];
  const tabs = [];
  let serial = Math.floor(now / 1000) % 1e6;

  const device = {
    items,
    quota: Infinity,
    disk: createDisk(),
    /** Answers the leaderboard's requests. This one is a static host's. */
    request: async (path, _body) =>
      path === '../host.json' ? Response.json({ leaderboard: false }) : new Response('', { status: 404 }),
    onOnline: (listener) => void online.push(listener),
    goOnline: () => online.forEach((listener) => listener()),
    /** Otherwise a newcomer skips the lesson that comes before a puzzle or a daily. */
    takesLessons: false,
    hasSolver: true,
    hasNewVersion: false,
    /** How far the player has moved the date. */
    dateShift: 0,
    bytesWritten: 0,
    downloads: [],
    tones: [],
    vibrations: [],
    logged: [],
    /** The solver's workers that have not been ended. */
    workers: new Set(),
    used: () => [...items].reduce((sum, [key, value]) => sum + key.length + value.length, 0),
    /** Storage events arrive late, as they do in a browser. */
    async deliverEvents() {
      await device.saved();
      for (const deliver of queued.splice(0)) deliver();
      await device.disk.idle();
    },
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
      now: () => now + device.dateShift,
      steady: () => now,
      after(milliseconds, task) {
        const timer = { at: now + milliseconds, task };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    /** Waits until every tab's saves are in the database. */
    saved: () => Promise.all(tabs.map((tab) => tab.saved())),
    async open(hash) {
      await device.saved();
      const tab = await openTab(device, storageOfTab(), () => (serial++).toString(36).padStart(8, '0'), hash);
      tabs.push(tab);
      return tab;
    },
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

/** An address with a history, and a Back button. */
function createAddress(initial) {
  const hash = createStore(initial);
  const earlier = [];
  const address = {
    hash,
    site: 'http://localhost/',
    app: 'http://localhost/solid/',
    left: undefined,
    go(next) {
      if (next !== hash.get()) earlier.push(hash.get());
      hash.set(next);
    },
    replace: hash.set,
    returnTo: (next) => hash.set(earlier.at(-1) === next ? earlier.pop() : next),
    back: () => hash.set(earlier.pop()),
    onLink() {},
    leave: (path) => (address.left = path),
    reload() {},
  };
  return address;
}

async function openTab(device, storage, randomText, initialHash) {
  const address = createAddress(initialHash);
  const visible = createStore(true);
  // A browser fetches it after the first paint.
  await encouragement.load();
  const shell = await startShell(
    {
      clock: device.clock,
      storage,
      database: device.disk.connect(),
      disk: device.disk,
      address,
      visible,
      prefersReducedMotion: createStore(false),
      languages: ['en'],
      randomText,
      setAppearance() {},
      setLanguage() {},
      setTitle() {},
      log: (error) => device.logged.push(error),
      onUncaught() {},
      copy: () => Promise.resolve(),
      playTones: (tones) => device.tones.push(...tones),
      vibrate: (pattern) => device.vibrations.push(pattern),
      download: (_name, text) => device.downloads.push(text),
      request: (path, body) => device.request(path, body),
      onOnline: device.onOnline,
      hasNewVersion: async () => device.hasNewVersion,
      startSolverWorker(onMessage, onFailure) {
        const answer = createAnswerer((reply) => device.workers.has(worker) && onMessage(reply));
        const worker = {
          asked: [],
          post(envelope) {
            worker.asked.push(envelope);
            if (device.hasSolver === 'stalled') return;
            void Promise.resolve().then(() => (device.hasSolver ? answer(envelope) : onFailure()));
          },
          terminate: () => device.workers.delete(worker),
        };
        device.workers.add(worker);
        return worker;
      },
    },
    'solid',
  );
  startUpkeep(shell);
  const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 2 });

  async function pageAfter(before) {
    const page = await until(() => shell.page.get() !== before && shell.page.get());
    if (page.kind !== 'learn' || device.takesLessons || !address.hash.get().includes('next=')) return;
    page.goOn();
    await pageAfter(page);
  }
  await pageAfter(undefined);

  const tab = {
    shell,
    address,
    hash: address.hash,
    visible,
    until,
    page: () => shell.page.get(),
    board: () => tab.page().match.board,
    session: () => tab.page().match.session,
    facts: () => tab.page().match.facts.get(),
    streak: () => createToday(shell).streak().days,
    /** The codes of the notices on show. */
    notices: () => shell.notices.list.get().map(({ code }) => code),
    accept: (code) => shell.notices.accept(shell.notices.list.get().find((notice) => notice.code === code)),
    press(...keys) {
      for (const key of keys) shell.keyDown({ key, code: '', target: null, preventDefault() {} });
    },
    /** As `press`, saying yes whenever an assist asks first. */
    insist(...keys) {
      for (const key of keys) {
        tab.press(key);
        tab.page().assists.agree(false);
      }
    },
    /** Plays legal moves in a fixed rotation, until the count or the end of the game. */
    play(count = Infinity, offset = 0) {
      for (let made = 0; made < count && !tab.session().state.over; made++) {
        const moves = tab.session().game.legalMoves(tab.session().state);
        tab.board().play(moves[(made + offset) % moves.length]);
      }
    },
    /** Waits until all that was saved is in the database. */
    saved: () => shell.facts.flush(),
    async games() {
      await shell.history.load();
      return shell.history.games.get();
    },
    async exportData() {
      await createExporter(shell).exportAll();
      return device.downloads.at(-1);
    },
    async importData(content) {
      const importer = createImporter(shell);
      importer.show();
      await importer.start(new Blob([content]));
      return importer.state.get();
    },
    /** Opens a dialog, and gives its controller. */
    async dialog(name, query) {
      shell.navigation.closeDialog();
      shell.navigation.openDialog(name, query);
      return until(() => shell.dialog.get());
    },
    async go(route) {
      const before = tab.page();
      shell.navigation.go(route);
      await pageAfter(before);
    },
  };
  return tab;
}
