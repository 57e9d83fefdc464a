import { restoreSession, type Game, type Session } from '@tiletrio/engine/core';
import { scoreOf } from '@tiletrio/leaderboard/score';
import { isDaily } from '../../core/daily.ts';
import type { Match, MatchStart } from '../../core/match.ts';
import { LINK } from '../../core/modes.ts';
import type { Records } from '../../core/records.ts';
import { derive, together, type Store, type Unsubscribe } from '../../core/store.ts';
import type { Platform } from '../../platform/platform.ts';
import { CHUNK_LENGTH, chunkKey, ChunkSchema, SAVE, SaveSchema, SHELF, type Save } from './schema.ts';

/** One game in each slot, and a shelf for the games that new ones replaced. */
export interface Saves {
  readonly changes: Store<unknown>;
  peek(slot: string): Save | undefined;
  current(): Save[];
  shelved(): Save[];
  /** All of a save's moves, undone ones included. */
  movesOf(save: Save): string;
  /** Plays the save through. One that does not play is set aside. */
  load(game: Game, slot: string): MatchStart | undefined;
  /** Puts a game in its slot. Returns the game that went to the shelf for it, if there was one worth keeping. */
  place(start: MatchStart): Save | undefined;
  shelve(start: MatchStart): void;
  bringBack(save: Save): void;
  /** Saves each change to a match that was just loaded. When another tab changes it, stops and says so. */
  keep(match: Match, onReplaced: () => void): Unsubscribe;
}

const SHELF_SIZE = 30;
const WEEK = 7 * 86_400_000;

export const isInProgress = (save: Save | undefined): save is Save =>
  save !== undefined && save.length > 0 && !save.finished;

const newestFirst = (saves: Save[]) => saves.toSorted((a, b) => b.savedAt - a.savedAt);

const chunksIn = (length: number) => Math.floor(length / CHUNK_LENGTH);

function movesBetween(session: Session, from: number, to: number): string {
  return Array.from({ length: to - from }, (_, offset) => session.game.formatMove(session.moveAt(from + offset))).join(
    ' ',
  );
}

export function createSaves(records: Records, { clock, randomText }: Pick<Platform, 'clock' | 'randomText'>): Saves {
  const peek = (slot: string) => records.read(SAVE + slot, SaveSchema);
  const current = () => newestFirst(records.readAll(SAVE, SaveSchema));
  const shelved = () => newestFirst(records.readAll(SHELF, SaveSchema));

  /** Chunks first: whenever writing stops, the stored save refers only to chunks that are there. */
  function write(key: string, { facts, session, elapsed }: MatchStart, movesId: string, firstChunk: number): void {
    const { game, options, cursor, length, state } = session;
    for (let index = firstChunk; index < chunksIn(length); index++) {
      records.write(chunkKey(movesId, index), {
        moves: movesBetween(session, index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH),
      });
    }
    records.write(key, {
      game: game.id,
      options,
      facts,
      cursor,
      elapsed,
      savedAt: clock.now(),
      movesId,
      length,
      tail: movesBetween(session, chunksIn(length) * CHUNK_LENGTH, length),
      score: scoreOf(state),
      finished: state.over || (facts.timeLimit > 0 && elapsed >= facts.timeLimit * 1000),
    });
  }

  function removeChunks(movesId: string, from: number, to: number): void {
    for (let index = from; index < to; index++) records.remove(chunkKey(movesId, index));
  }

  function discard(key: string, save: Save): void {
    records.remove(key);
    removeChunks(save.movesId, 0, chunksIn(save.length));
  }

  function movesOf({ movesId, length, tail }: Save): string {
    const chunks = Array.from(
      { length: chunksIn(length) },
      (_, index) => records.read(chunkKey(movesId, index), ChunkSchema)?.moves,
    );
    return [...chunks, tail].filter(Boolean).join(' ');
  }

  /** A full shelf gives up a finished game, or else its shortest, so stray taps cannot push a long one off. */
  function vacate(slot: string, returning?: string): Save | undefined {
    const save = peek(slot);
    if (!save || save.length === 0) return undefined;
    const others = shelved().filter(({ movesId }) => movesId !== returning);
    const [least] = others.toSorted((a, b) => Number(b.finished) - Number(a.finished) || a.length - b.length);
    if (least && others.length >= SHELF_SIZE) {
      const isLeast = save.finished && !least.finished;
      if (isLeast) {
        discard(SAVE + slot, save);
        return undefined;
      }
      discard(SHELF + least.movesId, least);
    }
    records.write(SHELF + save.movesId, save);
    return save;
  }

  /** Every link and every daily has a slot of its own, and these would pile up. */
  function sweep(): void {
    for (const save of current()) {
      const { mode, slot } = save.facts;
      const isPassing = mode === LINK || isDaily(mode);
      if (isPassing && (save.finished || save.length === 0) && save.savedAt < clock.now() - WEEK)
        discard(SAVE + slot, save);
    }
  }

  const watched = [records.watch(SAVE), records.watch(SHELF)];

  return {
    changes: derive(watched, () => ({})),
    peek,
    current,
    shelved,
    movesOf,
    load(game, slot) {
      const save = peek(slot);
      if (!save) return undefined;
      const restored = restoreSession(game, {
        format: 1,
        game: save.game,
        options: save.options,
        moves: movesOf(save),
      });
      if (!restored.ok || restored.session.length !== save.length || save.facts.slot !== slot) {
        records.setAside(SAVE + slot, 'damaged');
        return undefined;
      }
      restored.session.seek(save.cursor);
      return { facts: save.facts, session: restored.session, elapsed: save.elapsed };
    },
    place(start) {
      const replaced = vacate(start.facts.slot);
      write(SAVE + start.facts.slot, start, randomText(), 0);
      sweep();
      return replaced;
    },
    shelve(start) {
      const movesId = randomText();
      write(SHELF + movesId, start, movesId, 0);
    },
    bringBack({ movesId }) {
      const save = records.read(SHELF + movesId, SaveSchema);
      if (!save) return;
      vacate(save.facts.slot, movesId);
      records.write(SAVE + save.facts.slot, { ...save, savedAt: clock.now() });
      // Last, so that it stays on the shelf if storage has no room for the swap.
      records.remove(SHELF + movesId);
    },
    keep(match, onReplaced) {
      const { session } = match.board;
      const { slot } = match.facts.get();
      const key = SAVE + slot;
      const movesId = peek(slot)?.movesId ?? randomText();
      let lastText = records.text(key);
      let storedChunks = chunksIn(session.length);

      function isStillOurs(): boolean {
        const text = records.text(key);
        // Storage was cleared. The game in hand is the only copy, and the next change stores it whole.
        if (text === null) storedChunks = 0;
        if (text === null || text === lastText) return true;
        stop();
        onReplaced();
        return false;
      }

      const stop = together(
        records.onOutsideChange(isStillOurs),
        match.onChange((change) => {
          if (!isStillOurs()) return;
          const intact = change === 'move' ? Math.min(storedChunks, chunksIn(session.cursor - 1)) : storedChunks;
          write(key, { facts: match.facts.get(), session, elapsed: match.stopwatch.elapsed() }, movesId, intact);
          removeChunks(movesId, chunksIn(session.length), storedChunks);
          storedChunks = chunksIn(session.length);
          lastText = records.text(key);
        }),
      );
      return stop;
    },
  };
}
