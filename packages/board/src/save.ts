import { restoreSession, type Game } from '@tiletrio/engine/core';
import { plainSlot, randomText, type Slot, type SlotOptions } from './slot.ts';

/** A page in the back-forward cache, or one that holds a second slot with this key, gets no `storage` event. */
const CUES = ['storage', 'pageshow', 'focusin'];

/** For all saves under one name. Safari gives a whole site 2.5 million characters. */
const MOST_CHARACTERS = 1_000_000;

/** A page that deals a new seed each day would fill its site's storage. The saves written longest ago go first. */
function prune(prefix: string, own: string): void {
  const saves = Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(prefix) && key !== own)
    .map(([key, text]) => ({
      key,
      size: key.length + text.length,
      time: Number(/"saved":(\d+)/.exec(text)?.[1] ?? 0),
    }));
  let room = MOST_CHARACTERS;
  for (const { key, size } of saves.sort((a, b) => b.time - a.time))
    if ((room -= size) < 0) localStorage.removeItem(key);
}

function keep(game: Game, slot: ReturnType<typeof plainSlot>, name: string, deal: Record<string, string>): Slot {
  const key = `${name}?${new URLSearchParams({ game: game.id, ...deal })}`;
  const { session, problem } = slot;
  /** The stored text that this slot last read or wrote. */
  let known: string | null = null;

  /** Never writes over a game that this slot has not shown, be it damaged or another tab's. */
  function write(): void {
    try {
      const stored = localStorage.getItem(key);
      const isStrange = stored && stored !== known;
      if (isStrange) localStorage.setItem(`${key}#${randomText()}`, stored);
      known = stored;
      const text = JSON.stringify({ saved: Date.now(), ...session.get().toReplay() });
      localStorage.setItem(key, text);
      known = text;
      problem.set(isStrange && !restoreSession(game, stored).ok ? 'unreadable' : undefined);
    } catch {
      problem.set('unsaved');
    }
  }

  function catchUp(): void {
    // Moves that could not be saved are nowhere else.
    if (problem.get() === 'unsaved') return;
    const stored = localStorage.getItem(key);
    const restored = stored !== known && restoreSession(game, stored);
    if (!restored || !restored.ok) return;
    known = stored;
    session.set(restored.session);
  }

  const saveMoves = () => session.get().subscribe(write);
  saveMoves();
  // The first listener, so that a move that another makes at once is saved too.
  session.subscribe(saveMoves);
  try {
    catchUp();
    prune(`${name}?game=`, key);
  } catch {
    // The browser blocks storage, which `write` reports.
  }
  if (known === null) write();

  return {
    problem,
    session: {
      get: session.get,
      subscribe(listener) {
        const stop = session.subscribe(listener);
        const hear = () => catchUp();
        for (const cue of CUES) addEventListener(cue, hear);
        queueMicrotask(hear);
        return () => {
          stop();
          for (const cue of CUES) removeEventListener(cue, hear);
        };
      },
    },
    newGame() {
      slot.newGame();
      write();
    },
  };
}

/**
 * Deals a game, or goes on with a replay or a save. Throws an error that names a wrong option or replay.
 *
 * @example
 * const slot = createSlot(game2048, { options: { size: 5 }, save: 'my-game' });
 * const board = createBoard(createView(), slot.session.get());
 */
export function createSlot(game: Game, { options, resume, save }: SlotOptions = {}): Slot {
  const resumed = resume === undefined ? undefined : restoreSession(game, resume);
  if (resumed?.ok === false) throw new RangeError(resumed.error.message);
  const slot = plainSlot(game, { options }, resumed?.session);
  if (save === undefined) return slot;
  const start = resumed && { resume: JSON.stringify(resumed.session.toReplay()) };
  return keep(game, slot, save, { ...options, ...start } as Record<string, string>);
}
