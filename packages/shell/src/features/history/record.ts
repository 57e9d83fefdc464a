import { restoreSession, type GameState, type Replay } from '@tiletrio/engine/core';
import * as v from 'valibot';
import { modeSlot } from '../../base/routes.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { FactsSchema, PLAIN_FACTS, type MatchFacts } from '../../play/facts.ts';
import { recordKind } from '../../storage/records.ts';
import { Count, Id, Options, Time } from '../../storage/schemas.ts';
import { ScoreEntrySchema } from '../entries/entries.ts';
import { ResultSchema, type GameResult } from './results.ts';
import { beginsWith, playedMoves, type StoredGame } from './stored-game.ts';

export const GAME_STATES = ['playing', 'putAside', 'finished'] as const;

const RecordSchema = v.object({
  id: Id,
  game: v.string(),
  mode: v.string(),
  options: Options,
  facts: FactsSchema,
  state: v.picklist(GAME_STATES),
  score: Count,
  /** How many. */
  moves: Count,
  elapsed: v.number(),
  playedAt: Time,
  /** Absent for a result whose moves the first release did not keep. */
  position: v.optional(v.string()),
  /** For the games that count points, if there is a position. */
  bestTile: v.optional(Count),
  result: v.optional(ResultSchema),
  accuracy: v.optional(v.number()),
  entry: v.optional(ScoreEntrySchema),
});

/** A game without its moves: what lists and statistics go by. */
export type GameRecord = Readonly<v.InferOutput<typeof RecordSchema>>;

/** In the database, by the game's id. */
export const SUMMARY = recordKind('summary', 1, RecordSchema);

export const newestFirst = (a: GameRecord, b: GameRecord): number => b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1);

/** The board at a record's position, for a picture. */
export function stateAt(
  { game }: GameDefinition,
  { options, position }: Pick<GameRecord, 'options' | 'position'>,
): GameState | undefined {
  const parsed = position === undefined ? undefined : game.parseOptions({ ...options, position });
  return parsed?.ok ? game.start(parsed.options) : undefined;
}

function factsOf({ id, game, mode, origin, assisted, autoPlayed }: GameResult): MatchFacts {
  return { ...PLAIN_FACTS, id, slot: modeSlot(game, mode), mode, origin, assisted, autoPlayed };
}

/** Whether a game is shown by its best ending, and not as it was left. */
function showsEnding({ save, ending }: StoredGame, isInSlot: boolean): boolean {
  if (!save) return true;
  return !isInSlot && save.finished && ending?.moves !== undefined && !beginsWith(save.moves, ending.moves);
}

export function replayOf(stored: StoredGame, isInSlot: boolean): Replay | undefined {
  const { game, options, save, ending } = stored;
  const moves = save && !showsEnding(stored, isInSlot) ? playedMoves(save) : ending?.moves;
  return moves === undefined ? undefined : { format: 1, game, options, moves };
}

/** A game that was stored without its position is played through. */
export function recordOf(definition: GameDefinition, stored: StoredGame, isInSlot: boolean): GameRecord {
  const { id, game, options, save, ending, accuracy, entry } = stored;
  const facts = save?.facts ?? factsOf(ending!.result);
  const shown =
    save && !showsEnding(stored, isInSlot)
      ? { score: save.score, moves: save.cursor, position: save.position }
      : { ...ending!.result, position: ending!.position };

  function playThrough(): string | undefined {
    const restored = restoreSession(definition.game, replayOf(stored, isInSlot));
    return restored.ok ? definition.game.formatPosition(restored.session.state) : undefined;
  }

  const position = shown.position ?? playThrough();
  const state = definition.scoring.unit === 'points' ? stateAt(definition, { options, position }) : undefined;
  return {
    id,
    game,
    mode: facts.mode,
    options,
    facts,
    state: !save || save.finished ? 'finished' : isInSlot ? 'playing' : 'putAside',
    score: shown.score,
    moves: shown.moves,
    elapsed: save?.elapsed ?? ending!.result.elapsed,
    // Closing a finished game's sheet saves it again, perhaps days later.
    playedAt: save && !(save.finished && ending) ? save.savedAt : ending!.result.finishedAt,
    position,
    bestTile: state && definition.progress(state).reached,
    result: ending?.result,
    accuracy,
    entry,
  };
}
