import { createSession, type Game, type Session } from '@tiletrio/engine/core';
import { scoreOf } from '@tiletrio/leaderboard/score';
import { together, type Unsubscribe } from '../../base/store.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Match, MatchStart } from '../../play/match.ts';
import type { Records } from '../../storage/records.ts';
import { CHUNK, CHUNK_LENGTH, chunksIn, DELETED, REPLACED, SAVE, type Save } from './schema.ts';

/** The game in each slot. A derived store can read them. */
export interface Saves {
  peek(slot: string): Save | undefined;
  /** Newest first. */
  current(): Save[];
  /** Whether this is the slot that the tab last had on show. */
  isOpen(slot: string): boolean;
  /** All of a save's moves, undone ones included. */
  movesOf(save: Save): string;
  /** Plays the save through. One that does not play is set aside. */
  load(game: Game, slot: string): MatchStart | undefined;
  /** Puts a game in its slot. Returns the game that it replaced, if that had a move in it. */
  place(start: MatchStart, savedAt?: number): Save | undefined;
  /** Saves each change to a match that was just loaded, and follows other tabs. When it cannot, it stops and says so. */
  keep(match: Match, onReplaced: () => void): Unsubscribe;
}

function movesBetween(session: Session, from: number, to: number): string {
  const moves = Array.from({ length: to - from }, (_, offset) => session.moveAt(from + offset));
  return moves.map((move) => session.game.formatMove(move)).join(' ');
}

type Needs = { records: Records } & Pick<Platform, 'clock' | 'randomText'>;

export function createSaves({ records, clock, randomText }: Needs): Saves {
  const peek = (slot: string) => records.read(SAVE, slot);
  let openSlot: string | undefined;

  /** Chunks first: whenever writing stops, the stored save refers only to chunks that are there. */
  function write(
    { facts, session, elapsed }: MatchStart,
    movesId: string,
    firstChunk: number,
    savedAt = clock.now(),
  ): void {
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
      savedAt,
      movesId,
      length,
      tail: movesBetween(session, chunksIn(length) * CHUNK_LENGTH, length),
      score: scoreOf(state),
      finished: state.over || (facts.timeLimit > 0 && elapsed >= facts.timeLimit * 1000),
      position: game.formatPosition(state),
    };
    records.write(SAVE, save, facts.slot);
  }

  const chunkOf = ({ movesId }: Save, index: number) => records.read(CHUNK, `${movesId}:${index}`)?.moves;

  function movesOf(save: Save, firstChunk = 0): string {
    const chunks = Array.from({ length: chunksIn(save.length) - firstChunk }, (_, index) =>
      chunkOf(save, firstChunk + index),
    );
    return [...chunks, save.tail].filter(Boolean).join(' ');
  }

  /** Brings a session to a later save of the same game, from the last chunk that they share. False if it ends elsewhere. */
  function catchUp(session: Session, save: Save): boolean {
    const { game } = session;
    // Short of the last move, since only playing a move drops those that were undone.
    let shared = chunksIn(Math.max(0, Math.min(session.length, save.length - 1)));
    const ownChunk = (index: number) => movesBetween(session, index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH);
    while (shared > 0 && chunkOf(save, shared - 1) !== ownChunk(shared - 1)) shared--;
    session.seek(shared * CHUNK_LENGTH);
    for (const word of movesOf(save, shared).split(' ')) {
      const parsed = game.parseMove(word);
      if (parsed.ok) session.play(parsed.move);
    }
    session.seek(save.cursor);
    const { length, state } = session;
    return length === save.length && scoreOf(state) === save.score && game.formatPosition(state) === save.position;
  }

  function restore(game: Game, save: Save): MatchStart | undefined {
    // Not by the engine's reader of replays, whose care for files typed by hand would cost the first load 1 kB.
    if (save.game !== game.id || !game.parseOptions(save.options).ok) return undefined;
    const session = createSession(game, save.options);
    for (const text of movesOf(save).split(' ', save.length)) {
      const parsed = game.parseMove(text);
      if (!parsed.ok || !session.play(parsed.move).ok) return undefined;
    }
    if (session.length !== save.length) return undefined;
    session.seek(save.cursor);
    return { facts: save.facts, session, elapsed: save.elapsed };
  }

  function removeChunks(movesId: string, from: number, to: number): void {
    for (let index = from; index < to; index++) records.remove(CHUNK, `${movesId}:${index}`);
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
    isOpen: (slot) => slot === openSlot,
    movesOf,
    load(game, slot) {
      const save = peek(slot);
      if (!save) return undefined;
      const start = save.facts.slot === slot ? restore(game, save) : undefined;
      if (!start) records.setAside(SAVE, slot, 'damaged');
      return start;
    },
    place(start, savedAt) {
      const replaced = vacate(start.facts.slot);
      write(start, randomText(), 0, savedAt);
      // Last, so that a game that is brought back keeps its copy if storage has no room for the swap.
      for (const { facts, movesId, length } of records.readAll(REPLACED)) {
        if (facts.id !== start.facts.id) continue;
        records.remove(REPLACED, movesId);
        removeChunks(movesId, 0, chunksIn(length));
      }
      return replaced;
    },
    keep(match, onReplaced) {
      const { session } = match;
      const { id, slot } = match.facts.get();
      openSlot = slot;
      const movesId = peek(slot)?.movesId ?? randomText();
      let lastText = records.text(SAVE, slot);
      let storedChunks = chunksIn(session.length);

      /** Whether the match is as it was last saved. If it is not, it follows the save or gives way to it. */
      function isCurrent(canFollow: boolean): boolean {
        const text = records.text(SAVE, slot);
        if (text === lastText) return true;
        if (text === null && records.text(DELETED, id) === null) {
          // Storage was cleared. The game in hand is the only copy, and the next change stores it whole.
          storedChunks = 0;
          return true;
        }
        const save = peek(slot);
        if (canFollow && save?.movesId === movesId && catchUp(session, save)) {
          lastText = text;
          storedChunks = chunksIn(session.length);
          match.follow(save.facts, save.elapsed);
        } else {
          stop();
          onReplaced();
        }
        return false;
      }

      const stop = together(
        records.onOutsideChange(() => isCurrent(true)),
        match.onChange((change) => {
          if (change === 'followed' || !isCurrent(false)) return;
          const intact = change === 'play' ? Math.min(storedChunks, chunksIn(session.cursor - 1)) : storedChunks;
          write({ facts: match.facts.get(), session, elapsed: match.stopwatch.elapsed() }, movesId, intact);
          removeChunks(movesId, chunksIn(session.length), storedChunks);
          storedChunks = chunksIn(session.length);
          lastText = records.text(SAVE, slot);
        }),
      );
      return stop;
    },
  };
}
