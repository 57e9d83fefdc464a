import type { GameOptions } from '@tiletrio/engine/core';
import { scoreOf } from '@tiletrio/leaderboard/score';
import * as v from 'valibot';
import { dailyId, isDaily } from '../../core/daily.ts';
import type { GameDefinition } from '../../core/definition.ts';
import { isWin, type Match } from '../../core/match.ts';
import { findMode } from '../../core/modes.ts';
import { REPLAY, type Records } from '../../core/records.ts';
import { formatQuery } from '../../core/routes.ts';
import { Count, Id, Options, Time } from '../../core/schemas.ts';
import { derive, type Store, type Unsubscribe } from '../../core/store.ts';
import type { Clock } from '../../platform/platform.ts';

export const ResultSchema = v.object({
  id: Id,
  game: v.string(),
  mode: v.string(),
  options: Options,
  origin: v.picklist(['dealt', 'practice']),
  score: Count,
  moves: Count,
  elapsed: v.pipe(v.number(), v.minValue(0)),
  won: v.boolean(),
  assisted: v.boolean(),
  autoPlayed: v.boolean(),
  finishedAt: Time,
});

export const BestsSchema = v.record(v.string(), v.object({ any: Count, unassisted: v.optional(Count) }));

export const KeptReplaySchema = v.object({
  format: v.literal(1),
  game: v.string(),
  options: Options,
  moves: v.string(),
});

export type GameResult = v.InferOutput<typeof ResultSchema>;
export type Bests = v.InferOutput<typeof BestsSchema>;
type KeptReplay = v.InferOutput<typeof KeptReplaySchema>;

export interface Stats {
  /** Newest first. */
  readonly results: Store<readonly GameResult[]>;
  bests(game: string): Store<Bests>;
  hasReplay(id: string): boolean;
  replay(id: string): KeptReplay | undefined;
  /** Keeps one result for each game's id: the better, when the game ends again. */
  record(definition: GameDefinition, result: GameResult, replay: object | undefined): boolean;
  raiseBest(definition: GameDefinition, key: string, score: number, unassisted: boolean): void;
  /** Days in a row with a finished daily, up to today or yesterday. */
  streak(game: string): number;
  follow(match: Match): Unsubscribe;
}

export const REPLAYS_KEPT = 50;

const RESULT = 'result:';
const BESTS = 'bests:';
const StoredBestsSchema = v.object({ bests: BestsSchema });
const StoredReplaySchema = v.object({ replay: KeptReplaySchema });

export const beats = ({ isPuzzle }: GameDefinition, score: number, other: number | undefined): boolean =>
  other === undefined || (isPuzzle ? score < other : score > other);

/** Games share a best when their scores can be compared. */
export function bestKey(definition: GameDefinition, modeId: string, options: GameOptions): string {
  if (isDaily(modeId)) return 'daily';
  const mode = findMode(definition, modeId);
  const splits = (name: string) =>
    mode
      ? mode.tunable?.includes(name) && definition.setup?.some((field) => field.name === name && field.splitsBest)
      : name !== 'seed';
  const variant = formatQuery(Object.fromEntries(Object.entries(options).filter(([name]) => splits(name))));
  return variant ? `${modeId}?${variant}` : modeId;
}

export function createStats(records: Records, clock: Clock): Stats {
  const results = derive([records.watch(RESULT)], () =>
    records.readAll(RESULT, ResultSchema).toSorted((a, b) => b.finishedAt - a.finishedAt),
  );

  const readBests = (game: string) => records.read(BESTS + game, StoredBestsSchema)?.bests ?? {};

  function raiseBest(definition: GameDefinition, key: string, score: number, unassisted: boolean): void {
    const bests = readBests(definition.game.id);
    const known = bests[key];
    const any = known && !beats(definition, score, known.any) ? known.any : score;
    const clean = unassisted && beats(definition, score, known?.unassisted) ? score : known?.unassisted;
    if (any === known?.any && clean === known.unassisted) return;
    records.write(BESTS + definition.game.id, { bests: { ...bests, [key]: { any, unassisted: clean } } });
  }

  function dropOldReplays(): void {
    const dated = records.keys(REPLAY).map((key) => {
      const finishedAt = records.read(RESULT + key.slice(REPLAY.length), ResultSchema)?.finishedAt ?? 0;
      return { key, finishedAt };
    });
    for (const { key } of dated.toSorted((a, b) => b.finishedAt - a.finishedAt).slice(REPLAYS_KEPT))
      records.remove(key);
  }

  function record(definition: GameDefinition, result: GameResult, replay: object | undefined): boolean {
    const known = records.read(RESULT + result.id, ResultSchema);
    // What the player reached by hand stands, whatever auto-play makes of the game afterwards.
    if (known && result.autoPlayed && !known.autoPlayed) return false;
    const isBetter = !known || (result.won === known.won ? beats(definition, result.score, known.score) : result.won);
    if (!isBetter) return false;
    records.write(RESULT + result.id, result);
    if (replay) {
      records.write(REPLAY + result.id, { replay });
      dropOldReplays();
    }
    return true;
  }

  return {
    results,
    record,
    raiseBest,
    bests: (game) => derive([records.watch(BESTS + game)], () => readBests(game)),
    hasReplay: (id) => records.text(REPLAY + id) !== null,
    replay: (id) => records.read(REPLAY + id, StoredReplaySchema)?.replay,
    streak(game) {
      const days = new Set(
        results.get().flatMap((result) => (result.game === game && !result.autoPlayed ? [result.mode] : [])),
      );
      const latest = days.has(dailyId(clock.now())) ? 0 : -1;
      let length = 0;
      while (days.has(dailyId(clock.now(), latest - length))) length++;
      return length;
    },
    follow(match) {
      const { definition, session } = match.board;
      const key = bestKey(definition, match.facts.get().mode, session.options);
      let lastEnding = match.ending.get();

      return match.onChange((change) => {
        const { id, mode, origin, assisted, autoPlayed } = match.facts.get();
        const { state, options } = session;
        const score = scoreOf(state);
        const ending = match.ending.get();
        // Points count as they come; a puzzle's moves count only once it is solved.
        const counts = definition.isPuzzle ? state.won : score > 0;
        if (change === 'move' && counts && !autoPlayed) raiseBest(definition, key, score, !assisted);
        // The clock stops when the player leaves, which may be the last of a game that was won and played on.
        const isLeftWon = change === 'clock' && ending === 'won-so-far' && state.moveCount > 0;
        if (isLeftWon || (ending && ending !== lastEnding && change !== 'undo')) {
          const result = {
            id,
            game: definition.game.id,
            mode,
            options: { ...options },
            origin,
            score,
            moves: state.moveCount,
            elapsed: match.stopwatch.elapsed(),
          };
          record(
            definition,
            { ...result, won: isWin(ending), assisted, autoPlayed, finishedAt: clock.now() },
            session.toReplay(),
          );
        }
        lastEnding = ending;
      });
    },
  };
}
