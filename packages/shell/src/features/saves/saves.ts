import { restoreSession, type Game, type Session } from '@tiletrio/engine/core';
import { scoreOf } from '@tiletrio/leaderboard/score';
import { together, type Unsubscribe } from '../../base/store.ts';
import type { Games } from '../../games/list.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Match, MatchStart } from '../../play/match.ts';
import type { Records } from '../../storage/records.ts';
import { CHUNK, CHUNK_LENGTH, REPLACED, SAVE, type Save } from './schema.ts';

/** The game in each slot. A derived store can read them. */
export interface Saves {
  peek(slot: string): Save | undefined;
  /** Newest first. */
  current(): Save[];
  /** All of a save's moves, undone ones included. */
  movesOf(save: Save): string;
  /** Plays the save through. One that does not play is set aside. */
  load(game: Game, slot: string): MatchStart | undefined;
  /** Puts a game in its slot. Returns the game that it replaced, if that had a move in it. */
  place(start: MatchStart): Save | undefined;
  /** A replaced game, by its id, ready to be placed again. */
  recall(id: string): Promise<MatchStart | undefined>;
  /** Saves each change to a match that was just loaded. When another tab changes it, stops and says so. */
  keep(match: Match, onReplaced: () => void): Unsubscribe;
}

const chunksIn = (length: number) => Math.floor(length / CHUNK_LENGTH);

function movesBetween(session: Session, from: number, to: number): string {
  const moves = Array.from({ length: to - from }, (_, offset) => session.moveAt(from + offset));
  return moves.map((move) => session.game.formatMove(move)).join(' ');
}

type Needs = { records: Records; games: Games } & Pick<Platform, 'clock' | 'randomText'>;

export function createSaves({ records, games, clock, randomText }: Needs): Saves {
  const peek = (slot: string) => records.read(SAVE, slot);

  /** Chunks first: whenever writing stops, the stored save refers only to chunks that are there. */
  function write({ facts, session, elapsed }: MatchStart, movesId: string, firstChunk: number): void {
    const { game, options, cursor, length, state } = session;
    for (let index = firstChunk; index < chunksIn(length); index++) {
      const moves = movesBetween(session, index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH);
      records.write(CHUNK, { moves }, `${movesId}:${index}`);
    }
    const save: Save = {
      game: game.id,
      options: { ...options },
      facts,
      cursor,
      elapsed,
      savedAt: clock.now(),
      movesId,
      length,
      tail: movesBetween(session, chunksIn(length) * CHUNK_LENGTH, length),
      score: scoreOf(state),
      finished: state.over || (facts.timeLimit > 0 && elapsed >= facts.timeLimit * 1000),
    };
    records.write(SAVE, save, facts.slot);
  }

  function movesOf({ movesId, length, tail }: Save): string {
    const chunks = Array.from({ length: chunksIn(length) }, (_, index) => records.read(CHUNK, `${movesId}:${index}`));
    return [...chunks.map((chunk) => chunk?.moves), tail].filter(Boolean).join(' ');
  }

  function restore(game: Game, save: Save): MatchStart | undefined {
    const restored = restoreSession(game, { format: 1, game: save.game, options: save.options, moves: movesOf(save) });
    if (!restored.ok || restored.session.length !== save.length) return undefined;
    restored.session.seek(save.cursor);
    return { facts: save.facts, session: restored.session, elapsed: save.elapsed };
  }

  function vacate(slot: string): Save | undefined {
    const save = peek(slot);
    if (!save || save.length === 0) return undefined;
    records.write(REPLACED, save, save.movesId);
    return save;
  }

  return {
    peek,
    current: () => records.readAll(SAVE).toSorted((a, b) => b.savedAt - a.savedAt),
    movesOf,
    load(game, slot) {
      const save = peek(slot);
      if (!save) return undefined;
      const start = save.facts.slot === slot ? restore(game, save) : undefined;
      if (!start) records.setAside(SAVE, slot, 'damaged');
      return start;
    },
    place(start) {
      const replaced = vacate(start.facts.slot);
      write(start, randomText(), 0);
      return replaced;
    },
    async recall(id) {
      const save = records.readAll(REPLACED).findLast(({ facts }) => facts.id === id);
      const summary = games.find(save?.game);
      return save && summary && restore((await games.load(summary.id)).game, save);
    },
    keep(match, onReplaced) {
      const { session } = match;
      const { slot } = match.facts.get();
      const movesId = peek(slot)?.movesId ?? randomText();
      let lastText = records.text(SAVE, slot);
      let storedChunks = chunksIn(session.length);

      function isStillOurs(): boolean {
        const text = records.text(SAVE, slot);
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
          write({ facts: match.facts.get(), session, elapsed: match.stopwatch.elapsed() }, movesId, intact);
          for (let index = chunksIn(session.length); index < storedChunks; index++) {
            records.remove(CHUNK, `${movesId}:${index}`);
          }
          storedChunks = chunksIn(session.length);
          lastText = records.text(SAVE, slot);
        }),
      );
      return stop;
    },
  };
}
