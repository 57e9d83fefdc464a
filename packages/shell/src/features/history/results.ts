import { scoreOf } from '@tiletrio/leaderboard/score';
import * as v from 'valibot';
import type { Unsubscribe } from '../../base/store.ts';
import type { Clock } from '../../platform/platform.ts';
import { beats, type Scoring } from '../../play/definition.ts';
import { isWin, type Match } from '../../play/match.ts';
import { recordKind, type Records } from '../../storage/records.ts';
import { Count, Id, Options, Time } from '../../storage/schemas.ts';

export const ResultSchema = v.object({
  id: Id,
  game: v.string(),
  mode: v.string(),
  options: Options,
  origin: v.picklist(['dealt', 'practice']),
  score: Count,
  moves: Count,
  elapsed: Time,
  won: v.boolean(),
  assisted: v.boolean(),
  autoPlayed: v.boolean(),
  finishedAt: Time,
});

export type GameResult = v.InferOutput<typeof ResultSchema>;

/** Both by the game's id. */
export const RESULT = recordKind('result', 1, ResultSchema);
export const REPLAY = recordKind(
  'replay',
  1,
  v.object({ replay: v.object({ format: v.literal(1), game: v.string(), options: Options, moves: v.string() }) }),
);

/** A game that ends again keeps its better result. What the player reached by hand stands, whatever auto-play does. */
export function isBetterResult(scoring: Scoring, result: GameResult, known: GameResult | undefined): boolean {
  if (!known) return true;
  if (result.autoPlayed && !known.autoPlayed) return false;
  return result.won === known.won ? beats(scoring, result.score, known.score) : result.won;
}

/** Writes down each ending of a match at once, before the tab can close. */
export function recordResults(match: Match, records: Records, clock: Clock): Unsubscribe {
  const { definition, session } = match;
  let lastEnding = match.ending.get();

  return match.onChange((change) => {
    const ending = match.ending.get();
    // The clock stops when the player leaves, which may be the last of a game that was won and played on.
    const hasEnded =
      ending === lastEnding ? change === 'clock' && ending === 'won-so-far' : ending && change !== 'undo';
    lastEnding = ending;
    const { id, mode, origin, assisted, autoPlayed, givenMoves } = match.facts.get();
    const { state, options, cursor } = session;
    if (!hasEnded || change === 'followed' || cursor === givenMoves) return;
    const result = {
      id,
      game: definition.id,
      mode,
      options: { ...options },
      origin,
      score: scoreOf(state),
      moves: state.moveCount,
      elapsed: match.stopwatch.elapsed(),
      won: isWin(ending),
      assisted,
      autoPlayed,
      finishedAt: clock.now(),
    };
    if (!isBetterResult(definition.scoring, result, records.read(RESULT, id))) return;
    records.write(RESULT, result, id);
    records.write(REPLAY, { replay: { ...session.toReplay(), options: result.options } }, id);
  });
}
